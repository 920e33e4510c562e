#include "formats/fast/fast_parser.hpp"

#include "formats/record_parser.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t most_patterns = 12;
constexpr std::size_t records_worth_a_lesson = 16;
// Matched and then extracted while it is still in the first-level cache.
constexpr std::size_t block_bytes = 16 << 10;

// How many of the next `count` puzzles have a blank. One without is a grid, of another batch.
std::size_t count_with_blanks(const Batch& batch, std::size_t first, std::size_t count) {
  const Size size = batch.shape.size;
  return with_line_type(size, [&]<class Row>(Row) {
    const Row* rows = batch.grids.known.as<Row>() + first * size.rows;
    const auto is_full = [&](Row row) { return row == low_bits(size.columns); };
    std::size_t found = 0;
    for (; found < count && !std::all_of(rows, rows + size.rows, is_full); rows += size.rows)
      ++found;
    return found;
  });
}

// Writes fitting records behind the `pending` ones that the batch does not count yet, and returns
// how many belong to it.
std::size_t extract(const Pattern& pattern, const char* text, std::size_t count, Batch& batch,
                    std::size_t pending) {
  batch.reserve(count, pending);
  const std::size_t first = batch.count + pending;
  const std::size_t at = first * batch.board_bytes;
  pattern.extract_ones(0, text, count, batch.grids.ones.data() + at);
  if (batch.shape.has_known())
    pattern.extract_givens(0, text, count, batch.grids.known.data() + at);
  if (batch.shape.has_solution()) {
    pattern.extract_ones(1, text, count, batch.solutions.ones.data() + at);
    pattern.extract_givens(1, text, count, batch.solutions.known.data() + at);
  }
  return batch.shape.form == Form::puzzle ? count_with_blanks(batch, first, count) : count;
}

}  // namespace

void FastParser::learn(const Example& example) {
  const bool is_pair = example.shape.form == Form::pair;
  if (is_pair && (!example.shape.has_solution() || !options_.traits().has_puzzles)) return;
  if (taken_ >= records_worth_a_lesson) backoff_.paid_off();
  if (!backoff_.should_try()) return;
  taken_ = 0;
  auto pattern = Pattern::learn(example.text, example.grids, example.shape.size,
                                example.shape.form != Form::grid, options_);
  if (!pattern) return;
  Known known{std::move(*pattern), example.shape, static_cast<std::uint32_t>(example.length),
              count_newlines(example.text)};
  if (known_.size() < most_patterns) {
    last_ = known_.size();
    known_.push_back(std::move(known));
  } else {
    last_ = oldest_++ % most_patterns;
    known_[last_] = std::move(known);
  }
}

std::size_t FastParser::take(std::string_view text, Records& records, std::size_t stride) {
  for (std::size_t tried = 0; tried < known_.size(); ++tried) {
    const Known& known = known_[last_];
    if (stride == 0 || stride == known.pattern.length()) {
      const std::size_t bytes = take_run(known, text, records);
      if (bytes > 0) return bytes;
    }
    last_ = last_ + 1 == known_.size() ? 0 : last_ + 1;
  }
  return 0;
}

std::size_t FastParser::take_run(const Known& known, std::string_view text, Records& records) {
  const std::size_t stride = known.pattern.length();
  const std::size_t block = block_bytes / stride + 1;
  std::size_t total = 0;
  Batch* batch = nullptr;
  for (std::size_t count = block; count == block; total += count) {
    const std::string_view next = text.substr(total * stride, block * stride);
    count = known.pattern.count_fitting(next);
    if (count == 0) break;
    batch = &records.batch_for(known.shape);
    count = extract(known.pattern, next.data(), count, *batch, total);
  }
  if (total == 0) return 0;
  Location location = location_of(text.substr(0, known.length), records);
  location.count = static_cast<std::uint32_t>(total);
  location.stride = static_cast<std::uint32_t>(stride);
  location.line_stride = known.lines;
  records.commit(location, *batch);
  records.line_count += location.count * known.lines;
  taken_ += total;
  return total * stride;
}

}  // namespace gridsieve
