// A header looks like a clue, and a blank line may be a clue or part the lists. So each layout is
// tried, and the first that is sound counts: its totals agree, and its runs fit their lines.
#include "read/spelling/run_block.hpp"

#include <fmt/format.h>

namespace gridsieve {
namespace {

// Those past the limit of a side are followed too, so that they are refused as one record.
constexpr std::size_t longest_list = 1000;

struct RunList {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] std::size_t end() const { return first + count; }
};

struct RunLayout {
  RunList rows;
  RunList columns;
  bool totals_agree = false;
  bool runs_fit = false;

  [[nodiscard]] std::size_t end() const { return std::max(rows.end(), columns.end()); }
  [[nodiscard]] bool is_sound() const { return totals_agree && runs_fit; }
};
using MaybeLayout = std::optional<RunLayout>;

class LayoutFinder {
 public:
  LayoutFinder(const TextOfLine& line_at, const ReadOptions& options)
      : line_at_(line_at), options_(options) {
    lines_.clear();
  }

  MaybeLayout find() {
    const std::optional<Size> header = header_at(0);
    if (!header && !at(0).runs.is_clue) return std::nullopt;
    const MaybeLayout unparted = unparted_at(0);
    const bool is_alone = unparted && !at(unparted->end()).is_filled;
    if (unparted && unparted->is_sound() &&
        (options_.is_nin || (is_alone && unparted->end() >= fewest_telling_lines)))
      return unparted;
    const MaybeLayout bare = without_header(is_alone && unparted->runs_fit);
    const auto if_it_ends = [&](const MaybeLayout& layout) {
      return layout && may_follow(layout->end()) ? layout : std::nullopt;
    };
    const MaybeLayout headed = if_it_ends(under_header());
    const MaybeLayout adjoining = if_it_ends(unparted);
    const MaybeLayout with_blanks = header ? if_it_ends(with_blank_clues(*header)) : std::nullopt;
    if (headed && headed->is_sound() && headed->end() >= fewest_telling_lines) return headed;
    for (const MaybeLayout& layout : {bare, headed, adjoining, with_blanks}) {
      if (layout && layout->is_sound()) return layout;
    }
    if (headed || (bare && is_likely_faulty(*bare))) return headed ? headed : bare;
    // It may have lost a line, and taken the next one's header.
    const MaybeLayout next =
        adjoining && is_clue(adjoining->end()) ? unparted_at(adjoining->end()) : adjoining;
    return next && (next->runs_fit || !is_clue(adjoining->end())) ? adjoining : std::nullopt;
  }

  // Of lines under a header that have no layout. It takes all that may be theirs, since a piece
  // could pass for a smaller puzzle.
  std::size_t end_of_damaged() {
    const std::optional<Size> header = header_at(0);
    if (!header || (!is_clue(1) && split_row(at(1).text, options_).width() == header->columns))
      return 0;
    const std::size_t promised = header->rows + header->columns;
    constexpr std::size_t few_more = 2;
    std::size_t end = 1;
    for (std::size_t count = 0; count < 2 * longest_list; ++count) {
      const std::size_t next = behind_gap(end);
      const bool is_parted = next > end;
      const std::size_t lines = is_parted ? list_at(next, promised + few_more + 1, true).count : 1;
      if (!at(next).is_filled || lines == 0 ||
          (is_parted ? count + lines > promised + few_more : count >= promised && !is_clue(next)))
        break;
      const MaybeLayout other = is_parted || header_at(next) ? find_at(next) : std::nullopt;
      const bool has_header = other && std::min(other->rows.first, other->columns.first) > 0;
      if (other && other->is_sound() &&
          (is_parted ? has_header || count > 0
                     : has_header && other->end() >= fewest_telling_lines))
        break;
      end = next + 1;
    }
    return end > 1 ? end : 0;
  }

  std::optional<Size> header_at(std::size_t index) {
    std::string_view text = at(index).text;
    const auto is_between = [](char c) { return is_separator(c) || c == 'x'; };
    const int first = side_in(take_word(text, is_between));
    const int second = side_in(take_word(text, is_between));
    if (first == 0 || second == 0 || !trim(text, is_separator).empty()) return std::nullopt;
    return options_.is_nin ? Size{second, first} : Size{first, second};
  }

  bool is_clue(std::size_t index) { return at(index).runs.is_clue; }

 private:
  struct Line {
    std::string_view text;
    Runs runs{text};
    bool exists = false;
    bool is_filled = runs.is_clue || !trim(text, is_separator).empty();
    bool parts_lists = exists && (!is_filled || text == "#" || text == "&");
  };

  static std::vector<Line>& seen() {
    thread_local std::vector<Line> lines;
    return lines;
  }
  // It lasts until the next call.
  const Line& at(std::size_t index) {
    while (lines_.size() <= top_ + index) look_further();
    return lines_[top_ + index];
  }
  // Its lines count from there.
  MaybeLayout find_at(std::size_t index) {
    top_ = index;
    const MaybeLayout layout = find();
    top_ = 0;
    return layout;
  }
  [[gnu::noinline]] void look_further() {
    const std::optional<std::string_view> text = line_at_(lines_.size());
    lines_.push_back({.text = trim(text.value_or("")), .exists = text.has_value()});
  }
  static int side_in(std::string_view word) {
    return word.size() <= 3 && !word.starts_with('0') ? parse_number<unsigned>(word).value_or(0)
                                                      : 0;
  }
  // Whether a record may end above this line.
  bool may_follow(std::size_t index) {
    return !is_clue(index) || (header_at(index) && (at(index + 1).is_filled || is_clue(index + 2)));
  }

  MaybeLayout weighed(RunList rows, RunList columns) {
    RunLayout layout{rows, columns, true, true};
    const auto total_of = [&](RunList list, std::size_t room) {
      int total = 0;
      for (std::size_t index = list.first; index < list.end(); ++index) {
        const Line& line = at(index);
        if (!line.exists) return -1;
        total += line.runs.total;
        layout.runs_fit &=
            !line.is_filled || (line.runs.is_clue && std::cmp_less_equal(line.runs.length, room));
      }
      return total;
    };
    const std::array totals{total_of(rows, columns.count), total_of(columns, rows.count)};
    layout.totals_agree = totals[0] == totals[1];
    return std::ranges::min(totals) >= 0 ? MaybeLayout(layout) : std::nullopt;
  }

  MaybeLayout one_after_another(Size size, std::size_t first) {
    const auto rows = static_cast<std::size_t>(size.rows);
    const auto columns = static_cast<std::size_t>(size.columns);
    const auto in_order = [&](bool rows_first) {
      return weighed({first + (rows_first ? 0 : columns), rows},
                     {first + (rows_first ? rows : 0), columns});
    };
    const MaybeLayout usual = in_order(options_.rows_first || options_.is_nin);
    if (!usual || usual->is_sound() || options_.is_nin || rows == columns) return usual;
    const MaybeLayout other = in_order(!options_.rows_first);
    return other && (usual->totals_agree ? other->is_sound() : other->totals_agree) ? other : usual;
  }

  // A blank line must not stand in for a 0 that was lost. So it is no clue beside a 0, nor where it
  // is all that parts the record from the next.
  MaybeLayout with_blank_clues(Size size) {
    const MaybeLayout layout = one_after_another(size, 1);
    for (std::size_t index = 1; layout && index < layout->end(); ++index) {
      if (at(index).text == "0") return std::nullopt;
    }
    const bool takes_the_gap = layout && !options_.is_nin && !at(layout->end() - 1).is_filled &&
                               at(layout->end()).is_filled;
    return takes_the_gap ? std::nullopt : layout;
  }

  // A header and its two lists, with nothing between those.
  MaybeLayout unparted_at(std::size_t index) {
    const std::optional<Size> header = header_at(index);
    const std::size_t first = index + (header && !at(index + 1).is_filled ? 2 : 1);
    if (!header) return std::nullopt;
    const std::size_t lines = header->rows + header->columns;
    if (list_at(first, lines).count < lines) return std::nullopt;
    return one_after_another(*header, first);
  }

  RunList list_at(std::size_t first, std::size_t most, bool only_clues = false) {
    RunList list{first};
    for (; list.count < most; ++list.count) {
      if (const Line& line = at(list.end());
          !line.exists || line.parts_lists || (only_clues && !line.runs.is_clue))
        break;
    }
    return list;
  }

  std::size_t behind_gap(std::size_t index) {
    constexpr std::size_t widest_gap = 4;
    const std::size_t limit = index + widest_gap;
    while (index < limit && at(index).parts_lists) ++index;
    return index;
  }

  // The one that is parted from this list. Empty if there is none.
  RunList list_behind(RunList list, std::size_t most, bool only_clues) {
    const std::size_t first = behind_gap(list.end());
    return list_at(first, list.count > 0 && first > list.end() ? most : 0, only_clues);
  }

  // The lists show their lengths, so the header may have its sides in either order.
  MaybeLayout under_header() {
    std::optional<Size> header = header_at(0);
    std::size_t first = header ? 1 : 2;
    if (!header) header = {side_in(at(0).text), side_in(at(1).text)};
    if (header->cells() == 0) return std::nullopt;
    first += at(first).is_filled ? 0 : 1;
    const RunList rows = list_at(first, std::max(header->rows, header->columns));
    const std::size_t rest = header->rows + header->columns - rows.count;
    if (std::cmp_not_equal(rest, header->rows) && std::cmp_not_equal(rest, header->columns))
      return std::nullopt;
    const RunList columns = list_behind(rows, rest, false);
    const MaybeLayout layout = columns.count == rest ? weighed(rows, columns) : std::nullopt;
    // A puzzle that is cut off in the middle must not take the next one's lines.
    return layout && (layout->is_sound() || !is_clue(layout->end())) ? layout : std::nullopt;
  }

  MaybeLayout without_header(bool may_be_one_puzzle) {
    constexpr std::size_t most = 2 * max_side;
    if (options_.is_nin) return std::nullopt;
    const RunList rows = list_at(0, most, true);
    const RunList columns = list_behind(rows, most, true);
    const MaybeLayout next = may_be_one_puzzle ? unparted_at(columns.first) : std::nullopt;
    if (std::min(rows.count, columns.count) < 2 || is_clue(columns.end()) ||
        (next && next->runs_fit))
      return std::nullopt;
    return weighed(rows, columns);
  }

  // The totals of these lists differ, but the second belongs to nothing else.
  bool is_likely_faulty(const RunLayout& bare) {
    if (!bare.runs_fit) return false;
    if (const MaybeLayout own = unparted_at(bare.columns.first); own && own->end() == bare.end())
      return false;
    const RunList third = list_behind(bare.columns, 2 * max_side, true);
    const MaybeLayout next = weighed(bare.columns, third);
    return third.count == 0 || !next || !next->is_sound();
  }

  const TextOfLine& line_at_;
  const ReadOptions& options_;
  std::size_t top_ = 0;
  std::vector<Line>& lines_ = seen();  // as far as they have been looked at
};

}  // namespace

std::size_t lines_of_run_block(const TextOfLine& line_at, const ReadOptions& options) {
  LayoutFinder finder(line_at, options);
  const MaybeLayout layout = finder.find();
  return layout ? layout->end() : finder.end_of_damaged();
}

std::size_t lines_of_whole_run_block(const TextOfLine& line_at, const ReadOptions& options) {
  LayoutFinder finder(line_at, options);
  const MaybeLayout layout = finder.find();
  return layout && layout->runs_fit && (layout->is_sound() || !finder.is_clue(layout->end()))
             ? layout->end()
             : 0;
}

std::optional<bool> read_run_block(BoardBuilder& builder, TextLines lines, Board& board) {
  const auto is_filled = [](std::string_view line) { return !trim(line, is_separator).empty(); };
  lines = {std::ranges::find_if(lines, is_filled), lines.end()};
  const TextOfLine line_at = each_of(lines);
  LayoutFinder finder(line_at, builder.options);
  if (const MaybeLayout layout = finder.find();
      layout && std::ranges::none_of(lines.subspan(layout->end()), is_filled)) {
    return read_run_lists(builder, lines.subspan(layout->rows.first, layout->rows.count),
                          lines.subspan(layout->columns.first, layout->columns.count), board);
  }
  const std::optional<Size> header = finder.header_at(0);
  if (!header) return std::nullopt;
  std::vector<std::string_view> filled;
  std::ranges::copy_if(lines, std::back_inserter(filled), is_filled);
  const std::size_t promised = header->rows + header->columns;
  // In a field, blank lines anywhere are only spacing.
  if (filled.size() == 1 + promised && filled.size() < lines.size())
    return read_run_block(builder, filled, board);
  return builder.fail(fmt::format("the header says {}, so {} lines must follow it, but {} do.",
                                  to_string(*header), promised, filled.size() - 1));
}

}  // namespace gridsieve
