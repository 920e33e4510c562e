#include "grid/symmetry.hpp"

#include "grid/random.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve {
namespace {

using reference::Cells;

Board board_of(const Cells& cells, Kind kind) {
  std::vector<std::uint64_t> ones;
  std::vector<std::uint64_t> givens;
  reference::append_masks(cells, "1", ones);
  reference::append_masks(cells, kind == Kind::nurikabe ? "23" : "01", givens);
  Board board{{static_cast<int>(cells.size()), static_cast<int>(cells[0].size())}};
  std::copy(ones.begin(), ones.end(), board.ones.begin());
  std::copy(givens.begin(), givens.end(), board.givens.begin());
  for (const char cell : reference::join(cells, "")) {
    if (cell >= '2') board.clues.push_back(static_cast<std::uint16_t>(cell - '0'));
  }
  return board;
}

std::set<Cells> images_of(Cells cells, Kind kind) {
  std::set<Cells> images;
  for (int turn = 0; turn < 4; ++turn) {
    for (Cells image : {cells, reference::transpose(cells)}) {
      if (kind != Kind::path || turn % 2 == 0) images.insert(image);
      for (std::string& row : image) {
        for (char& cell : row) cell = cell == '.' ? cell : static_cast<char>(cell ^ 1);
      }
      if (kind == Kind::binario) images.insert(image);
    }
    std::reverse(cells.begin(), cells.end());
    cells = reference::transpose(cells);
  }
  return images;
}

std::string form_of(const Cells& cells, Kind kind, bool up_to_symmetry) {
  std::string form;
  append_canonical_form(board_of(cells, kind), kind, up_to_symmetry, form);
  return form;
}

TEST(CanonicalForms, AreEqualExactlyForImagesOfOneBoard) {
  Random random(1);
  for (const auto& [kind, symbols] : {std::pair{Kind::binario, "01"},
                                      {Kind::binario, "01.."},
                                      {Kind::nurikabe, "1.23"},
                                      {Kind::path, "01"}}) {
    std::map<std::string, Cells> owners;
    for (const Size size :
         {Size{1, 3}, {2, 2}, {3, 2}, {3, 3}, {16, 16}, {14, 17}, {33, 6}, {64, 64}}) {
      for (int round = 0; round < (size.cells() < 10 ? 400 : 3); ++round) {
        Cells cells(size.rows, std::string(size.columns, ' '));
        for (std::string& row : cells) {
          for (char& cell : row)
            cell = symbols[random.below(static_cast<int>(std::string_view(symbols).size()))];
        }
        const std::set<Cells> images = images_of(cells, kind);
        const std::string form = form_of(cells, kind, true);
        ASSERT_EQ(owners.emplace(form, *images.begin()).first->second, *images.begin());
        for (const Cells& image : images) {
          ASSERT_EQ(form_of(image, kind, true), form);
          ASSERT_EQ(form_of(image, kind, false) == form_of(cells, kind, false), image == cells);
        }
      }
    }
  }
}

}  // namespace
}  // namespace gridsieve
