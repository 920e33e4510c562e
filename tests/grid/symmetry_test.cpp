#include "core/board/symmetry.hpp"

#include "core/board/random.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "kinds/path/kind.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve {
namespace {

using reference::Cells;

std::set<Cells> images_of(Cells cells, Kind kind) {
  std::set<Cells> images;
  for (int turn = 0; turn < 4; ++turn) {
    for (Cells image : {cells, reference::transpose(cells)}) {
      if (kind != path::kind || turn % 2 == 0) images.insert(image);
      for (std::string& row : image) {
        for (char& cell : row) cell = cell == '.' ? cell : static_cast<char>(cell ^ 1);
      }
      if (kind == binario::kind) images.insert(image);
    }
    std::reverse(cells.begin(), cells.end());
    cells = reference::transpose(cells);
  }
  return images;
}

// The forms of boards of one size, made in one batch.
std::vector<std::string> forms_of(const std::vector<Cells>& boards, Kind kind, bool up_to_symmetry,
                                  Isa isa) {
  const Size size{static_cast<int>(boards[0].size()), static_cast<int>(boards[0][0].size())};
  CanonicalForms forms(up_to_symmetry, isa);
  with_line_type(size, [&]<class Row>(Row) {
    std::vector<Row> ones;
    std::vector<Row> givens;
    std::vector<Board> whole;
    bool is_all_given = kind != nurikabe::kind;
    for (const Cells& board : boards) {
      reference::append_masks(board, "1", ones);
      reference::append_masks(board, kind == nurikabe::kind ? "23" : "01", givens);
      std::copy_n(givens.end() - size.rows, size.rows,
                  whole.emplace_back(Board{size}).clue_cells.begin());
      for (const char cell : reference::join(board, "")) {
        if (cell >= '2') whole.back().clues.push_back(static_cast<std::uint16_t>(cell - '0'));
        is_all_given &= cell != '.';
      }
    }
    forms.add<Row>({ones.data(), is_all_given ? nullptr : givens.data(), boards.size(), size}, kind,
                   [&](std::size_t index) -> const Board& { return whole[index]; });
  });
  std::vector<std::string> found(forms.size());
  for (std::size_t i = 0; i < found.size(); ++i) found[i] = forms[i];
  return found;
}

Cells random_cells(Size size, std::string_view symbols, Random& random) {
  Cells cells(size.rows, std::string(size.columns, ' '));
  for (std::string& row : cells) {
    for (char& cell : row) cell = symbols[random.below(static_cast<int>(symbols.size()))];
  }
  return cells;
}

using Forms = EveryBackEnd;

TEST_P(Forms, AreEqualExactlyForImagesOfOneBoard) {
  Random random(1);
  for (const auto& [kind, symbols] : {std::pair{binario::kind, "01"},
                                      {binario::kind, "01.."},
                                      {binario::kind, "01...................."},
                                      {nurikabe::kind, "1.23"},
                                      {nurikabe::kind, "23"},
                                      {path::kind, "01"}}) {
    std::map<std::string, Cells> owners;
    for (const Size size :
         {Size{1, 3}, {2, 2}, {3, 2}, {3, 3}, {16, 16}, {14, 17}, {33, 6}, {64, 64}}) {
      std::vector<Cells> boards(size.cells() < 10 ? 150 : size.rows <= 16 ? 33 : 3);
      for (Cells& cells : boards) cells = random_cells(size, symbols, random);
      const std::vector<std::string> forms = forms_of(boards, kind, true, isa());
      const std::vector<std::string> exact = forms_of(boards, kind, false, isa());
      for (std::size_t b = 0; b < boards.size(); ++b) {
        const std::set<Cells> images = images_of(boards[b], kind);
        ASSERT_EQ(owners.emplace(forms[b], *images.begin()).first->second, *images.begin());
        for (const Cells& image : images) {
          ASSERT_EQ(forms_of({image}, kind, true, isa())[0], forms[b]);
          ASSERT_EQ(forms_of({image}, kind, false, isa())[0] == exact[b], image == boards[b]);
        }
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, Forms, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
