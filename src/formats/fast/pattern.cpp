#include "formats/fast/pattern.hpp"

#include "grid/by_width.hpp"
#include "io/text.hpp"
#include "simd/dispatch.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t longest_record = 32 << 10;

void tile(std::string& bytes, std::size_t size) {
  while (bytes.size() < size) bytes.append(bytes, 0, size - bytes.size());
}

}  // namespace

bool Pattern::add_grid(std::string_view record, std::string_view grid, Size size,
                       const ReadOptions& options) {
  const Alphabet& alphabet = options.alphabet;
  std::vector<std::uint32_t> cells;
  cells.reserve(size.cells());
  GridLayout layout{.blank = '.'};
  for (const char& byte : grid) {
    const Symbol symbol = alphabet[byte];
    if (symbol == Symbol::none) continue;
    cells.push_back(static_cast<std::uint32_t>(&byte - record.data()));
    if (symbol == Symbol::blank) layout.blank = byte;
    if (symbol == Symbol::one) layout.one = byte;
    if (symbol == Symbol::zero) layout.one = alphabet.partner(byte);
  }
  const char zero = alphabet.partner(layout.one);
  if (std::ssize(cells) != size.cells() || alphabet[layout.one] != Symbol::one ||
      alphabet[zero] != Symbol::zero || (blanks_ && alphabet[layout.blank] != Symbol::blank) ||
      (options.has_comments() && contains(grid, '#'))) {
    return false;
  }
  layout.step = static_cast<int>(cells[1] - cells[0]);
  if (layout.step > 2) return false;

  const int per_row = line_bytes(size) / 2;
  for (int r = 0; r < size.rows; ++r) {
    const std::uint32_t* row = &cells[static_cast<std::size_t>(r) * size.columns];
    for (int c = 0; c < size.columns; ++c) {
      if (row[c] != row[0] + c * layout.step) return false;
      zero_[row[c]] = zero;
      one_[row[c]] = layout.one;
      blank_[row[c]] = layout.blank;
    }
    for (int first = 0; first < 16 * per_row; first += 16) {
      layout.offsets.push_back(first < size.columns ? row[first] : 0);
      layout.masks.push_back(static_cast<std::uint16_t>(low_bits(size.columns) >> first));
    }
  }
  layout.count = size.rows * per_row;
  layout.offsets.resize(layout.count + segment_group);
  layout.masks.resize(layout.count + segment_group);
  grids_.push_back(std::move(layout));
  return true;
}

std::optional<Pattern> Pattern::learn(std::string_view record,
                                      std::span<const std::string_view> grids, Size size,
                                      bool blanks, const ReadOptions& options) {
  // Narrower rows could turn into size headers, and a Nurikabe clue is more than a colour.
  if (options.general_reader_only || options.traits().has_clues || record.size() > longest_record ||
      std::min(size.rows, size.columns) < binario::min_side ||
      std::max(size.rows, size.columns) > max_side) {
    return std::nullopt;
  }
  Pattern pattern;
  pattern.kernels_ = &simd::pick<PatternKernels>(options.isa);
  pattern.length_ = record.size();
  pattern.last_ = record.back();
  pattern.blanks_ = blanks;
  pattern.zero_ = pattern.one_ = pattern.blank_ = record;
  for (const std::string_view grid : grids) {
    if (!pattern.add_grid(record, grid, size, options)) return std::nullopt;
  }
  pattern.period_ = (template_overhang + record.size() - 1) / record.size() * record.size();
  for (std::string* bytes : {&pattern.zero_, &pattern.one_, &pattern.blank_}) {
    tile(*bytes, pattern.period_ + template_overhang);
  }
  return pattern;
}

void Pattern::extract_ones(int grid, const char* text, std::size_t count, char* rows) const {
  kernels_->extract(grids_[grid].segments(), text, length_, count, grids_[grid].one, false, rows);
}

void Pattern::extract_givens(int grid, const char* text, std::size_t count, char* rows) const {
  kernels_->extract(grids_[grid].segments(), text, length_, count, grids_[grid].blank, true, rows);
}

}  // namespace gridsieve
