#include "read/formats/fast/grid_layout.hpp"

#include <utility>
#include "core/simd/dispatch.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// The cells of an example.
struct GridLayout::Cells {
  std::string text;  // narrowed
  std::vector<std::uint32_t> offsets;
  // The symbols that were seen. In JSON, for one, the others might not be allowed in their place.
  std::optional<char> zero, one, blank;
  bool has_clue = false;
};

namespace {

constexpr std::size_t longest_text = 64 << 10;

bool is_narrowed(char c) { return static_cast<std::uint8_t>(c) > high_byte; }

// The others could start a word, a size, a comment or a formula.
bool is_harmless_symbol(char c, const ReadOptions& options) {
  if (is_digit(c)) return c <= '3';
  if (c == '#') return contains(options.codec().marks, c);
  return is_narrowed(c) || contains("._-?*", c) || (is_letter(c) && to_lower(c) != 'n');
}

// The cell is narrowed.
CellValue cell_spelt(char cell, const WideSpelling& spelling, const ReadOptions& options) {
  const auto byte = static_cast<std::uint8_t>(cell);
  if (is_narrowed(cell) && spelling.cells.word_count > 0)
    return {spelling.symbols.at(narrowed_word - byte)};
  const Symbol symbol = is_narrowed(cell) ? Symbol::clue : options.alphabet[cell];
  const int clue = byte - (is_narrowed(cell) ? high_byte : '0');
  return {symbol, static_cast<std::uint16_t>(symbol == Symbol::clue ? clue : 0)};
}

// A grid of nothing but numbers can be read in other ways: as `classic`, or a row as one clue.
bool could_be_other_numbers(std::string_view text, std::span<const std::uint32_t> offsets,
                            Size size, char blank) {
  if (is_digit(blank) && !contains(text, '[') && text.find_first_of(" \t\r\n\\") != npos)
    return true;
  if (offsets[1] - offsets[0] > 1) return false;
  for (std::size_t first = 0; first < offsets.size(); first += size.columns) {
    const std::size_t begin = offsets[first];
    const std::size_t end = begin + size.columns;
    if ((begin > 0 && contains(" \t,;|", text[begin - 1])) ||
        (end < text.size() && contains(" \t,;|", text[end])))
      return true;
  }
  return false;
}

// In a list, a packed row without quotes is a number, which may not start with a zero.
bool has_bare_rows(std::string_view text, std::span<const std::uint32_t> offsets, Size size) {
  if (offsets[1] - offsets[0] > 1 || !contains(text, '[')) return false;
  for (std::size_t first = 0; first < offsets.size(); first += size.columns) {
    if (offsets[first] == 0 || !contains("\"'", text[offsets[first] - 1])) return true;
  }
  return false;
}

}  // namespace

// A template tells a finished grid by a mark where there are clues, and otherwise by its blanks. It
// knows only the usual clues.
std::optional<Layers> layers_of(const ReadOptions& options) {
  const Kind kind = options.kind;
  if (options.general_reader_only || kind->finished == Finished::never) return std::nullopt;
  if (!kind->parts.empty())
    return kind->has_signs() ? std::optional(Layers::colours_and_edges) : std::nullopt;
  if (kind->finished == Finished::without_blank) return Layers::colours;
  return options.alphabet.is_custom() ? std::nullopt : std::optional(Layers::clues);
}

GridLayout::GridLayout(Isa isa) : kernels_(&simd::pick<PatternKernels>(isa)) {}

// A part may be smaller than the grid, and fills as many masks all the same.
bool GridLayout::add_segments(std::span<const std::uint32_t> offsets, Size cells, int step) {
  const int per_row = line_bytes(size) / 2;
  segment_count_ = size.rows * per_row;
  const std::size_t end = offsets_.size() + segment_count_ + segment_group;
  for (int r = 0; r < cells.rows; ++r) {
    const std::uint32_t* row = &offsets[static_cast<std::size_t>(r) * cells.columns];
    for (int c = 0; c < cells.columns; ++c) {
      if (row[c] != row[0] + c * step) return false;
    }
    for (int first = 0; first < 16 * per_row; first += 16) {
      offsets_.push_back(first < cells.columns ? row[first] : 0);
      masks_.push_back(static_cast<std::uint16_t>(low_bits(cells.columns) >> first));
    }
  }
  offsets_.resize(end);
  masks_.resize(end);
  return true;
}

// In the templates, = is the zero of a sign, x its one, and a dot its blank.
bool GridLayout::lay_out_parts(const Cells& cells, std::span<const Part> parts) {
  if (cells_length_ == length) return true;
  edge_parts = static_cast<int>(parts.size());
  const Codec& codec = parts[0].codec;
  different_ = codec.colours[1];
  no_sign_ = codec.blanks[0];
  if (!has_blanks_) blanks_ = zeros_;
  std::vector<std::uint32_t> offsets;
  for (std::size_t at = cells_length_; at < length; ++at) {
    if (contains(":/\\\"", cells.text[at])) continue;
    if (cells.text[at] != no_sign_ && !contains(codec.colours, cells.text[at])) return false;
    offsets.push_back(static_cast<std::uint32_t>(at));
    zeros_[at] = codec.colours[0];
    ones_[at] = different_;
    blanks_[at] = no_sign_;
  }
  const Size right{size.rows, size.columns - 1};
  const Size down{size.rows - 1, size.columns};
  return wide.longest == 0 && std::ssize(offsets) == right.cells() + down.cells() &&
         add_segments(offsets, right, 1) &&
         add_segments(std::span(offsets).subspan(right.cells()), down, 1);
}

bool GridLayout::lay_out_clues(const Cells& cells) {
  if (!cells.blank || (wide.longest > 0 && step_ == 1) ||
      could_be_other_numbers(cells.text, cells.offsets, size, *cells.blank))
    return false;
  const char least_wide_clue = static_cast<char>(wide.longest > 0 ? high_byte + 1 : narrowed_word);
  least_clues_.assign(length + template_overhang, '\0');
  for (const std::uint32_t offset : cells.offsets)
    least_clues_[offset] = cells.has_clue ? least_wide_clue : '\0';
  return true;
}

bool GridLayout::lay_out(const Cells& cells) {
  length = cells.text.size();

  step_ = static_cast<int>(cells.offsets[1] - cells.offsets[0]);
  if (step_ > longest_step) return false;
  // A symbol that was not seen gets a byte that no cell which fits can be.
  one_ = cells.one.value_or('\x7F');
  blank_ = cells.blank.value_or('\x7F');
  const auto filled_with = [&](std::string text, std::optional<char> cell) {
    for (const std::uint32_t offset : cells.offsets) text[offset] = cell.value_or('\0');
    return cell ? text.append(template_overhang, '\0') : std::string();
  };
  zeros_ = filled_with(cells.text, cells.zero);
  ones_ = filled_with(cells.text, cells.one);
  blanks_ = filled_with(cells.text, cells.blank);
  has_blanks_ = cells.blank.has_value();
  if (!add_segments(cells.offsets, size, step_)) return false;
  shuffles_.fill(high_byte);
  for (int c = 0; c < std::min(size.columns, 16); ++c) {
    loads_ = c * step_ / 16 + 1;
    shuffles_[16 * (loads_ - 1) + c] = static_cast<std::uint8_t>(c * step_ % 16);
  }
  return true;
}

bool GridLayout::choose_stop(const Cells& cells, char next_byte) {
  const std::string text = cells.text + next_byte;
  search_from = cells.offsets[0];
  auto next_cell = cells.offsets.begin() + size.columns;
  std::array<bool, 256> seen{};
  for (const WideWord& word : wide.words) {
    for (const char letter : word.text) seen[static_cast<std::uint8_t>(letter)] = true;
  }
  for (std::size_t at = search_from; at < text.size(); ++at) {
    const bool is_cell = next_cell != cells.offsets.end() && *next_cell == at;
    next_cell += is_cell ? 1 : 0;
    if (std::exchange(seen[static_cast<std::uint8_t>(text[at])], true) || is_cell ||
        at <= cells.offsets[size.columns - 1])
      continue;
    stop = text[at];
    stop_offset = at;
    return true;
  }
  return false;
}

std::optional<GridLayout> GridLayout::learn(const GridExample& example,
                                            const ReadOptions& options) {
  const auto [rows, columns] = example.size;
  // An apostrophe means more than a quote, except within a list.
  if (example.text.size() > longest_text || std::min(rows, columns) < shortest_side ||
      std::max(rows, columns) > max_side ||
      (contains(example.text, '\'') && !(example.is_field && example.text.starts_with("\"["))))
    return std::nullopt;
  for (const WideSpelling& spelling : wide_spellings(example, options)) {
    if (GridLayout layout(options.isa); layout.learn_narrowed(example, spelling, options))
      return layout;
  }
  return std::nullopt;
}

bool GridLayout::learn_narrowed(const GridExample& example, const WideSpelling& spelling,
                                const ReadOptions& options) {
  const std::string_view text = example.text;

  size = example.size;
  wide = spelling.cells;
  Cells cells{std::string(text)};
  if (wide.longest > 0) {
    cells.text.resize(text.size() + write_slack);
    cells.text.resize(kernels_->narrow(text.data(), text.size(), wide, cells.text.data(), npos));
  }
  const auto is_not_ascii = [&](char c) {
    return (c & high_byte) != 0 && (wide.longest == 0 || !is_narrowed(c));
  };
  if (std::ranges::any_of(cells.text, is_not_ascii)) return false;

  cells_length_ =
      std::min(options.kind->parts.empty() ? npos : cells.text.find(':'), cells.text.size());
  for (std::size_t at = 0; at < cells_length_; ++at) {
    const char cell = cells.text[at];
    const Symbol symbol = cell_spelt(cell, spelling, options).symbol;
    // A letter or a hash among the separators is a comment. One behind a backslash is a line end.
    const bool is_escaped = at > 0 && cells.text[at - 1] == '\\';
    if (is_escaped ? symbol != Symbol::none || !contains("nrt\\\"/", cell)
                   : symbol == Symbol::none && (cell == '#' || is_digit(cell) || is_letter(cell)))
      return false;
    if (symbol == Symbol::none) continue;
    cells.offsets.push_back(static_cast<std::uint32_t>(at));
    if (symbol == Symbol::clue) {
      cells.has_clue = true;
      continue;
    }
    std::optional<char>& known = symbol == Symbol::zero  ? cells.zero
                                 : symbol == Symbol::one ? cells.one
                                                         : cells.blank;
    if (known.value_or(cell) != cell || !is_harmless_symbol(cell, options)) return false;
    known = cell;
  }
  if (std::ssize(cells.offsets) != size.cells() ||
      (example.is_field && has_bare_rows(cells.text, cells.offsets, size)))
    return false;
  bool is_as_read = true;
  if (auto offset = cells.offsets.begin(); example.board != nullptr) {
    for_each_cell(*example.board, [&](Cell, CellValue cell) {
      is_as_read &= cell == cell_spelt(cells.text[*offset++], spelling, options);
    });
  }
  return is_as_read && lay_out(cells) &&
         (layers_of(options) == Layers::clues ? lay_out_clues(cells) : cells.zero && cells.one) &&
         lay_out_parts(cells, options.kind->parts) &&
         choose_stop(cells, *(text.data() + text.size()));
}

LayoutNode GridLayout::node(std::uint32_t size_number) const {
  const auto or_null = [](const std::string& text) { return text.empty() ? nullptr : text.data(); };
  return {
      .bytes = {or_null(zeros_), or_null(ones_), or_null(blanks_), or_null(least_clues_), length},
      .segments = segments(),
      .line_ends = count_newlines(zeros_.empty() ? blanks_ : zeros_),
      .size_number = size_number,
      .columns = size.columns,
      .one = one_,
      .blank = blank_,
      .likely = has_blanks_ ? Fit::unfinished : Fit::finished,
      .cells_length = cells_length_,
      .edge_parts = edge_parts,
      .signs = {segments(std::min(edge_parts, 1)), segments(edge_parts)},
      .different = different_,
      .no_sign = no_sign_,
      .layout = this};
}

bool GridLayout::covers(const GridLayout& other) const {
  const auto allows = [](const std::string& own, const std::string& wanted) {
    return wanted.empty() || own == wanted;
  };
  return allows(zeros_, other.zeros_) && allows(ones_, other.ones_) &&
         allows(blanks_, other.blanks_) && least_clues_ == other.least_clues_;
}

}  // namespace gridsieve
