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
  for (const std::string& numbers : panel.beside_columns) width = std::max(width, numbers.size());
  const auto end_line = [&] {
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  };
  if (!panel.caption.empty()) out += panel.caption + ":\n";
  const auto line_of = [&](auto text_at) {
    std::string line = " ";
    for (int c = 0; c < panel.size.columns; ++c)
      line += fmt::format("{:>{}}", text_at(c), width + 3 + (c > 0 ? edge : 0));
    return line;
  };
  out += pen.paint(faint, line_of([](int c) { return c; }));
  end_line();
  auto square = panel.squares.begin();
  for (int r = 0; r < panel.size.rows; ++r) {
    out += pen.paint(faint, fmt::format("{:>2}", r)) + ' ';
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
    if (!panel.beside_rows.empty()) out += panel.beside_rows[r];
    end_line();
    if (edge == 0 || r + 1 == panel.size.rows) continue;
    out += line_of([&](int c) { return square[c - panel.size.columns].below; });
    end_line();
  }
  if (!panel.beside_columns.empty())
    out += line_of([&](int c) { return panel.beside_columns[c]; }) + '\n';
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
