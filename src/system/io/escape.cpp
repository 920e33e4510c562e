#include "system/io/escape.hpp"

#include <fmt/format.h>

#include "system/io/text.hpp"

namespace gridsieve {
namespace {

unsigned byte_at(std::string_view text, std::size_t at) {
  return static_cast<unsigned char>(text[at]);
}

char32_t code_point(std::string_view character) {
  if (character.size() == 1) return byte_at(character, 0);
  char32_t point = byte_at(character, 0) & 0x7FU >> character.size();
  for (std::size_t i = 1; i < character.size(); ++i)
    point = point << 6 | (byte_at(character, i) & 0x3FU);
  return point;
}

// Controls, and the marks that hide, break or reorder a line.
bool is_unprintable(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point < 0xA0) || point == 0x200B || point == 0x200E ||
         point == 0x200F || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069) || point == 0xFEFF || point == 0xFFFE ||
         point == 0xFFFF;
}

// Calls `use(bytes, well_formed)` for each character, and for each byte that is not part of one.
template <class Use>
void for_each_character(std::string_view text, Use use) {
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    use(text.substr(0, std::max<std::size_t>(length, 1)), length != 0);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const unsigned lead = byte_at(text, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte_at(text, i) & 0xC0U) != 0x80) return 0;
  }
  const char32_t point = code_point(text.substr(0, length));
  const bool overlong = (length == 3 && point < 0x800) || (length == 4 && point < 0x10000);
  return overlong || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF) ? 0 : length;
}

std::string for_terminal(std::string_view text) {
  std::string out;
  for_each_character(text, [&](std::string_view character, bool well_formed) {
    if (well_formed && !is_unprintable(code_point(character))) {
      out += character;
      return;
    }
    for (std::size_t i = 0; i < character.size(); ++i)
      out += fmt::format("\\x{:02x}", byte_at(character, i));
  });
  return out;
}

std::string in_quotes(std::string_view text, std::size_t longest) {
  return fmt::format("'{}{}'", for_terminal(shortened(text, longest)),
                     text.size() > longest ? "..." : "");
}

void append_json_string(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  const std::string_view plain(text.begin(), std::ranges::find_if_not(text, is_plain));
  (out += '"') += plain;
  for_each_character(text.substr(plain.size()), [&](std::string_view character, bool well_formed) {
    const char32_t point = well_formed ? code_point(character) : U'\uFFFD';
    if (!well_formed || is_unprintable(point)) {
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
      return;
    }
    if (point == '"' || point == '\\') out += '\\';
    out += character;
  });
  out += '"';
}

std::string as_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return std::string(text);
  std::string mended;
  for_each_character(text, [&](std::string_view character, bool well_formed) {
    mended += well_formed ? character : "\uFFFD";
  });
  return mended;
}

std::string for_xml(std::string_view text) {
  std::string out;
  for (const char byte : for_terminal(text)) {
    switch (byte) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += byte;
    }
  }
  return out;
}

bool reads_as_formula(std::string_view text) {
  while (text.starts_with('\'') || text.starts_with(' ')) text.remove_prefix(1);
  return !text.empty() && contains("=+-@\t\r", text[0]);
}

void append_csv_field(std::string& out, std::string_view text) {
  static constexpr CharacterSet needs_quotes("\",;\t\r\n ");
  const bool quote = std::ranges::any_of(text, needs_quotes);
  if (quote) out += '"';
  if (reads_as_formula(text)) out += '\'';
  for (; quote && contains(text, '"'); out += "\"\"") out += take_until(text, '"');
  out += text;
  if (quote) out += '"';
}

}  // namespace gridsieve
