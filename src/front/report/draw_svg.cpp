#include <fmt/format.h>
#include <fmt/ranges.h>

#include "front/report/picture.hpp"
#include "system/io/escape.hpp"
#include "system/io/text.hpp"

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

std::string text_at(int x, int y, std::string_view style, std::string_view text) {
  return fmt::format(R"(<text x="{}" y="{}" {}>{}</text>)"
                     "\n",
                     x, y, style, for_xml(text));
}

std::string_view mark_colour(const Picture& picture) {
  return picture.valid ? "#16a34a" : "#dc2626";
}

// Neighbours in the order of regions get hues that are far apart.
std::string tint_of(int region) { return fmt::format("hsl({},70%,86%)", region * 137 % 360); }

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

// The most numbers that a column has. They are drawn one below another.
int most_numbers(const Panel& panel) {
  int most = 0;
  for (const std::string& numbers : panel.beside_columns)
    most = std::max(most, 1 + static_cast<int>(std::ranges::count(numbers, ',')));
  return most;
}

void draw_tile(const Square& square, int x, int y, const Picture& picture, std::string& out) {
  const std::string_view dark = !square.marked ? "#334155" : picture.valid ? "#15803d" : "#b91c1c";
  const std::string_view light = !square.marked ? "#ffffff" : picture.valid ? "#bbf7d0" : "#fecaca";
  const std::string tint = square.region > 0 ? tint_of(square.region) : "";
  const std::string_view ink = square.dark ? "#ffffff" : "#0f172a";
  out +=
      fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}" stroke="#94a3b8"/>)"
                  "\n",
                  x, y, tile,
                  square.dark                           ? dark
                  : square.region > 0 && !square.marked ? std::string_view(tint)
                                                        : light);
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

// With its row and column numbers, whose corner is at (left, top).
void draw_panel(const Panel& panel, int left, int top, const Picture& picture, std::string& out) {
  constexpr std::string_view number_style = R"(text-anchor="middle" font-size="11" fill="#64748b")";
  const int x = left + line_height;
  const int y = top + line_height;
  if (!panel.caption.empty()) out += text_at(x, top, R"(font-size="13")", panel.caption);
  for (int c = 0; c < panel.size.columns; ++c)
    out += text_at(x + c * tile + tile / 2, y - 6, number_style, std::to_string(c));
  auto square = panel.squares.begin();
  for (int r = 0; r < panel.size.rows; ++r) {
    out += text_at(left + 9, y + r * tile + tile / 2 + 4, number_style, std::to_string(r));
    for (int c = 0; c < panel.size.columns; ++c)
      draw_tile(*square++, x + c * tile, y + r * tile, picture, out);
  }
  draw_borders(panel, x, y, out);
  const auto label = [&](int centre_x, int centre_y, std::string_view text) {
    if (!text.empty())
      out += text_at(centre_x, centre_y + 5, R"(text-anchor="middle" font-size="14")", text);
  };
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
  for (int r = 0; r < std::ssize(panel.beside_rows); ++r)
    label(x + panel.size.columns * tile + room_for(panel.beside_rows) / 2, y + r * tile + tile / 2,
          panel.beside_rows[r]);
  for (int c = 0; c < std::ssize(panel.beside_columns); ++c) {
    int below = y + panel.size.rows * tile + line_height / 2;
    for (std::string_view rest = panel.beside_columns[c]; !rest.empty(); below += number_height)
      label(x + c * tile + tile / 2, below, take_until(rest, ','));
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
    for (const Panel& panel : picture.panels) {
      draw_panel(panel, right, y, picture, body);
      right += line_height + panel.size.columns * tile + room_for(panel.beside_rows) + margin;
    }
    y += line_height + picture.panels[0].size.rows * tile;
    y += most_numbers(picture.panels[0]) * number_height;
  }
  std::vector<std::string> key;
  if (picture.has_givens()) key.emplace_back("ringed: given");
  if (!picture.marks_mean.empty()) key.push_back("outlined: " + picture.marks_mean);
  if (!key.empty())
    body += text_at(margin + line_height, y += line_height, R"(font-size="12" fill="#64748b")",
                    fmt::format("{}", fmt::join(key, "; ")));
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
