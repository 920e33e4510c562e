#pragma once

#include <deque>
#include <map>
#include "formats/fast/grid_layout.hpp"
#include "formats/fast/holes.hpp"

namespace gridsieve {

// What the records of an input look like, learnt from examples. It is a graph whose edges are fixed
// text and then a hole, and each way through it is a record:
//
//   {"id": NUMBER ─┬─ , "puzzle": GRID ─── , "level": STRING ─┬─ }
//                  └─ , "level": STRING ── , "puzzle": GRID ──┘
//
// A grid hole takes any of the layouts that it has seen. Every byte of a record is verified, and
// what fits is read by the general reader in just the same way.
class Pattern {
 public:
  // The facts of an outline, and the line ends in its fixed text.
  struct Ending {
    OutlineFacts facts;
    std::uint32_t title_lines = 0;
    std::uint32_t lines = 0;

    bool has_sightings = false;
  };

  struct Grid {
    const GridLayout* layout = nullptr;
    const char* start = nullptr;  // in the text
    const char* cells = nullptr;  // the same, or narrowed
    Fit fit = Fit::no;
    Buffer narrowed;
  };

  struct Match {
    const char* start = nullptr;
    const char* record_start = nullptr;  // below any title
    const char* end = nullptr;           // behind any gap
    const Ending* ending = nullptr;
    std::uint32_t lines = 0;
    bool is_only_grids = false;  // it has no hole but the puzzle and the solution
    Shape shape;
    Id id;
    std::array<Grid, 3> grids;  // the puzzle, the solution, and the last that was ignored
  };

  explicit Pattern(const ReadOptions& options);

  [[nodiscard]] bool empty() const { return nodes_[0].empty(); }

  // The outline is that of `parsed`. It may be refused. Matches made before this are void.
  void learn(const Outline& outline, const ParsedRecord& parsed);

  bool match(const char* text, const char* end, Match& found) const;

 private:
  // Layouts that have the same stop, by its offset. Where several share one, the longest is first.
  struct Spelling {
    WideCell wide;
    std::size_t search_from;
    char stop;
    std::vector<std::vector<const GridLayout*>> by_stop_offset;
  };
  using GridHole = std::vector<Spelling>;

  struct Edge {
    [[nodiscard]] bool starts(const char* text, const char* end) const;

    std::array<std::uint64_t, 2> head{};  // the first bytes of `literal`
    std::array<std::uint64_t, 2> head_mask{};
    std::string literal;
    HoleRule rule;
    std::size_t next = 0;
    GridHole* grids = nullptr;
    const Ending* ending = nullptr;
  };
  using Node = std::vector<Edge>;  // the longest literal is first

  Edge* edge_for(std::size_t node, std::string_view literal, HoleRule rule,
                 const std::string& state);
  void add_layout(GridHole& hole, GridLayout layout);
  const char* match_grid(const GridHole& hole, const char* text, const char* end,
                         Grid& found) const;
  const char* match_wide_grid(const Spelling& spelling, const char* text, const char* end,
                              Grid& found) const;
  bool settle_shape(Match& found) const;

  const ReadOptions& options_;
  const PatternKernels& kernels_;
  std::vector<Node> nodes_{1};
  std::map<std::string, std::size_t> nodes_by_state_;
  std::map<std::string, GridHole> grid_holes_;  // by place
  std::deque<GridLayout> layouts_;
  std::deque<Ending> endings_;
  std::size_t bytes_ = 0;  // roughly, of all that has been learnt
};

}  // namespace gridsieve
