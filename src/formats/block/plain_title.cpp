#include "formats/block/plain_title.hpp"

#include "io/text.hpp"

namespace gridsieve {
namespace {

// What a byte is. Separators are counted above the others.
enum TitleByte : std::uint32_t {
  in_title_odd = 1,     // may draw, quote or bracket a row, or be a byte order mark
  in_title_cell = 2,    // or a slash between cells
  in_title_letter = 4,  // or a part of one
  in_title_hash = 8,    // starts a comment, if a letter follows
  in_title_wordy = 16,  // a letter that is in no cell, no word for a blank, and no size
  in_title_separator = 1U << 16
};

}  // namespace

PlainTitles::PlainTitles(const ReadOptions& options) {
  for (std::size_t byte = 0; byte < sorts_.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    const bool is_cell = options.alphabet.is_cell(c) || c == '/';
    const bool is_alphabetic = is_letter(c) || byte >= 0x80;
    const bool is_wordy = is_alphabetic && !is_cell && !contains("nuloeax\xC3\x97", to_lower(c));
    sorts_[byte] = (contains("|[\xE2\xEF\r", c) ? in_title_odd : 0U) |
                   (is_cell ? in_title_cell : 0U) | (is_alphabetic ? in_title_letter : 0U) |
                   (c == '#' ? in_title_hash : 0U) | (is_wordy ? in_title_wordy : 0U) |
                   (is_separator(c) ? in_title_separator : 0U);
  }
}

bool PlainTitles::is_title(std::string_view line, int width_above, int width_below) const {
  constexpr std::size_t longest = 200;
  constexpr int stretch = 8;  // of cells, which no title has
  const auto is_outer = [](char c) { return is_separator(c) || c == '"' || c == '\''; };
  if (line.empty() || line.size() > longest || is_outer(line[0]) || is_separator(line.back()))
    return false;
  std::uint32_t all = 0;
  std::uint32_t sum = 0;
  std::uint32_t last = 0;
  std::uint32_t words = 0;
  std::uint32_t comments = 0;
  std::uint32_t runs = 0;
  std::uint32_t run = 0;
  for (const char c : line) {
    const std::uint32_t sort = sorts_[static_cast<unsigned char>(c)];
    comments |= all & sort << 1;
    all |= sort;
    sum += sort;
    words |= (sort & last << 2) | (last & sort << 2);
    run = (run + 1) * (sort / in_title_cell % 2);
    runs |= run;
    last = sort;
  }
  static_assert(in_title_letter << 1 == in_title_hash && in_title_letter << 2 == in_title_wordy);
  const auto most_fields = static_cast<int>(sum / in_title_separator) + 1;
  const auto differs_from = [&](int width) {
    return most_fields == 1 ? std::ssize(line) != width && count_characters(line) == line.size()
                            : width == 0 || most_fields < width;
  };
  return (all & in_title_odd) == 0 && (comments & in_title_hash) == 0 &&
         (words & in_title_wordy) != 0 && runs < stretch && most_fields < stretch &&
         differs_from(width_above) && differs_from(width_below);
}

}  // namespace gridsieve
