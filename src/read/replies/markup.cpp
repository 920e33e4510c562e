#include "read/replies/markup.hpp"

#include <utility>
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// Takes a character off the text. Typographic spaces and East Asian punctuation become ASCII.
char take_plain_character(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, char>, 11> plain{{{"\u00A0", ' '},
                                                                            {"\u202F", ' '},
                                                                            {"\u3000", ' '},
                                                                            {"。", ' '},
                                                                            {"！", '!'},
                                                                            {"、", ','},
                                                                            {"，", ','},
                                                                            {"；", ';'},
                                                                            {"：", ':'},
                                                                            {"（", '('},
                                                                            {"）", ')'}}};
  const char byte = text[0];
  if (contains("\xC2\xE2\xE3\xEF", byte)) {
    const std::string_view first = text.substr(0, 3);
    if (first >= "\u2000" && first <= "\u200A" && first.size() == 3 && take_start(text, first))
      return ' ';
    for (const auto& [odd, ascii] : plain) {
      if (take_start(text, odd)) return ascii;
    }
  }
  text.remove_prefix(1);
  return byte;
}

class Unmarker {
 public:
  Unmarker(std::string_view text, std::string& out, std::optional<int> width)
      : text_(text), out_(out), width_(width) {}

  void run() {
    while (!text_.empty()) {
      const char c = take_plain_character(text_);
      if (c == '\\') {
        take_escape();
      } else if (c == '<') {
        take_tag();
      } else if (c == '&' && is_aligning_) {
        out_ += ' ';
      } else if (c == '"' && std::exchange(in_string_of_rows_, false)) {
        out_ += '\n';
      } else if (c != '*' || !take_bold_mark()) {
        out_ += c;
      }
    }
  }

 private:
  // A row such as **..** is cells, but for the bold one that is blanks from end to end.
  [[nodiscard]] bool is_bold(std::string_view inside) const {
    if (inside.empty() || is_space(inside[0]) || is_space(inside.back())) return false;
    if (contains(inside, ' ')) return true;
    if (!has_only(inside, ".-_*/,")) return true;
    return std::ssize(inside) == width_ && !contains(inside, '/') && !contains(inside, '*');
  }

  // Whether the star that has just been taken is in a row of stars and empty cells that is as wide
  // as the puzzle. One bold x among spaced cells is no such row.
  [[nodiscard]] bool is_in_a_whole_row() const {
    constexpr std::string_view cells = "*.-_x□·⬜";
    constexpr std::size_t longest = 3 * 64;
    const std::string_view near =
        std::string_view(out_).substr(out_.size() - std::min(out_.size(), longest));
    const std::string_view before = near.substr(near.find_last_not_of(cells) + 1);
    const std::string_view after =
        text_.substr(0, text_.substr(0, longest).find_first_not_of(cells));
    if (before.empty() && after == "*x**" && (near.ends_with(' ') || text_.starts_with("*x** ")))
      return false;
    const auto starts_a_character = [](char c) { return (c & 0xC0) != 0x80; };
    return std::ranges::count_if(before, starts_a_character) + 1 +
               std::ranges::count_if(after, starts_a_character) ==
           width_;
  }

  // The first of its two stars has been taken.
  bool take_bold_mark() {
    constexpr std::size_t longest = 400;
    if (!text_.starts_with('*')) return false;
    if (width_ && text_.data() != bold_end_) {
      const std::string_view line =
          text_.substr(1, longest).substr(0, text_.substr(1, longest).find('\n'));
      const std::size_t close = line.find("**");
      const bool is_in_row = !out_.empty() && contains(".-_*/", out_.back());
      const std::string_view after = close == npos ? "" : line.substr(close + 2, 1);
      if (close == npos || is_in_row || (!after.empty() && contains("*/-_", after[0])) ||
          !is_bold(line.substr(0, close)) || is_in_a_whole_row())
        return false;
      bold_end_ = &line[close + 1];
    }
    text_.remove_prefix(1);
    return true;
  }

  void skip_argument() {
    constexpr std::size_t longest = 140;
    const std::size_t close = text_.starts_with('{') ? text_.substr(0, longest).find('}') : npos;
    if (close != npos) text_.remove_prefix(close + 1);
  }

  // Without a letter it is no tag, but cells in angle brackets.
  void take_tag() {
    static constexpr CharacterSet ends_tag("<> \t\r\n");
    const std::string_view name(text_.begin(), std::ranges::find_if(text_, ends_tag));
    if (name.empty() || !text_.substr(name.size()).starts_with('>')) {
      out_ += '<';
      return;
    }
    text_.remove_prefix(name.size() + 1);
    out_ += '\n';
    if (std::ranges::none_of(name, [](char c) { return is_letter(c) || (c & 0x80) != 0; }))
      out_.append(name) += '\n';
  }

  void skip_space() {
    text_.remove_prefix(std::min(text_.find_first_not_of(" \t\r\n"), text_.size()));
  }

  // The quote that opened the string is not part of its first row.
  void break_string() {
    const std::size_t start = out_.find_last_of("\"\n");
    if (start != npos) out_[start] = '\n';
    out_ += '\n';
    in_string_of_rows_ = true;
  }

  void take_escape() {
    const std::string_view name(text_.begin(), std::ranges::find_if_not(text_, is_letter));
    if (name.starts_with('n') && name != "newline" && name != "neq") {
      text_.remove_prefix(1);
      return break_string();
    }
    text_.remove_prefix(name.size());
    if (name == "begin" || name == "end") {
      const auto is_next = [&](std::string_view start) { return text_.starts_with(start); };
      is_aligning_ = name == "begin" && (is_next("{align") || is_next("{split"));
      skip_argument();
      if (name == "begin") skip_argument();
      out_ += "\n```\n";
    } else if (name == "color" || name == "textcolor") {
      skip_argument();
    } else if (name == "blacksquare" || name == "square") {
      out_ += name == "square" ? "□" : "■";
    } else if (name == "hline") {
      skip_space();
    } else if (name == "newline" || (name.empty() && take_start(text_, "\\"))) {
      out_ += '\n';
      skip_space();
    } else if (name.empty() && !text_.empty() && contains("[](),;", text_[0])) {
      text_.remove_prefix(1);
      out_ += ' ';
    }
  }

  std::string_view text_;
  std::string& out_;
  std::optional<int> width_;
  const char* bold_end_ = nullptr;  // the last star of the bold text that is open
  bool in_string_of_rows_ = false;
  bool is_aligning_ = false;  // an & only lines the rows up, and parts no cells
};

}  // namespace

std::string_view without_markup(std::string_view text, std::string& storage,
                                std::optional<int> width) {
  // Without a branch, so that it is done in vectors.
  std::uint8_t has_any = 0;
  for (const char c : text) {
    const auto is = [&](char mark) { return static_cast<std::uint8_t>(c == mark); };
    has_any |= is('\\') | is('*') | is('<') | static_cast<std::uint8_t>(c & 0x80);
  }
  if (has_any == 0) return text;
  storage.clear();
  Unmarker(text, storage, width).run();
  return storage;
}

}  // namespace gridsieve
