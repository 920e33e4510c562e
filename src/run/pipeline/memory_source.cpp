#include "run/pipeline/memory_source.hpp"

#include <fmt/format.h>
#include "run/pipeline/memory_parser.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"
#include "system/parallel/stages.hpp"

namespace gridsieve {

std::string stand_in_for(const Datum& list, const Datum* solutions, const Records& records,
                         const ReadOptions& options) {
  constexpr std::size_t enough_bytes = 8 << 10;
  constexpr std::size_t too_many_bytes = 1 << 20;  // no advice is tried on so much
  std::string text;
  std::size_t limit = enough_bytes;
  bool has_malformed = false;
  records.for_each_in(Shard{}, [&](const Record& record) {
    const Datum row = list.item(record.line_in_chunk());
    if (record.malformed() && !std::exchange(has_malformed, true))
      limit = text.size() + enough_bytes;
    if (text.size() >= limit) return;
    if (solutions == nullptr || row.type == Datum::Type::object) {
      append_json(text, row, too_many_bytes);
    } else {
      append_json(text += "{\"puzzle\":", row, too_many_bytes);
      append_json_string(text += ',', options.has_replies ? options.solution_field : "solution");
      append_json(text += ':', solutions->item(record.line_in_chunk()), too_many_bytes);
      text += '}';
    }
    text += '\n';
  });
  return text;
}

void MemorySource::Cursor::refill() {
  while (feed && left() == 0) {
    rows = {};
    used = 0;
    std::optional<RecordList> next = feed();
    if (!next) return;
    rows = std::move(*next);
  }
}

RecordList MemorySource::Cursor::take(std::size_t count) {
  if (!feed) return {};
  RecordList taken{rows.list.part(used, count), rows.owner};
  used += count;
  if (count > 0) refill();
  return taken;
}

MemorySource::MemorySource(std::string name, Feed records, Feed solutions)
    : name_(std::move(name)), records_{std::move(records)}, solutions_{std::move(solutions)} {}

MemorySource::~MemorySource() = default;

void MemorySource::start(const Plan& plan) {
  plan_.emplace(plan);
  options_ = plan.read;
  dealt_.resize(slot_count(plan.threads));
  parsers_.resize(plan.threads);
}

void MemorySource::stop() {
  dealt_.clear();
  parsers_.clear();
}

void MemorySource::open() {
  records_.refill();
  solutions_.refill();
  const bool may_be_named = !options_.kind_given && records_.left() > 0;
  if (const Kind named =
          may_be_named ? kind_of_first_wanted(records_.rows.list, options_) : nullptr)
    options_.change_kind(named);
  input_ = std::make_shared<Input>(Input{.name = name_, .kind = options_.kind, .format = "memory"});
  plan_->admit(*input_);
}

std::size_t MemorySource::left_in_both() const {
  return solutions_.feed ? std::min(records_.left(), solutions_.left()) : records_.left();
}

std::size_t MemorySource::rows_for_a_chunk() const {
  constexpr std::size_t usual_record_bytes = 256;
  const std::size_t left = left_in_both();
  if (left == 0) return 0;
  const std::optional<NumberArray> one = records_.rows.list.part(records_.used, 1).array();
  const std::size_t record_bytes = one ? one->count() * one->type.bytes : usual_record_bytes;
  return std::min(left, plan_->chunk_bytes / std::max<std::size_t>(record_bytes, 64) + 1);
}

bool MemorySource::deal(Chunk& chunk) {
  if (ended()) return false;
  chunk.first = !input_;
  if (chunk.first) open();
  const std::size_t count = rows_for_a_chunk();
  const std::size_t after = left_in_both() - count;
  dealt_[chunk.slot] = {records_.take(count), solutions_.take(count), after};
  chunk.input = input_;
  chunk.position = std::exchange(count_, count_ + count);
  chunk.progress = count;
  chunk.last = ended();
  if (solutions_.feed && chunk.last != (solutions_.left() == 0)) {
    throw Failure(fmt::format("the {} end after {}, but there are more {}. Give one for each.",
                              chunk.last ? "puzzles" : "solutions", with_commas(count_),
                              chunk.last ? "solutions" : "puzzles"));
  }
  return true;
}

void MemorySource::fill(Chunk& chunk) {
  const Dealt dealt = std::move(dealt_[chunk.slot]);
  const Datum* solutions = solutions_.feed ? &dealt.solutions.list : nullptr;
  std::unique_ptr<MemoryParser>& parser = parsers_[Team::member()];
  if (!parser) parser = std::make_unique<MemoryParser>(options_);
  chunk.records.reset({});
  chunk.stand_in.clear();
  parser->parse_list(dealt.records.list, solutions, dealt.after, chunk.records);
  // Only the first is tried, and chunks are filled in any order.
  if (chunk.records.malformed_count() == 0 || chunk.position > first_faulty_chunk_) return;
  first_faulty_chunk_ = chunk.position;
  chunk.stand_in = stand_in_for(dealt.records.list, solutions, chunk.records, options_);
}

}  // namespace gridsieve
