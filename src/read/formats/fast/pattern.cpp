#include "read/formats/fast/pattern.hpp"

#include <utility>
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// These bound the memory of a thread, and the time that a misfit takes.
constexpr std::size_t most_bytes = 512 << 10;
constexpr std::size_t most_edges_at_a_node = 32;
constexpr std::size_t most_choices = 6;  // of spellings, layouts or usual keys at one place

bool is_grid(Hole hole) { return hole == Hole::puzzle || hole == Hole::solution; }

bool is_spelling_of(const Spelling& spelling, const GridLayout& layout) {
  return spelling.stop == layout.stop && spelling.search_from == layout.search_from &&
         spelling.wide == layout.wide;
}

}  // namespace

// Null for a state that is just the way to it.
Pattern::Node* Pattern::node_for(const std::string& state) {
  if (state.empty()) return nullptr;
  Node*& node = nodes_by_state_[state];
  if (node == nullptr) bytes_ += state.size();
  return node != nullptr ? node : node = &nodes_.emplace_back();
}

// Null if there can be none.
Pattern::OwnedEdge* Pattern::edge_for(Node& node, std::string_view literal, HoleRule rule,
                                      Node* target) {
  std::size_t count = 0;
  for (Edge* each = node.first; each != nullptr; each = each->other, ++count) {
    auto* edge = static_cast<OwnedEdge*>(each);
    // The same text cannot lead to two states.
    if (edge->text == literal && edge->rule == rule)
      return target == nullptr || edge->target == target ? edge : nullptr;
  }
  if (count == most_edges_at_a_node) return nullptr;
  if (target == nullptr) target = &nodes_.emplace_back();

  OwnedEdge& edge = edges_.emplace_back(OwnedEdge{
      {.length = static_cast<std::uint32_t>(literal.size()), .rule = rule, .next = target->first},
      std::string(literal),
      target});
  edge.literal = edge.text.data();
  std::memset(edge.head_mask, 0xFF,
              literal.copy(reinterpret_cast<char*>(edge.head), sizeof(edge.head)));
  target->incoming.push_back(&edge);
  bytes_ += sizeof(OwnedEdge) + sizeof(Node) + literal.size();

  // A grid is tried before a hole that would take it as plain text.
  const auto goes_before = [&](const Edge& other) {
    return other.length != edge.length ? other.length > edge.length : other.rule.hole <= rule.hole;
  };
  Edge** link = &node.first;
  while (*link != nullptr && goes_before(**link)) link = &(*link)->other;
  edge.other = std::exchange(*link, &edge);

  for (Edge* incoming : node.incoming) {
    incoming->next = node.first;
  }
  return &edge;
}

void Pattern::add_usual_keys(Node& node, std::string_view before, const OwnedEdge& members,
                             const Outline& outline) {
  for (const std::string_view key : outline.usual_keys) {
    if (node.usual_keys == most_choices) return;
    const std::size_t edges = edges_.size();
    edge_for(node, std::string(before).append(key), {Hole::json_value, members.rule.doubt},
             members.target);
    node.usual_keys += edges_.size() - edges;
  }
}

void Pattern::add_layout(OwnedHole& hole, GridLayout layout, std::uint32_t size_number) {
  auto spelling = std::ranges::find_if(
      hole.spellings, [&](const Spelling& each) { return is_spelling_of(each, layout); });
  if (spelling == hole.spellings.end()) {
    if (hole.spellings.size() == most_choices) return;
    spelling = hole.spellings.insert(
        spelling, {{.search_from = static_cast<std::uint32_t>(layout.search_from),
                    .stop = layout.stop,
                    .wide = layout.wide}});
    (hole.first == nullptr ? hole.first : std::prev(spelling)->other) = &*spelling;
  }
  if (spelling->table.size() <= layout.stop_offset) {
    bytes_ += (layout.stop_offset + 1 - spelling->table.size()) * sizeof(void*);
    spelling->table.resize(layout.stop_offset + 1);
    spelling->by_stop_offset = spelling->table.data();
    spelling->stop_offsets = static_cast<std::uint32_t>(spelling->table.size());
  }
  LayoutNode** link = &spelling->table[layout.stop_offset];
  std::size_t count = 0;
  for (const LayoutNode* each = *link; each != nullptr; each = each->shorter, ++count) {
    if (each->layout->covers(layout)) return;
  }
  if (count == most_choices) return;
  bytes_ += (3 + sizeof(void*)) * layout.length + 3 * template_overhang + sizeof(GridLayout);
  if (layout.wide.longest > 0) longest_narrowed_ = std::max(longest_narrowed_, layout.length + 2);
  auto& [kept, node] = layouts_.emplace_back(std::move(layout), LayoutNode{});
  node = kept.node(size_number);
  while (*link != nullptr && (*link)->bytes.length > kept.length) link = &(*link)->shorter;
  node.shorter = std::exchange(*link, &node);
  if (kept.wide.longest > 0) return;
  hole.by_size[size_number] = &node;
  if (node.line_ends > 0) return;
  hole.table.resize(std::max(hole.table.size(), kept.length + 1));
  hole.table[kept.length] = &node;
  hole.by_length = hole.table.data();
  hole.lengths = static_cast<std::uint32_t>(hole.table.size());
}

const Ending* Pattern::add_ending(const OutlineFacts& facts, std::uint32_t title_lines,
                                  std::uint32_t lines) {
  const int sightings = (facts.fields.empty() ? 0 : names_fields) |
                        (facts.has_unapplied_rules ? has_unapplied_rules : 0) |
                        (facts.empty_solution.empty() ? 0 : has_empty_solution);
  return &endings_.emplace_back(Ending{.gap = facts.gap,
                                       .titles = facts.titles,
                                       .title_lines = title_lines,
                                       .lines = lines,
                                       .sightings = static_cast<std::uint8_t>(sightings),
                                       .ends_itself = facts.ends_itself,
                                       .ends_previous = facts.ends_previous,
                                       .lacks_a_condition = facts.lacks_a_condition,
                                       .facts = &facts_.emplace_back(facts)});
}

std::uint32_t Pattern::number_of(Size size) const {
  return static_cast<std::uint32_t>(std::ranges::find(sizes_, size) - sizes_.begin());
}

void Pattern::learn_other_grid(const GridExample& example, Written written) {
  if (bytes_ > most_bytes) return;
  if (std::optional<GridLayout> layout = GridLayout::learn(example, options_))
    add_layout(other_grids_[static_cast<std::size_t>(written)], std::move(*layout),
               number_of(example.size));
}

void Pattern::learn(const Outline& outline, const ParsedRecord* parsed) {
  if (bytes_ > most_bytes || outline.pieces.size() > most_holes) return;
  std::vector<GridLayout> layouts;
  std::uint32_t size_number = 0;
  if (parsed != nullptr) {
    const Size size = parsed->shape.size;
    size_number = number_of(size);
    for (const auto& [text, rule, state, place] : outline.pieces) {
      if (!is_grid(rule.hole)) continue;
      const Board& board = rule.hole == Hole::puzzle ? parsed->grid : parsed->solution;
      auto layout = GridLayout::learn({text, size, &board, outline.has_fields}, options_);
      if (!layout || size_number == most_sizes ||
          layout->edge_parts != (rule.hole == Hole::puzzle ? std::ssize(options_.kind->parts) : 0))
        return;
      layouts.push_back(std::move(*layout));
    }
    if (size_number == sizes_.size()) sizes_.push_back(size);
  }

  std::uint32_t lines = 0;
  std::uint32_t title_lines = 0;
  Node* node = parsed != nullptr ? &start_ : &start_of_skipped_;
  const char* at = outline.text.data();
  auto layout = layouts.begin();
  for (const auto& [text, rule, state, place] : outline.pieces) {
    const std::string_view literal(at, text.data());
    Node* const target =
        rule.hole == Hole::more_members
            ? node
            : node_for(state.empty() || parsed != nullptr ? state : "skipped " + state);
    OwnedEdge* edge = edge_for(*node, literal, rule, target);
    if (edge == nullptr) return;
    if (rule.hole == Hole::first_members) add_usual_keys(*node, literal, *edge, outline);
    if (rule.hole == Hole::more_members) add_usual_keys(*node, outline.comma, *edge, outline);
    if (is_grid(rule.hole)) {
      if (edge->grids == nullptr) {
        edge->grids = &grid_holes_[place.empty() ? '\n' + std::to_string(edges_.size()) : place];
        bytes_ += sizeof(OwnedHole);
      }
      add_layout(static_cast<OwnedHole&>(*edge->grids), std::move(*layout++), size_number);
    }
    lines += count_newlines(literal);
    if (rule.hole == Hole::record_start) title_lines = lines;
    node = edge->target;
    at = text.data() + text.size();
  }
  const std::string_view last(at, outline.text.data() + outline.text.size());
  Edge* edge = edge_for(*node, last, {Hole::end}, nullptr);
  if (edge != nullptr && edge->ending == nullptr)
    edge->ending = add_ending(outline.facts, title_lines, lines + count_newlines(last));
}

}  // namespace gridsieve
