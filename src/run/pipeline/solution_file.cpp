#include "run/pipeline/solution_file.hpp"

#include <fmt/format.h>
#include <utility>

#include "read/formats/format.hpp"
#include "read/formats/values/field_names.hpp"
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

// A batch API gives back under one of these whatever id its request had.
constexpr std::array<std::string_view, 3> request_names{"custom_id", "recordId", "key"};

std::string place_in(const Input& input, const Record& record) {
  return fmt::format("{}:{}", for_terminal(input.name), record.line());
}

}  // namespace

std::vector<std::string> SolutionFile::join_fields(const std::string& id_field) {
  if (id_field.empty()) return {id_names.begin(), id_names.end()};
  std::vector<std::string> fields{id_field};
  fields.insert(fields.end(), request_names.begin(), request_names.end());
  return fields;
}

SolutionFile::SolutionFile(const std::string& path, ReadOptions read, const RunOptions& run,
                           const std::atomic<bool>& stopping)
    : name_(for_terminal(path)),
      read_(std::move(read)),
      run_(run),
      stopping_(stopping),
      source_(ByteSource::files({path})) {}

void SolutionFile::open(Kind kind) {
  read_.change_kind(kind);
  read_.kind_given = true;
  source_.start({read_, run_.chunk_bytes, run_.threads, [](const Input&) {}, stopping_});
}

bool SolutionFile::read_more() {
  const auto chunk = std::make_shared<Chunk>();
  if (stopping_ || !read_chunk(source_, *chunk)) return false;
  if (!chunk->fault.empty()) throw Failure(name_ + ": " + chunk->fault);
  Records& records = chunk->records;
  const Reader& reader = *chunk->input->reader;
  records.lines_before = chunk->first ? reader.preamble_lines : lines_;
  lines_ = records.lines_before + records.line_count;
  has_field_ = has_field_ || records.sightings.has_solution_field ||
               (read_.solution_field.empty() && !reader.options.format->has_fields);
  records.for_each_in(Shard{}, [&](const Record& record) {
    const bool is_further = !held_.empty() && held_.back().owner == chunk &&
                            !record.bytes().empty() &&
                            held_.back().record.bytes().data() == record.bytes().data();
    is_further ? held_.back().further.push_back(record) : held_.push_back({record, {}, chunk});
  });
  return true;
}

bool SolutionFile::has(std::size_t place) {
  while (place >= first_held_ + held_.size()) {
    if (!read_more()) return false;
  }
  return true;
}

SolutionFile::Solution SolutionFile::take_at(std::size_t place) {
  Solution taken = std::move(at(place));
  for (; !held_.empty() && held_.front().owner == nullptr; ++first_held_) held_.pop_front();
  return taken;
}

SolutionFile::Solution SolutionFile::take_next() {
  if (has(first_held_)) return take_at(first_held_);
  throw Failure(fmt::format("{} ends after {}, but the input has more puzzles. " OPTION(
                                solutions) " needs one for each, in the same order.",
                            name_, counted(first_held_, "solution")));
}

// The label of a line is an id only on request.
std::string_view SolutionFile::id_of(const Input& input, const Record& record,
                                     std::size_t field) const {
  if (!input.reader->options.format->has_fields)
    return field == 0 && !read_.id_field.empty() ? record.id().text : "";
  const std::span<const KeptValue> values = record.kept_values();
  return values.empty() ? std::string_view() : trim(values[read_.kept_fields.size() + field].text);
}

std::string_view SolutionFile::id_at(std::size_t place, std::size_t field) {
  return at(place).owner != nullptr ? id_of(*at(place).owner->input, at(place).record, field) : "";
}

// Of several with one id, the first that is left. Files in one order need no index.
std::optional<std::size_t> SolutionFile::find(std::string_view id) {
  if (const auto found = by_id_.lower_bound(id); found != by_id_.end() && found->first == id)
    return by_id_.extract(found).mapped();
  for (indexed_ = std::max(indexed_, first_held_); has(indexed_); ++indexed_) {
    const std::string_view own = id_at(indexed_, fields_->of_solution);
    if (own == id) return indexed_++;
    by_id_.emplace(own, indexed_);
  }
  return std::nullopt;
}

std::vector<SolutionFile::IdFields> SolutionFile::possible_fields() const {
  const std::vector<std::string>& names = read_.join_fields;
  const std::size_t of_puzzles = read_.id_field.empty() ? names.size() : 1;
  std::vector<IdFields> all;
  all.reserve(of_puzzles * names.size());
  for (std::size_t i = 0; i < of_puzzles; ++i) all.push_back({i, i});
  for (std::size_t j = 0; j < names.size(); ++j) {
    for (std::size_t i = 0; i < of_puzzles && std::ranges::count(request_names, names[j]) > 0;
         ++i) {
      if (i != j) all.push_back({i, j});
    }
  }
  return all;
}

void SolutionFile::choose_fields(const Input& input, const Record& puzzle) {
  // The first solution that can be read shows which fields they have.
  std::size_t model = first_held_;
  for (const IdFields fields : possible_fields()) {
    const std::string_view id = id_of(input, puzzle, fields.of_puzzle);
    if (id.empty()) continue;
    has_chosen_ = true;
    while (has(model) && at(model).record.malformed()) ++model;
    if (!has(model) || id_at(model, fields.of_solution).empty()) continue;
    Unshared unshared{fields, std::string(id)};
    bool is_shared = !read_.id_field.empty() && fields.of_solution == 0;
    for (std::size_t place = first_held_; !is_shared && has(place); ++place)
      is_shared = *unshared.ids.emplace(id_at(place, fields.of_solution)).first == id;
    if (is_shared) {
      fields_ = fields;
      return;
    }
    unshared_.push_back(std::move(unshared));
    first_place_ = place_in(input, puzzle);
  }
}

void SolutionFile::refuse_lone_puzzle(const std::string& place, std::string_view id,
                                      IdFields fields) const {
  throw Failure(fmt::format(
      "{}: {}. The files are joined by {}, and each puzzle needs a solution. Add the missing ones, "
      "or name another field with " OPTION(id_field) ".",
      place,
      id.empty() ? "the puzzle has no id"
                 : fmt::format("{} has no solution left with the id {}", name_, in_quotes(id)),
      in_quotes(read_.join_fields[fields.of_puzzle])));
}

std::optional<SolutionFile::Solution> SolutionFile::take(const Input& input, const Record& puzzle) {
  ++puzzles_;
  if (!has_chosen_) choose_fields(input, puzzle);
  const bool is_judged = !puzzle.skipped() && !puzzle.malformed();
  if (fields_) {
    const std::string_view id = id_of(input, puzzle, fields_->of_puzzle);
    if (const auto place = id.empty() ? std::nullopt : find(id)) return take_at(*place);
    if (is_judged) refuse_lone_puzzle(place_in(input, puzzle), id, *fields_);
    without_id_ += id.empty() ? 1 : 0;
    return std::nullopt;
  }
  for (const auto& [fields, first_id, ids] : unshared_) {
    const std::string_view id = id_of(input, puzzle, fields.of_puzzle);
    if (!id.empty() && ids.contains(id)) refuse_lone_puzzle(first_place_, first_id, fields);
  }
  if (!is_judged) {
    ++without_id_;
    return std::nullopt;
  }
  for (; without_id_ > 0; --without_id_) take_next();
  return take_next();
}

void SolutionFile::require_all_taken() {
  for (; !fields_ && without_id_ > 0; --without_id_) take_next();
  // A puzzle whose id could not be read may have had a solution.
  for (std::size_t place = first_held_; has(place); ++place) {
    if (at(place).owner == nullptr || without_id_-- > 0) continue;
    throw Failure(fields_ ? fmt::format("{}:{}: no puzzle is left for this solution{}. " OPTION(
                                            solutions) " needs one puzzle for each.",
                                        name_, at(place).record.line(),
                                        in_brackets(id_at(place, fields_->of_solution)))
                          : fmt::format("{} has more solutions than the input's {}. " OPTION(
                                            solutions) " needs one for each, in the same order.",
                                        name_, counted(puzzles_, "puzzle")));
  }
  if (puzzles_ > 0 && !has_field_)
    throw Failure(fmt::format(
        "no record of {} has the field {}. Name it with " OPTION(solution_field) ".", name_,
        in_quotes(read_.solution_field.empty() ? "solution" : read_.solution_field)));
}

}  // namespace gridsieve
