#pragma once

#include <list>
#include <map>
#include <memory>
#include "read/formats/fast/grid_layout.hpp"
#include "read/formats/fast/outline.hpp"

namespace gridsieve {

// What the records of an input look like, learnt from examples. It is a graph whose edges are fixed
// text and then a hole, and each way through it is a record:
//
//   { ─┬─ "puzzle": GRID ──────────────────┬─ , "solution": GRID ─┬─ }
//      └─ MEMBERS ─┬─ , "puzzle": GRID ────┤                      │
//                  ↺ MEMBERS               ↺ MEMBERS              ↺ MEMBERS
//
// A grid hole takes any of the layouts that it has seen. Every byte of a record is verified, and
// what fits is read by the general reader in just the same way.
class Pattern {
 public:
  explicit Pattern(const ReadOptions& options) : options_(options) {}
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;

  // The outline is that of `parsed`, or with null that of a skipped record. It may be refused.
  void learn(const Outline& outline, const ParsedRecord* parsed);
  // A grid in a field that is not judged. Its size has been learnt.
  void learn_other_grid(const GridExample& example, Written written);

  // Null while nothing is learnt.
  [[nodiscard]] const Edge* first_edge() const { return start_.first; }
  [[nodiscard]] const Edge* first_edge_of_skipped() const { return start_of_skipped_.first; }
  [[nodiscard]] const GridHole& other_grids(Written written) const {
    return other_grids_[static_cast<std::size_t>(written)];
  }
  [[nodiscard]] const std::vector<Size>& sizes() const { return sizes_; }
  [[nodiscard]] std::size_t longest_narrowed() const { return longest_narrowed_; }

 private:
  struct Node {
    Edge* first = nullptr;  // the longest fixed text is first
    std::vector<Edge*> incoming;
    std::size_t usual_keys = 0;
  };
  struct OwnedSpelling : Spelling {
    std::vector<LayoutNode*> table;
  };
  struct OwnedHole : GridHole {
    std::list<OwnedSpelling> spellings;
    std::vector<const LayoutNode*> table;
  };
  struct OwnedEdge : Edge {
    std::string text;
    Node* target;
  };

  OwnedEdge* edge_for(Node& node, std::string_view literal, HoleRule rule, Node* target);
  Node* node_for(const std::string& state);
  void add_usual_keys(Node& node, std::string_view before, const OwnedEdge& members,
                      const Outline& outline);
  void add_layout(OwnedHole& hole, GridLayout layout, std::uint32_t size_number);
  [[nodiscard]] std::uint32_t number_of(Size size) const;
  const Ending* add_ending(const OutlineFacts& facts, std::uint32_t title_lines,
                           std::uint32_t lines);

  const ReadOptions& options_;
  Node start_;
  Node start_of_skipped_;
  std::array<OwnedHole, static_cast<std::size_t>(Written::as_quoted_csv_field) + 1> other_grids_{};
  std::list<Node> nodes_;
  std::map<std::string, Node*> nodes_by_state_;
  std::list<OwnedEdge> edges_;
  std::map<std::string, OwnedHole> grid_holes_;  // by place
  std::list<std::pair<GridLayout, LayoutNode>> layouts_;
  std::list<Ending> endings_;
  std::list<OutlineFacts> facts_;
  std::vector<Size> sizes_;
  std::size_t longest_narrowed_ = 0;
  std::size_t bytes_ = 0;  // roughly, of all that has been learnt
};

}  // namespace gridsieve
