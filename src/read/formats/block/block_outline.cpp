#include "read/formats/block/block_outline.hpp"

#include <utility>
#include "read/formats/block/block_lines.hpp"
#include "read/formats/fast/fast_parser.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {
void TitleHoles::set_up(Watch& watch) {
  const Alphabet& alphabet = options_.alphabet;
  TitleBytes& bytes = watch.title_bytes;
  for (int byte = 0;
       byte < 256 && (watch.doubt == Doubt::title || watch.doubt == Doubt::lower_title); ++byte) {
    const auto c = static_cast<char>(byte);
    const auto add = [&](ByteSet& set, bool is_member) {
      set.rows[byte / 128][byte % 16] |= int{is_member} << byte / 16 % 8;
    };
    const bool is_high = byte >= high_byte;
    add(bytes.odd, c == '|' || (is_high && alphabet.has_long_symbol()));
    add(bytes.cells, alphabet.is_cell(c) || c == '/');
    add(bytes.letters, is_letter(c) || is_high);
    add(bytes.in_words_only, (is_letter(c) || is_high) && !alphabet.is_cell(c) &&
                                 !contains("nuloeax\xC3\x97", to_lower(c)));
    add(bytes.separators, is_separator(c));
  }
}

bool TitleHoles::passes_over(const HoleText& hole, FastParser& record) {
  const bool is_a_comment = hole.doubt == Doubt::comment;
  const std::string_view line(hole.begin - (is_a_comment ? 1 : 0), hole.end);
  if (const std::size_t hash = line.find('#'); hash != npos && options_.has_comments()) {
    const Sightings& sightings = record.sightings();
    if (!sightings.text_between_records ||
        (!sightings[Sight::record_in_comment] &&
         comment_holds_a_record(trim(line.substr(hash)), options_)))
      return false;
  }
  if (is_a_comment) return commented_row_width(line, options_) == 0;
  // It could make a row of the title above it.
  if (hole.doubt == Doubt::lower_title && looks_like_row(line, options_)) return false;
  const int above = record.width_above();
  const int below = record.shape().size.columns;
  const auto most = static_cast<int>(hole.items);
  const auto differs_from = [&](int width) {
    return width == 0 || most < width || (most == std::ssize(line) && most != width);
  };
  return (most > 0 && differs_from(above) && differs_from(below)) ||
         is_title_anywhere(line, above, below, options_);
}

std::optional<Outline> outline_of_block(const BlockExample& example, const ReadOptions& options) {
  const auto& [above, record, gap, grid, size] = example;
  // Rows with blank lines between them may go on behind the gap.
  if (std::cmp_not_equal(count_newlines(grid) + 1, size.rows)) return std::nullopt;
  Outline outline{.text = {above.data(), above.size() + record.size() + gap}};
  OutlineFacts& facts = outline.facts;
  facts.gap = static_cast<std::uint32_t>(gap);
  facts.ends_itself = gap > 0;
  facts.ends_previous = grid.data() != record.data();

  for (std::string_view rest = above; !rest.empty();) {
    const std::string_view line = line_at(rest, 0);
    const std::string_view title = content(line);
    const bool is_first = rest.size() == above.size();
    rest.remove_prefix(line.size());
    if (title.data() != line.data() || (is_first && title.empty())) return std::nullopt;
    if (title.empty()) continue;
    const bool is_a_comment = is_comment(title, options);
    if (trim(title).empty() || (is_a_comment && !title.starts_with('#'))) return std::nullopt;
    if (is_first) facts.ends_previous = !is_a_comment;
    if (is_a_comment) {
      outline.add(title.substr(1), {Hole::rest_of_line, Doubt::comment});
    } else {
      outline.add(title, {Hole::title, facts.titles++ == 0 ? Doubt::title : Doubt::lower_title});
    }
  }
  if (!above.empty()) outline.add(record.substr(0, 0), {Hole::record_start});
  outline.add(grid, {Hole::puzzle});
  return outline;
}

}  // namespace gridsieve
