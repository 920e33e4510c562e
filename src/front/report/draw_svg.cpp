#include <fmt/format.h>
#include <fmt/ranges.h>

#include "front/report/picture.hpp"
#include "front/report/tints.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr int tile = 32;  // the side of a cell
constexpr int margin = 16;
constexpr int line_height = 22;
constexpr int number_height = 17;
constexpr int letter_width = 9;  // generous, for any font of the heading's size

int room_for(std::span<const std::string> texts) {
  int room = 0;
  for (const std::string& text : texts)
    room = std::max(room, (static_cast<int>(text.size()) + 1) * letter_width);
  return room;
}

// Of a caption or a legend.
int small_width(std::string_view text) {
  return static_cast<int>(text.size()) * (letter_width - 2);
}

std::string text_at(int x, int y, std::string_view style, std::string_view text) {
  return fmt::format(R"(<text x="{}" y="{}" {}>{}</text>)"
                     "\n",
                     x, y, style, for_xml(text));
}

std::string_view mark_colour(const Picture& picture) {
  return picture.valid ? "#16a34a" : "#dc2626";
}

void draw_borders(const Panel& panel, int x, int y, std::string& out) {
  if (std::ranges::none_of(panel.squares, &Square::region)) return;
  const auto [rows, columns] = panel.size;
  std::string path =
      fmt::format("M{} {}h{}v{}h-{}z", x, y, columns * tile, rows * tile, columns * tile);
  for (int i = 0; i < panel.size.cells(); ++i) {
    const int right = x + (i % columns + 1) * tile;
    const int bottom = y + (i / columns + 1) * tile;
    const int own = panel.squares[i].region;
    if (i % columns + 1 < columns && panel.squares[i + 1].region != own)
      path += fmt::format("M{} {}v-{}", right, bottom, tile);
    if (i / columns + 1 < rows && panel.squares[i + columns].region != own)
      path += fmt::format("M{} {}h-{}", right, bottom, tile);
  }
  out += fmt::format(
      R"(<path d="{}" fill="none" stroke="#0f172a" stroke-width="2.5" stroke-linecap="square"/>)"
      "\n",
      path);
}

// What is around a panel's grid: the lines' own numbers on two sides, and any clues on the others.
struct Margins {
  explicit Margins(const Panel& panel) : stacks(panel.stacked_numbers()) {
    right = room_for(panel.beside_rows);
    bottom = stacks.empty() ? 0 : static_cast<int>(stacks[0].size()) * number_height;
    if (!panel.has_clues_first) return;
    std::swap(left, right);
    top = std::exchange(bottom, line_height) + line_height - number_height;
  }

  std::vector<std::vector<std::string_view>> stacks;
  int left = line_height;
  int top = line_height;
  int right;
  int bottom;
};

void draw_tile(const Square& square, std::string_view tint, int x, int y, const Picture& picture,
               std::string& out) {
  const std::string_view dark = !square.marked ? "#334155" : picture.valid ? "#15803d" : "#b91c1c";
  const std::string_view light = !square.marked ? "#ffffff" : picture.valid ? "#bbf7d0" : "#fecaca";
  const std::string_view ink = square.dark ? "#ffffff" : "#0f172a";
  out +=
      fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}" stroke="#94a3b8"/>)"
                  "\n",
                  x, y, tile,
                  square.dark    ? dark
                  : tint.empty() ? light
                                 : tint);
  if (square.given)
    out += fmt::format(R"(<circle cx="{}" cy="{}" r="12" fill="none" stroke="{}"/>)"
                       "\n",
                       x + tile / 2, y + tile / 2, ink);
  // An outline too, for readers who do not see the colour.
  if (square.marked) {
    out += fmt::format(
        R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="none" stroke="{3}" stroke-width="3"/>)"
        "\n",
        x + 2, y + 2, tile - 4, mark_colour(picture));
  }
  if (!square.drawn.empty()) {
    out +=
        text_at(x + tile / 2, y + tile / 2 + 7,
                fmt::format(R"(text-anchor="middle" font-size="21" fill="{}")", ink), square.drawn);
  }
  if (square.empty || !square.drawn.empty()) return;
  // The shade shows a mark on a number.
  const std::string text = square.text.substr(0, square.text.find('#'));
  out += text_at(
      x + tile / 2, y + tile / 2 + 5,
      fmt::format(R"(text-anchor="middle" font-size="{}" fill="{}"{})", text.size() > 2 ? 10 : 15,
                  ink, square.given ? R"( font-weight="bold")" : ""),
      text);
}

void draw_margins(const Panel& panel, const Margins& margins, int x, int y, std::string& out) {
  constexpr std::string_view number_style = R"(text-anchor="middle" font-size="11" fill="#64748b")";
  constexpr std::string_view clue_style = R"(text-anchor="middle" font-size="14")";
  const bool is_turned = panel.has_clues_first;
  const int right = x + panel.size.columns * tile;
  const int bottom = y + panel.size.rows * tile;
  for (int c = 0; c < panel.size.columns; ++c) {
    const int centre = x + c * tile + tile / 2;
    out += text_at(centre, is_turned ? bottom + 15 : y - 6, number_style, std::to_string(c));
    if (margins.stacks.empty()) continue;
    for (int below = is_turned ? y - margins.top : bottom;
         const std::string_view number : margins.stacks[c]) {
      below += number_height;
      if (!number.empty()) out += text_at(centre, below - 1, clue_style, number);
    }
  }
  for (int r = 0; r < panel.size.rows; ++r) {
    const int centre = y + r * tile + tile / 2;
    out += text_at(is_turned ? right + 13 : x - 13, centre + 4, number_style, std::to_string(r));
    if (panel.beside_rows.empty()) continue;
    std::string numbers = panel.beside_rows[r];
    std::ranges::replace(numbers, ',', ' ');
    out += is_turned ? text_at(x - 6, centre + 5,
                               R"(text-anchor="end" font-size="14" word-spacing="3")", numbers)
                     : text_at(right + margins.right / 2, centre + 5, clue_style, numbers);
  }
}

// With its margins, whose corner is at (left, top).
void draw_panel(const Panel& panel, int left, int top, const Picture& picture, std::string& out) {
  const Margins margins(panel);
  const int x = left + margins.left;
  const int y = top + margins.top;
  if (!panel.caption.empty())
    out += text_at(left + line_height, top, R"(font-size="13")", panel.caption);
  const std::vector<std::string_view> tints = tints_of_regions(panel);
  for (int i = 0; const Square& square : panel.squares) {
    draw_tile(square, tints[square.region], x + i % panel.size.columns * tile,
              y + i / panel.size.columns * tile, picture, out);
    ++i;
  }
  draw_borders(panel, x, y, out);
  draw_margins(panel, margins, x, y, out);
  const auto on_edge = [&](int centre_x, int centre_y, const std::string& text) {
    if (text.empty()) return;
    out += fmt::format(R"(<circle cx="{}" cy="{}" r="7" fill="#fde68a"/>)"
                       "\n",
                       centre_x, centre_y);
    out += text_at(centre_x, centre_y + 4, R"(text-anchor="middle" font-size="13")", text);
  };
  for (int i = 0; i < panel.size.cells(); ++i) {
    const int right = x + (i % panel.size.columns + 1) * tile;
    const int bottom = y + (i / panel.size.columns + 1) * tile;
    on_edge(right, bottom - tile / 2, panel.squares[i].right);
    on_edge(right - tile / 2, bottom, panel.squares[i].below);
  }
}

}  // namespace

std::string draw_svg(const Picture& picture) {
  int y = picture.heading.empty() ? 0 : margin + 12;
  std::string body =
      y == 0 ? "" : text_at(margin, y, R"(font-size="14" font-weight="bold")", picture.heading);
  if (!picture.words.empty())
    body +=
        text_at(margin, y += line_height,
                fmt::format(R"(font-size="14" fill="{}")", mark_colour(picture)), picture.words);
  int right = margin;
  if (!picture.panels.empty()) {
    y += picture.panels[0].caption.empty() ? 4 : line_height + 4;
    const Margins margins(picture.panels[0]);
    for (const Panel& panel : picture.panels) {
      draw_panel(panel, right, y, picture, body);
      right += std::max(margins.left + panel.size.columns * tile + margins.right,
                        line_height + small_width(panel.caption)) +
               margin;
    }
    y += margins.top + picture.panels[0].size.rows * tile + margins.bottom;
  }
  std::vector<std::string> key;
  if (picture.has_givens()) key.emplace_back("ringed: given");
  if (!picture.marks_mean.empty()) key.push_back("outlined: " + picture.marks_mean);
  if (const std::string legend = fmt::format("{}", fmt::join(key, "; ")); !legend.empty()) {
    body +=
        text_at(margin + line_height, y += line_height, R"(font-size="12" fill="#64748b")", legend);
    right = std::max(right, margin + line_height + small_width(legend));
  }
  const auto letters = static_cast<int>(std::max(picture.heading.size(), picture.words.size()));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" role="img">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="100%" height="100%" fill="#ffffff"/>)"
      "\n{3}</svg>\n",
      std::max(right, 2 * margin + letters * letter_width), y + margin, for_xml(picture.heading),
      body);
}

}  // namespace gridsieve
