#include "run/pipeline/memory_parser.hpp"

#include "read/formats/values/naming.hpp"
#include "read/spelling/spellings.hpp"
#include "run/judging/kind_table.hpp"
#include "run/pipeline/byte_source.hpp"
#include "run/pipeline/pipeline.hpp"

namespace gridsieve {
namespace {

// If not, no format could read more in it than a field does.
bool may_be_more_than_a_grid(std::string_view text) {
  return trim(text).find_first_of(" \t\n,;{?") != npos || is_pzprv3_link(trim(text));
}

// A long reply is seldom in the cache, and can arrive while its puzzle is read.
void prefetch(std::string_view text) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t most = 8192;
  constexpr int into_second_level = 2;
  for (std::size_t at = 0; at < std::min(text.size(), most); at += cache_line)
    __builtin_prefetch(&text[at], 0, into_second_level);
}

}  // namespace

Kind kind_named_in(const Datum& record) {
  if (const std::string_view text = record.text; !text.empty())
    return contains("01.", text[0]) ? nullptr : kind_of_link_in(text);
  for (std::size_t i = 0; record.type == Datum::Type::object && i < record.size; ++i) {
    if (const Kind named = kind_named_in(record.member(i).second)) return named;
  }
  return nullptr;
}

Kind kind_of_first_wanted(const Datum& records, const ReadOptions& options) {
  BoardBuilder builder(options);
  ValueReader values(builder);
  for (std::size_t i = 0; i < records.size; ++i) {
    values.next_record();
    const auto is_met = [&](const Condition& condition) {
      const Value value = values.descend(Value(records.item(i)), condition.path);
      return value.exists ? has_value(value, condition.value) : options.conditions_may_lack;
    };
    if (std::ranges::all_of(options.conditions, is_met)) return kind_named_in(records.item(i));
  }
  return kind_named_in(records.item(0));
}

bool MemoryParser::read_as_input(std::string_view text, Records& records) {
  ReadOptions options = options_;
  options.kind_given = true;
  if (std::exchange(options.has_replies, false)) options.solution_field.clear();
  const Team team(1);
  const std::atomic<bool> stopping = false;
  ByteSource source = ByteSource::memory(text);
  source.start({options, text.size() + 1, 1, [](const Input&) {}, stopping});
  Chunk chunk;
  read_chunk(source, chunk);
  if (!chunk.last || !chunk.fault.empty() || chunk.records.count() != 1 ||
      chunk.input->reader->promised_count.value_or(1) != 1) {
    if (chunk.records.count() > 1 && chunk.records.malformed_count() == 0)
      builder_.fail("the text holds several records. Give each by itself.");
    return false;
  }
  bool is_read = false;
  chunk.records.for_each([&](const Record& record) {
    if (record.malformed() && options.format != nullptr) builder_.fail(record.problem());
    if (record.malformed()) return;
    record.load(parsed_);
    parsed_.id.text = label_ = parsed_.id.text;
    parsed_.faulty_solution = faulty_solution_ = parsed_.faulty_solution;
    is_read = true;
  });
  for (std::size_t i = 0; is_read && i < static_cast<std::size_t>(Sight::count); ++i) {
    for (const Sightings* seen : {&chunk.input->reader->preamble, &chunk.records.sightings}) {
      if (seen->firsts[i]) records.sight(static_cast<Sight>(i), seen->firsts[i]->field);
    }
  }
  return is_read;
}

bool MemoryParser::read_record(const Datum& record, Records& records) {
  const Value value(record);
  if (value.is_object()) {
    fields_.clear();
    value.for_each_member(
        [&](std::string_view name, const Value& member) { fields_.emplace_back(name, member); });
    return read_fields(fields_, records);
  }
  if (!value.is_text() || !options_.conditions.empty()) return read_bare_value(value, records);
  if (options_.format == nullptr) {
    if (read_bare_value(value, records)) return true;
    if (!may_be_more_than_a_grid(value.text)) return false;
  } else {
    builder_.fail("the text is not one record of that format.");
  }
  return read_as_input(value.text, records);
}

void MemoryParser::parse_one(const Datum& record, const Datum* solution, Records& records) {
  if (solution != nullptr) prefetch(solution->text);
  values_.next_record();
  bool readable = read_record(record, records);
  if (solution != nullptr) {
    records.sightings.has_solution_field = true;
    doubts_the_reply_ = readable && options_.has_replies;
    readable = readable && read_solution(Value(*solution), records, path_of_replies());
    doubts_the_reply_ = doubts_the_reply_ && !readable;
  }
  add_with_replies(readable, {.line = records.line_count}, records);
  ++records.line_count;
}

// With the axes count, rows and columns.
std::optional<NumberArray> MemoryParser::grids_in(const Datum& list) const {
  std::optional<NumberArray> grids = list.array();
  if (grids && grids->axes == 2) {
    const Size size = flat_size(grids->shape[1], options_.size);
    if (size.cells() > 0) grids->split_axis(1, size.rows, size.columns);
  }
  return grids && grids->axes == 3 ? grids : std::nullopt;
}

void MemoryParser::parse_list(const Datum& list, const Datum* solutions, std::size_t after,
                              Records& records) {
  const std::optional<NumberArray> grids = grids_in(list);
  const std::optional<NumberArray> solved =
      solutions != nullptr ? grids_in(*solutions) : std::nullopt;
  const bool packs = grids && (solutions == nullptr || solved) && options_.conditions.empty() &&
                     !options_.demands_a_place() && path_of_replies().empty();
  if (packs) {
    // Where the arrays go on behind these records, they need not be copied.
    const std::size_t beyond = read_slack / std::max<std::size_t>((*grids)[0].count(), 1) + 1;
    const auto goes_on = [&](const Datum* its) {
      const auto longer = its != nullptr ? its->part(0, its->size + beyond).array() : grids;
      return longer && longer->is_packed();
    };
    packer_.load(*grids, solved ? &*solved : nullptr,
                 after >= beyond && goes_on(&list) && goes_on(solutions));
    records.sightings.has_solution_field |= solutions != nullptr;
  }
  for (std::size_t done = 0; done < list.size; done = records.line_count) {
    const std::size_t count = packs ? packer_.take(done, {.line = records.line_count}, records) : 0;
    records.line_count += static_cast<std::uint32_t>(count);
    if (count > 0) continue;
    const Datum solution = solutions != nullptr ? solutions->item(done) : Datum();
    parse_one(list.item(done), solutions != nullptr ? &solution : nullptr, records);
  }
}

}  // namespace gridsieve
