#include <fmt/format.h>
#include <fmt/ranges.h>

#include "front/report/picture.hpp"

namespace gridsieve {
namespace {

// Colour only adds to the brackets and stars, so the picture reads the same without it.
struct Pen {
  bool colour;
  bool valid;

  [[nodiscard]] std::string paint(std::string_view code, const std::string& text) const {
    return colour && !code.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
  }
  [[nodiscard]] std::string_view mark() const { return valid ? "1;30;42" : "1;97;41"; }
};

void draw_panel(const Panel& panel, const Pen& pen, std::string& out) {
  constexpr std::string_view faint = "2";
  std::size_t width = 1;
  for (const Square& square : panel.squares) width = std::max(width, square.text.size());
  const auto any_has = [&](std::string Square::*edge) {
    return std::ranges::any_of(panel.squares,
                               [&](const Square& square) { return !(square.*edge).empty(); });
  };
  const std::size_t edge = any_has(&Square::right) || any_has(&Square::below) ? 1 : 0;
  const auto stacks = panel.stacked_numbers();
  for (const auto& stack : stacks) {
    for (const std::string_view number : stack) width = std::max(width, number.size());
  }
  std::size_t left = 2;
  for (const std::string& numbers : panel.beside_rows)
    left = panel.has_clues_first ? std::max(left, numbers.size()) : left;
  const auto end_line = [&] {
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  };
  if (!panel.caption.empty()) out += panel.caption + ":\n";
  const auto line_of = [&](auto text_at) {
    std::string line(left - 1, ' ');
    for (int c = 0; c < panel.size.columns; ++c)
      line += fmt::format("{:>{}}", text_at(c), width + 3 + (c > 0 ? edge : 0));
    return line;
  };
  const auto add_margin = [&](bool has_clues) {
    for (std::size_t i = 0; i < (!has_clues ? 1 : stacks.empty() ? 0 : stacks[0].size()); ++i) {
      out += has_clues ? line_of([&](int c) { return stacks[c][i]; })
                       : pen.paint(faint, line_of([](int c) { return c; }));
      end_line();
    }
  };
  add_margin(panel.has_clues_first);
  auto square = panel.squares.begin();
  for (int r = 0; r < panel.size.rows; ++r) {
    const std::string own_number = pen.paint(faint, fmt::format("{:>2}", r));
    out += panel.has_clues_first ? fmt::format("{:>{}}", panel.beside_rows[r], left) : own_number;
    out += ' ';
    for (int c = 0; c < panel.size.columns; ++c, ++square) {
      const std::string text =
          fmt::format("{}{}{}", square->given ? '[' : ' ', square->text, square->given ? "]" : "") +
          (square->marked ? "*" : "");
      const std::size_t indent = width - square->text.size();
      out.append(indent, ' ')
          .append(pen.paint(square->marked  ? pen.mark()
                            : square->given ? "1"
                                            : "",
                            text));
      out.append(width + 3 - indent - text.size(), ' ')
          .append(square->right.empty() ? std::string(edge, ' ') : square->right);
    }
    if (!panel.beside_rows.empty())
      out += panel.has_clues_first ? own_number : panel.beside_rows[r];
    end_line();
    if (edge == 0 || r + 1 == panel.size.rows) continue;
    out += line_of([&](int c) { return square[c - panel.size.columns].below; });
    end_line();
  }
  add_margin(!panel.has_clues_first);
}

}  // namespace

std::string draw_text(const Picture& picture, bool colour) {
  const Pen pen{colour, picture.valid};
  std::string out = pen.paint("1", picture.heading) + '\n';
  if (!picture.words.empty()) out += picture.words + '\n';
  for (const Panel& panel : picture.panels) draw_panel(panel, pen, out);
  std::vector<std::string> key;
  if (picture.has_givens()) key.emplace_back("[ ] given");
  if (!picture.marks_mean.empty())
    key.push_back(fmt::format("{} {}", pen.paint(pen.mark(), "*"), picture.marks_mean));
  if (!key.empty()) out += fmt::format("   {}\n", fmt::join(key, "   "));
  return out + '\n';
}

}  // namespace gridsieve
