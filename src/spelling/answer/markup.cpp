#include "spelling/answer/markup.hpp"

#include <utility>
#include "io/text.hpp"

namespace gridsieve {
namespace {

// The bytes of a no-break or a typographic space at the start of the text, or 0.
std::size_t odd_space_length(std::string_view text) {
  if (text.starts_with("\u00A0")) return 2;
  const std::string_view first = text.substr(0, 3);
  return (first >= "\u2000" && first <= "\u200A" && first.size() == 3) || first == "\u202F" ? 3 : 0;
}

class Unmarker {
 public:
  Unmarker(std::string_view text, std::string& out) : text_(text), out_(out) {}

  void run() {
    while (!text_.empty()) {
      const std::size_t space =
          text_[0] == '\xC2' || text_[0] == '\xE2' ? odd_space_length(text_) : 0;
      const char c = space > 0 ? ' ' : text_[0];
      text_.remove_prefix(std::max<std::size_t>(space, 1));
      if (c == '\\') {
        take_escape();
      } else if (c == '"' && std::exchange(in_string_of_rows_, false)) {
        out_ += '\n';
      } else if (c != '*' || !take_start(text_, "*")) {
        out_ += c;
      }
    }
  }

 private:
  void skip_argument() {
    constexpr std::size_t longest = 140;
    const std::size_t close = text_.starts_with('{') ? text_.substr(0, longest).find('}') : npos;
    if (close != npos) text_.remove_prefix(close + 1);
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
  bool in_string_of_rows_ = false;
};

}  // namespace

std::string_view without_markup(std::string_view text, std::string& storage) {
  if (std::ranges::none_of(std::string_view("\\*\xC2\xE2"),
                           [&](char c) { return contains(text, c); }))
    return text;
  storage.clear();
  Unmarker(text, storage).run();
  return storage;
}

}  // namespace gridsieve
