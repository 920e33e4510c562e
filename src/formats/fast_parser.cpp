#include "formats/fast_parser.hpp"

#include "formats/record_parser.hpp"
#include "formats/spellings.hpp"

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
    const Row* rows = batch.grids.givens.as<Row>() + first * size.rows;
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
  if (batch.has_givens()) pattern.extract_givens(0, text, count, batch.grids.givens.data() + at);
  if (batch.shape.has_solution()) {
    pattern.extract_ones(1, text, count, batch.solutions.ones.data() + at);
    pattern.extract_givens(1, text, count, batch.solutions.givens.data() + at);
  }
  return batch.shape.form == Form::puzzle ? count_with_blanks(batch, first, count) : count;
}

}  // namespace

void FastParser::learn(const Example& example) {
  const bool is_pair = example.shape.form == Form::pair;
  if (is_pair && (!example.shape.has_solution() || example.shape.kind == Kind::path)) return;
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
      const std::size_t bytes =
          known.length == 0 ? take_labelled(known, text, records) : take_run(known, text, records);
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
  Extent extent = extent_of(text.substr(0, known.length), records);
  extent.count = static_cast<std::uint32_t>(total);
  extent.stride = static_cast<std::uint32_t>(stride);
  extent.line_stride = known.lines;
  records.commit(extent, *batch);
  records.line_count += extent.count * known.lines;
  taken_ += total;
  return total * stride;
}

std::size_t FastParser::take_labelled(const Known& known, std::string_view text, Records& records) {
  const std::size_t prefix = known.pattern.length();
  std::size_t done = 0;
  while (known.pattern.count_fitting(text.substr(done, prefix)) == 1) {
    const std::string_view rest = line_at(text, done + prefix);
    const std::optional<std::string_view> labels =
        read_labels(rest, known.shape.form != Form::pair, options_);
    if (!labels) break;
    Batch& batch = records.batch_for(known.shape);
    if (extract(known.pattern, text.data() + done, 1, batch, 0) == 0) break;
    records.commit(extent_of(text.substr(done, prefix + rest.size()), records), batch, {*labels});
    if (hides_a_record(*labels, known.shape.size, options_)) records.suspect_this_line();
    ++records.line_count;
    ++taken_;
    done += prefix + rest.size();
  }
  return done;
}

}  // namespace gridsieve
