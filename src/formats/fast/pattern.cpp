#include "formats/fast/pattern.hpp"

#include <utility>
#include "io/text.hpp"
#include "simd/dispatch.hpp"

namespace gridsieve {
namespace {

// Bounds the memory of a thread, and the time that a misfit takes.
constexpr std::size_t most_bytes = 512 << 10;
constexpr std::size_t most_edges_at_a_node = 32;
constexpr std::size_t most_choices = 6;  // of spellings at a hole, and of layouts at an offset
constexpr std::size_t most_free_holes = 48;

bool is_grid(Hole hole) {
  return hole == Hole::puzzle || hole == Hole::solution || hole == Hole::ignored_grid;
}
std::size_t grid_index(Hole hole) {
  return static_cast<std::size_t>(hole) - static_cast<std::size_t>(Hole::puzzle);
}

bool is_same(const WideCell& a, const WideCell& b) {
  return a.length == b.length && std::memcmp(a.word, b.word, sizeof(a.word)) == 0;
}

}  // namespace

Pattern::Pattern(const ReadOptions& options)
    : options_(options), kernels_(simd::pick<PatternKernels>(options.isa)) {}

Pattern::Edge* Pattern::edge_for(std::size_t node, std::string_view literal, HoleRule rule,
                                 const std::string& state) {
  const auto named = nodes_by_state_.find(state);
  for (Edge& edge : nodes_[node]) {
    // The same text cannot lead to two states.
    if (edge.literal == literal && edge.rule == rule)
      return state.empty() || (named != nodes_by_state_.end() && named->second == edge.next)
                 ? &edge
                 : nullptr;
  }
  if (nodes_[node].size() == most_edges_at_a_node) return nullptr;
  Edge edge{.literal = std::string(literal),
            .rule = rule,
            .next = named != nodes_by_state_.end() ? named->second : nodes_.size()};
  if (edge.next == nodes_.size()) nodes_.emplace_back();
  if (!state.empty()) nodes_by_state_.emplace(state, edge.next);
  const std::size_t in_head =
      literal.copy(reinterpret_cast<char*>(edge.head.data()), sizeof(edge.head));
  std::memset(edge.head_mask.data(), 0xFF, in_head);
  bytes_ += sizeof(Edge) + literal.size() + state.size();
  // A grid is tried before a hole that would take it as plain text.
  const auto goes_after = [&](const Edge& other) {
    return other.literal.size() != literal.size() ? other.literal.size() < literal.size()
                                                  : other.rule.hole > rule.hole;
  };
  Node& edges = nodes_[node];
  return &*edges.insert(std::find_if(edges.begin(), edges.end(), goes_after), std::move(edge));
}

void Pattern::add_layout(GridHole& hole, GridLayout layout) {
  auto spelling = std::find_if(hole.begin(), hole.end(), [&](const Spelling& each) {
    return each.stop == layout.stop && each.search_from == layout.search_from &&
           is_same(each.wide, layout.wide);
  });
  if (spelling == hole.end()) {
    if (hole.size() == most_choices) return;
    spelling = hole.insert(hole.end(), {layout.wide, layout.search_from, layout.stop});
  }
  auto& table = spelling->by_stop_offset;
  if (table.size() <= layout.stop_offset) {
    bytes_ += (layout.stop_offset + 1 - table.size()) * sizeof(table[0]);
    table.resize(layout.stop_offset + 1);
  }
  auto& choices = table[layout.stop_offset];
  if (std::any_of(choices.begin(), choices.end(),
                  [&](const GridLayout* each) { return each->covers(layout); }))
    return;
  std::erase_if(choices, [&](const GridLayout* each) { return layout.covers(*each); });
  if (choices.size() == most_choices) return;
  bytes_ += 3 * (layout.length + template_overhang) + sizeof(GridLayout);
  const auto shorter = std::find_if(choices.begin(), choices.end(), [&](const GridLayout* each) {
    return each->length < layout.length;
  });
  choices.insert(shorter, &layouts_.emplace_back(std::move(layout)));
}

void Pattern::learn(const Outline& outline, const ParsedRecord& parsed) {
  if (bytes_ > most_bytes || outline.pieces.size() > most_free_holes) return;
  std::vector<GridLayout> layouts;
  for (const Outline::Piece& piece : outline.pieces) {
    if (!is_grid(piece.rule.hole)) continue;
    const std::array<const Board*, 3> boards{&parsed.grid, &parsed.solution, nullptr};
    std::optional<GridLayout> layout = GridLayout::learn(
        piece.text, parsed.shape.size, boards[grid_index(piece.rule.hole)], options_);
    if (!layout) return;
    layouts.push_back(std::move(*layout));
  }

  Ending ending{.facts = outline.facts};
  ending.has_sightings = outline.facts.has_comment || outline.facts.has_unapplied_rules ||
                         !outline.facts.empty_solution.empty();
  std::size_t node = 0;
  const char* at = outline.text.data();
  auto layout = layouts.begin();
  for (const Outline::Piece& piece : outline.pieces) {
    const std::string_view literal(at, piece.text.data());
    Edge* edge = edge_for(node, literal, piece.rule, piece.state);
    if (edge == nullptr) return;
    const Hole hole = piece.rule.hole;
    if (is_grid(hole)) {
      if (edge->grids == nullptr)
        edge->grids =
            &grid_holes_[piece.place.empty() ? "\n" + std::to_string(edge->next) : piece.place];
      add_layout(*edge->grids, std::move(*layout++));
    }
    ending.lines += count_newlines(literal);
    if (hole == Hole::record_start) ending.title_lines = ending.lines;

    node = edge->next;
    at = piece.text.data() + piece.text.size();
  }
  const std::string_view last(at, outline.text.data() + outline.text.size());
  ending.lines += count_newlines(last);
  if (Edge* edge = edge_for(node, last, {Hole::end}, {});
      edge != nullptr && edge->ending == nullptr)
    edge->ending = &endings_.emplace_back(std::move(ending));
}

inline bool Pattern::Edge::starts(const char* text, const char* end) const {
  std::array<std::uint64_t, 2> found{};
  std::memcpy(found.data(), text, sizeof(found));
  if ((((found[0] ^ head[0]) & head_mask[0]) | ((found[1] ^ head[1]) & head_mask[1])) != 0 ||
      std::cmp_less(end - text, literal.size()))
    return false;
  return literal.size() <= sizeof(head) || std::memcmp(text, literal.data(), literal.size()) == 0;
}

const char* Pattern::match_wide_grid(const Spelling& spelling, const char* text, const char* end,
                                     Grid& found) const {
  const std::size_t left = end - text;
  const std::size_t reach = std::min(left, spelling.by_stop_offset.size() * spelling.wide.length);
  const std::size_t stop = spelling.search_from +
                           kernels_.find(text + spelling.search_from, reach - spelling.search_from,
                                         {spelling.stop, spelling.stop, false});
  if (stop >= reach) return nullptr;
  found.narrowed.reserve(stop + 1);
  std::size_t narrowed =
      kernels_.narrow(text, stop + 1, spelling.wide, found.narrowed.data(), npos);
  if (narrowed > spelling.by_stop_offset.size()) return nullptr;
  for (const GridLayout* layout : spelling.by_stop_offset[narrowed - 1]) {
    if (narrowed < layout->length) {
      found.narrowed.reserve(layout->length);
      narrowed = kernels_.narrow(text, left, spelling.wide, found.narrowed.data(), layout->length);
    }
    found.cells = found.narrowed.data();
    if (narrowed < layout->length || (found.fit = layout->match(found.cells)) == Fit::no) continue;
    found.layout = layout;
    const std::size_t length =
        layout->length +
        (spelling.wide.length - 1) * kernels_.count_narrowed(found.cells, layout->length);
    return length <= left ? text + length : nullptr;
  }
  return nullptr;
}

inline const char* Pattern::match_grid(const GridHole& hole, const char* text, const char* end,
                                       Grid& found) const {
  const std::size_t left = end - text;
  found.start = text;
  for (const Spelling& spelling : hole) {
    if (left <= spelling.search_from) continue;
    if (spelling.wide.length > 0) {
      if (const char* after = match_wide_grid(spelling, text, end, found)) return after;
      continue;
    }
    const std::size_t reach = std::min(left, spelling.by_stop_offset.size());
    const std::size_t stop =
        spelling.search_from + kernels_.find(text + spelling.search_from,
                                             reach - spelling.search_from,
                                             {spelling.stop, spelling.stop, false});
    if (stop >= reach) continue;
    for (const GridLayout* layout : spelling.by_stop_offset[stop]) {
      if (layout->length > left || (found.fit = layout->match(text)) == Fit::no) continue;
      found.layout = layout;
      found.cells = text;
      return text + layout->length;
    }
  }
  return nullptr;
}

inline bool Pattern::settle_shape(Match& found) const {
  const Grid& puzzle = found.grids[0];
  const GridLayout* solution = found.grids[1].layout;
  const bool has_clues = options_.traits().has_clues;
  const bool is_finished = (puzzle.fit == Fit::with_telling_cell) == has_clues;
  found.shape = {puzzle.layout->size, options_.kind,
                 solution != nullptr ? Form::pair
                 : is_finished       ? Form::grid
                                     : Form::puzzle,
                 options_.rules.allow_repeats};
  // A grid of nothing but clues is numbers alone, which could be read as `classic`.
  const auto is_all_clues = [&](const Grid& grid) {
    return grid.fit == Fit::plain &&
           std::none_of(grid.cells, grid.cells + grid.layout->length,
                        [&](char c) { return options_.alphabet[c] == Symbol::blank; });
  };
  if (has_clues && (is_all_clues(puzzle) || (solution != nullptr && is_all_clues(found.grids[1]))))
    return false;
  return solution == nullptr || solution->size == puzzle.layout->size;
}

bool Pattern::match(const char* text, const char* end, Match& found) const {
  // These are judged at the end, when the record's size is known.
  struct Doubt {
    const char* text;
    std::uint32_t length;
    std::uint16_t line_ends;
    bool has_escapes;
    Unless unless;
  };
  std::array<Doubt, most_free_holes> doubts;  // NOLINT: too large to clear for each record
  std::size_t doubt_count = 0;
  found.start = found.record_start = text;
  found.grids[1].layout = nullptr;
  found.id = {};
  found.is_only_grids = true;
  std::uint32_t lines = 0;

  // Takes the edge's hole, if it fits, and returns where it ends.
  const auto fill = [&](const Edge& edge, const char* at) -> const char* {
    const HoleRule& rule = edge.rule;
    if (edge.grids != nullptr) {
      Grid& grid = found.grids[grid_index(rule.hole)];
      const char* after = match_grid(*edge.grids, at, end, grid);
      if (rule.hole == Hole::ignored_grid) found.is_only_grids = false;
      if (after == nullptr) grid.layout = nullptr;
      if (after != nullptr) lines += grid.layout->line_ends;
      return after;
    }
    if (rule.hole == Hole::record_start) found.record_start = at;
    if (rule.hole == Hole::record_start || rule.hole == Hole::none) return at;
    found.is_only_grids = false;
    Filling filling;
    const char* after = scan_hole(rule, at, end, kernels_, filling);
    if (after == nullptr || (rule.is_id && filling.has_escapes) || doubt_count == doubts.size())
      return nullptr;
    if (rule.is_id) found.id = {filling.text, rule.hole == Hole::json_number};
    if (rule.unless != Unless::nothing)
      doubts[doubt_count++] = {filling.text.data(), static_cast<std::uint32_t>(filling.text.size()),
                               filling.line_ends > 0 ? std::uint16_t{1} : std::uint16_t{0},
                               filling.has_escapes, rule.unless};
    lines += filling.line_ends;
    return after;
  };

  const Edge* taken = nullptr;
  for (const Node* node = nodes_.data(); taken == nullptr || taken->ending == nullptr;
       node = &nodes_[taken->next]) {
    taken = nullptr;
    for (const Edge& edge : *node) {
      if (!edge.starts(text, end)) continue;
      const char* after = text + edge.literal.size();
      if (edge.ending == nullptr && (after = fill(edge, after)) == nullptr) continue;
      text = after;
      taken = &edge;
      break;
    }
    if (taken == nullptr) return false;
  }
  found.end = text;
  found.ending = taken->ending;
  found.lines = lines + found.ending->lines;
  return settle_shape(found) &&
         std::all_of(doubts.begin(), doubts.begin() + static_cast<std::ptrdiff_t>(doubt_count),
                     [&](const Doubt& doubt) {
                       return needs_no_remark(
                           doubt.unless,
                           {{doubt.text, doubt.length}, doubt.has_escapes, doubt.line_ends},
                           found.shape, options_);
                     });
}

}  // namespace gridsieve
