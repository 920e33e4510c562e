// A record as something to draw, in text or in SVG.
#pragma once

#include <string>
#include <vector>

#include "run/judging/kind_table.hpp"
#include "run/ops/kept_record.hpp"

namespace gridsieve {

struct Square {
  std::string text;
  bool dark = false;
  bool empty = false;  // a blank or a mark: its text only holds the place
  bool given = false;
  bool marked = false;
  std::string_view drawn;    // in SVG, in place of the text
  int region = 0;            // from 1
  std::string right, below;  // what lies on those edges
};

struct Panel {
  std::string caption;
  Size size;
  std::vector<Square> squares;  // in reading order
  // The numbers beside each line, or none at all.
  std::vector<std::string> beside_rows, beside_columns;
  // If so, those are left of and above the grid, and the lines' own numbers on the other sides.
  bool has_clues_first = false;

  // For each column, its numbers from the top. They all have as many, and are flush with the grid.
  [[nodiscard]] std::vector<std::vector<std::string_view>> stacked_numbers() const;
};

struct Picture {
  std::string heading;  // the place and the verdict
  std::string words;    // the fault, with its options still to be spelt
  bool valid = false;
  std::string marks_mean;
  std::vector<Panel> panels;  // none for a malformed record

  [[nodiscard]] bool has_givens() const {
    return !panels.empty() && std::ranges::any_of(panels[0].squares, [](const Square& square) {
      return square.given;
    });
  }
};

Picture picture_of(const KeptRecord& record, const JudgeOptions& options);

std::string draw_text(const Picture& picture, bool colour);
std::string draw_svg(const Picture& picture);

}  // namespace gridsieve
