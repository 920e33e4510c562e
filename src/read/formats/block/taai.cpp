// The format `taai`, of the Nonogram tournaments: $KEY, then N columns' clues and N rows'.
#include <numeric>

#include "kinds/marking/genre.hpp"
#include "read/formats/block/multiline.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/run_lists.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr char next_key = '\x01';

bool is_taai_key(std::string_view line) {
  line = trim(content(line));
  return line.size() > 1 && line[0] == '$' && has_only(line.substr(1), "0123456789");
}

class TaaiParser : public MultilineParser {
 public:
  using MultilineParser::MultilineParser;

 private:
  bool read(std::string_view& record) override {
    std::string_view text = record;
    const std::string_view key = trim(content(take_until(text, '\n')));
    if (!is_taai_key(key)) return builder_.fail("a record starts with a line such as $1.");
    parsed_.id = {key.substr(1)};
    lines_.clear();
    while (!text.empty()) lines_.push_back(trim(take_until(text, '\n')));
    const std::size_t side = find_side();
    if (side == 0)
      return builder_.fail(
          "it must have as many clues for its rows as for its columns. Is it cut off?");
    const TextLines clues(lines_);
    return read_run_lists(builder_, clues.subspan(side, side), clues.first(side), parsed_.grid) &&
           accept_grid();
  }

  // A blank line is a clue, unless it parts the two lists or follows every line. Only the totals
  // can show that those at the end are. 0 if there is no square.
  std::size_t find_side() {
    const auto is_blank = [](std::string_view line) { return line.empty(); };
    std::size_t count = lines_.size();
    while (count > 0 && lines_[count - 1].empty()) --count;
    const std::size_t blanks = std::ranges::count_if(TextLines(lines_).first(count), is_blank);
    const auto are_filled = [](auto a, auto b) { return !a.empty() && !b.empty(); };
    if ((blanks == 1 && count % 2 == 1 && lines_[count / 2].empty()) ||
        (count > 2 * smallest_doubtful_side &&
         std::ranges::adjacent_find(lines_, are_filled) == lines_.end() && lines_[0].empty() &&
         2 * blanks == count)) {
      std::erase_if(lines_, is_blank);
      count = lines_.size();
    }
    const auto total = [&](std::size_t first, std::size_t side) {
      const TextLines list = TextLines(lines_).subspan(first, side);
      return std::transform_reduce(list.begin(), list.end(), 0, std::plus(),
                                   [](std::string_view line) { return Runs(line).total; });
    };
    for (std::size_t side = (count + 1) / 2;
         count < lines_.size() && 2 * side <= lines_.size() && side <= max_side; ++side) {
      if (total(0, side) == total(side, side)) return side;
    }
    return count % 2 == 0 ? count / 2 : 0;
  }

  std::vector<std::string_view> lines_;
};

class TaaiReader : public MultilineReader<TaaiParser> {
 public:
  using MultilineReader::MultilineReader;

  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    return cut_before_each("$", is_taai_key, text, last, borders);
  }
};

bool starts_taai(Sample& sample, std::size_t index) {
  return is_taai_key(sample.line(index).value_or("")) &&
         Runs(sample.line(sample.next_filled(index + 1)).value_or("")).is_clue;
}

// Titles may stand above the first record.
std::unique_ptr<Reader> open_taai(Lookahead& stream, const ReadOptions& options,
                                  bool /*detected*/) {
  auto reader = std::make_unique<TaaiReader>(options);
  Sample sample(stream, reader->options);
  std::size_t first = sample.next_filled(0);
  while (sample.is_title(first)) first = sample.next_filled(first + 1);
  if (!is_taai_key(sample.line(first).value_or(""))) return reader;
  reader->pass_over_preamble(sample, first);
  stream.skip(sample.text(0, first).size());
  return reader;
}

void write_taai(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "taai");
  if (const Size size = parsed.grid.size; size.rows != size.columns)
    throw CannotHold("taai holds squares, and this puzzle is " + to_string(size) + ". Use non.");
  const std::string key = "$" + std::string(parsed.id.text);
  out.append(is_taai_key(key) ? key : std::string{'$', next_key}) += '\n';
  for (const int part : {1, 0}) spell_run_list(parsed.grid, part, '\t', out);
}

Envelope taai_envelope(Size /*size*/) { return {.format = "taai", .own_number = next_key}; }

}  // namespace

const Format taai_format{.name = "taai",
                         .only_kind = &marking::nonogram.traits,
                         .names_its_kind = true,
                         .has_keys = true,
                         .starts_at = starts_taai,
                         .open = open_taai,
                         .write = write_taai,
                         .envelope = taai_envelope};

}  // namespace gridsieve
