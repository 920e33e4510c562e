#include "read/formats/fast/fast_parser.hpp"

#include <utility>
#include "core/simd/dispatch.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

static_assert(static_cast<int>(Form::grid) == finished_grid &&
              static_cast<int>(Form::puzzle) == bare_puzzle &&
              static_cast<int>(Form::pair) == pair_of_grids);
static_assert(read_slack >= template_overhang + write_slack);

namespace {

// Whether a layout might be learnt from it. Finding out by trying would allocate.
bool may_be_example(const Board& grid, Kind kind) {
  const auto is_filled = [](const Board& part) {
    return count_cells(part.known, part.size.rows) > 0;
  };
  return std::min(grid.size.rows, grid.size.columns) >= shortest_side &&
         (kind->parts.empty() || std::ranges::any_of(grid.parts, is_filled));
}

}  // namespace

FastParser::FastParser(const ReadOptions& options, HoleReader* holes)
    : options_(options),
      kernels_(simd::pick<PatternKernels>(options.isa)),
      may_learn_(layers_of(options).has_value()),
      pattern_(options),
      holes_(holes) {
  walk_.host = this;
  walk_.layers = layers_of(options).value_or(Layers::colours);
}

bool FastParser::wants_outline_of_skipped(std::string_view text, std::size_t rest) {
  return !options_.general_reader_only && text.ends_with('\n') && rest >= 2 * text.size() &&
         credit_.spend();
}

bool FastParser::wants_outline(const ParsedRecord& parsed, std::string_view text, std::size_t rest,
                               bool has_reply) {
  const Shape& shape = parsed.shape;
  if (!may_learn_ || (has_reply && !shape.kind->parts.empty())) return false;
  if (!may_be_example(parsed.grid, shape.kind)) return false;
  if (shape.allow_repeats != options_.rules.allow_repeats) return false;
  if (shape.form == Form::pair &&
      ((!shape.has_solution() && !has_reply) || !options_.kind->has_puzzles()))
    return false;
  // A batch knows how marks are spelt, so the walk may know only one way, and of finished grids.
  if (parsed.grid.has_one() &&
      (has_doubtful_marks_.value_or(shape.has_doubtful_marks) != shape.has_doubtful_marks ||
       (shape.has_doubtful_marks && shape.form != Form::grid)))
    return false;
  return wants_outline_of_skipped(text, rest);
}

void FastParser::learn(const Outline& outline, const ParsedRecord& parsed) {
  if (parsed.grid.has_one()) has_doubtful_marks_ = parsed.shape.has_doubtful_marks;
  walk_.has_minus_ones |= std::ranges::any_of(outline.pieces, [](const Outline::Piece& piece) {
    return (piece.rule.hole == Hole::puzzle || piece.rule.hole == Hole::solution) &&
           contains(piece.text, "-1");
  });
  walk_.is_in_json |= std::ranges::any_of(outline.pieces, [](const Outline::Piece& piece) {
    return piece.rule.hole == Hole::json_value || piece.rule.hole == Hole::first_members;
  });
  pattern_.learn(outline, &parsed);
  adopt_pattern();
}

void FastParser::learn_skipped(const Outline& outline) {
  pattern_.learn(outline, nullptr);
  adopt_pattern();
}

void FastParser::learn_other_grid(std::string_view text, Written written, const Board& board) {
  if (!credit_.spend()) return;
  pattern_.learn_other_grid({text, board.size, &board, true}, written);
  adopt_pattern();
}

void FastParser::adopt_pattern() {
  misses_ = 0;
  if (holes_ != nullptr && watches_.empty()) {
    for (int doubt = 0; doubt <= static_cast<int>(Doubt::comment); ++doubt)
      holes_->set_up(watches_.emplace_back(Watch{.doubt = static_cast<Doubt>(doubt)}));
    doubts_.reserve((most_doubts + 1) * sizeof(HoleText));
    walk_.watches = watches_.data();
    walk_.doubts.texts = doubts_.as<HoleText>();
  }
  walk_.first_of_skipped = pattern_.first_edge_of_skipped();
  places_.resize(pattern_.sizes().size() * place_forms);
  walk_.first = pattern_.first_edge();
  walk_.places = places_.data();
  for (std::size_t grid = 0; grid < narrowed_.size() && pattern_.longest_narrowed() > 0; ++grid) {
    narrowed_[grid].reserve(pattern_.longest_narrowed());
    walk_.narrowed[grid] = narrowed_[grid].data();
  }
}

Shape FastParser::shape_of(std::uint32_t place) const {
  const auto form = static_cast<Form>(place % place_forms);
  return {.size = pattern_.sizes()[place / place_forms],
          .kind = options_.kind,
          .form = form,
          .allow_repeats = options_.rules.allow_repeats,
          .has_doubtful_marks = form == Form::grid && has_doubtful_marks_.value_or(false)};
}

void FastParser::make_room(std::uint32_t place, std::uint32_t records) {
  Batch& batch = records_->batch_for(shape_of(place));
  BatchPlace& to = places_[place];
  if (to.room == 0) {
    open_places_.push_back(place);
  } else {
    batch.count = to.count;
  }
  batch.reserve(records);
  to = {.ones = {batch.grids.ones.data(), batch.solutions.ones.data()},
        .others = {batch.grids.second_plane(), batch.solutions.second_plane()},
        .count = static_cast<std::uint32_t>(batch.count),
        .room = static_cast<std::uint32_t>(batch.room()),
        .board_bytes = static_cast<std::uint32_t>(batch.board_bytes),
        .batch = batch.number};
  for (std::size_t i = 0; i < batch.parts.size(); ++i) {
    to.differ[i] = batch.parts[i].ones.data();
    to.signs[i] = batch.parts[i].known.data();
  }
}

void FastParser::note_sightings(const Ending& ending, std::uint32_t line) {
  const OutlineFacts& facts = *ending.facts;
  Sightings& sightings = records_->sightings;
  if (records_->fields.empty()) records_->fields = facts.fields;
  if (facts.has_unapplied_rules) sightings.add(Sight::unapplied_rules, line);
  if (!facts.empty_solution.empty())
    sightings.add(Sight::empty_solution, line, facts.empty_solution);
  walk_.sightings_due &= ~ending.sightings;
}

Meets FastParser::meets(const HoleText& value, unsigned condition) {
  return holes_->meets(value, condition);
}

bool FastParser::keep_id(const HoleText& value, TextSpan& id) {
  const std::optional<Id> found = holes_->id_in(value);
  if (found) id = records_->keep(found->text, found->is_json);
  return found.has_value();
}

const ParsedRecord& FastParser::parsed() {
  if (const BatchPlace* place = std::exchange(unloaded_, nullptr))
    records_->batches()[place->batch].load(place->count, parsed_);
  return parsed_;
}

void FastParser::unpack(const Grid& grid, Board& board) {
  unpacked_.reset(shape_of(grid.layout->size_number * place_forms + bare_puzzle));
  unpacked_.reserve(1, 0);
  std::array<std::uint8_t, most_cells + write_slack> clues;

  unpacked_.add_clues({clues.data(), kernels_.pack_grid(grid, unpacked_.ones.data(),
                                                        unpacked_.second_plane(), clues.data())});
  unpacked_.fetch(0, board);
}

const Board* FastParser::read_other_grid(std::string_view text, Written written) {
  const char* const end = text.data() + text.size();
  // The byte behind a grid may be the one that tells its layout.
  const char* const end_of_chunk = std::exchange(walk_.end, end + 1);
  Grid grid{};
  const char* after = kernels_.find_grid(walk_, pattern_.other_grids(written), text.data(), grid);
  walk_.end = end_of_chunk;
  if (after != end) return nullptr;
  unpack(grid, other_grid_);
  return &other_grid_;
}

bool FastParser::passes_over_doubts() {
  const auto passes = [&](const HoleText& hole) { return holes_->passes_over(hole, *this); };
  return walk_.doubts.count <= most_doubts &&
         std::all_of(walk_.doubts.texts, walk_.doubts.texts + walk_.doubts.count, passes);
}

bool FastParser::settle_doubts(std::uint32_t place) {
  Batch& batch = records_->batches()[places_[place].batch];
  shape_ = batch.shape;
  unloaded_ = &places_[place];
  // Without a zero, -1 may be the other colour, which the general reader weighs.
  const bool may_be_signed =
      walk_.has_minus_ones && batch.count_with_zeros(places_[place].count, 1) == 0;
  if (!may_be_signed && passes_over_doubts()) return true;
  batch.grids.drop_last();
  batch.solutions.drop_last();
  return false;
}

bool FastParser::add_replied() {
  const auto [item, lines, ending, puzzle, reply] = std::exchange(walk_.replied, {});
  unpack(puzzle, parsed_.grid);
  const int rows = parsed_.grid.size.rows;
  if (walk_.has_minus_ones && std::ranges::equal(first_lines(parsed_.grid.ones, rows),
                                                 first_lines(parsed_.grid.known, rows)))
    return false;
  parsed_.shape = shape_of(puzzle.layout->size_number * place_forms + pair_of_grids);
  reply_id_ = records_->id_at(item.id).text;
  parsed_.id = {reply_id_, records_->id_at(item.id).is_json};
  records_->line_count = item.line;
  if (!holes_->read_reply(reply, parsed_, *records_)) return false;
  shape_ = parsed_.shape;
  unloaded_ = nullptr;
  if (!passes_over_doubts()) return false;
  if ((ending->sightings & walk_.sightings_due) != 0) note_sightings(*ending, item.line);
  records_->add({item.begin, item.length, item.line}, parsed_);
  walk_.at += item.length;
  walk_.line += lines;
  return walk_.at != walk_.end;
}

void FastParser::add_clues(std::uint32_t place, int grid, const std::uint8_t* clues,
                           std::size_t count) {
  Batch& batch = records_->batches()[places_[place].batch];
  (grid == 0 ? batch.grids : batch.solutions).add_clues({clues, count});
}

bool FastParser::walk() {
  const std::span<Item> room = records_->room_for_items();
  walk_.items = room.data();
  walk_.items_end = room.data() + room.size();
  kernels_.walk(walk_);
  records_->commit_items(walk_.items - room.data(), std::exchange(walk_.skipped, 0));
  for (const std::uint32_t place : open_places_) {
    records_->batches()[places_[place].batch].count = places_[place].count;
    places_[place] = {};
  }
  open_places_.clear();
  if (walk_.replied.item.length > 0) return add_replied();
  return walk_.at != walk_.end &&
         (walk_.items == walk_.items_end || walk_.streak == streak_for_a_run);
}

// Adds the records that follow the last one and differ from it only in their cells.
void FastParser::take_run() {
  walk_.streak = 0;
  const Taken& last = walk_.last;
  const Ending& ending = *last.ending;
  const std::string_view record(last.start, walk_.at);
  const Shape shape = shape_of(last.place);
  const auto is_narrowed = [](const LayoutNode* layout) {
    return layout != nullptr && layout->layout->wide.longest > 0;
  };
  if ((!ending.ends_itself && !ending.ends_previous) || is_narrowed(last.layouts[0]) ||
      is_narrowed(last.layouts[1]))
    return;
  if (tiled_.ending != last.ending || tiled_.place != last.place ||
      (tile_ && (tile_->length() != record.size() || tile_->count_fitting(record) == 0))) {
    if (!credit_.spend()) return;
    std::vector<Tile::Placed> grids(shape.form == Form::pair ? 2 : 1);
    for (std::size_t i = 0; i < grids.size(); ++i)
      grids[i] = {last.layouts[i]->layout, static_cast<std::size_t>(last.grids[i] - last.start)};
    tile_ = Tile::of(record, grids, shape.form != Form::grid);
    tiled_ = last;
  }
  if (!tile_) return;

  Batch& batch = records_->batch_for(shape);
  const std::string_view text(walk_.at, walk_.end);
  const std::size_t total = tile_->take(text, batch);
  // A record that may have to be given back is left to the walk.
  const std::size_t count = total > 0 && !ending.ends_itself ? total - 1 : total;
  if (count == 0) return;
  const std::uint32_t lines = walk_.line - last.line;
  const std::size_t title = record.size() - ending.gap - walk_.items[-1].length;
  records_->commit({.begin = static_cast<std::uint32_t>(walk_.at + title - walk_.text),
                    .length = walk_.items[-1].length,
                    .line = walk_.line + ending.title_lines,
                    .count = static_cast<std::uint32_t>(count),
                    .stride = static_cast<std::uint32_t>(record.size()),
                    .line_stride = lines},
                   batch);
  walk_.at += count * record.size();
  walk_.line += static_cast<std::uint32_t>(count) * lines;
  walk_.titles += count * ending.titles;
  walk_.last.start = nullptr;
  // A long run is likely to go on behind whatever has interrupted it.
  if (count >= streak_for_a_run) walk_.streak = streak_for_a_run - 1;
}

// Nothing has shown that the last record ends where it seems to.
void FastParser::give_back_last() {
  records_->drop_last_item();
  walk_.at = walk_.last.start;
  walk_.line = walk_.last.line;
  walk_.titles -= walk_.last.ending->titles;
}

std::size_t FastParser::take(std::string_view text, Records& records, Limits limits) {
  // Where nothing fits, it is tried only now and then.
  constexpr unsigned patience = 16;
  if (walk_.first == nullptr && walk_.first_of_skipped == nullptr) return 0;
  ++misses_;
  if (misses_ > patience && misses_ % patience != 0) return 0;
  records_ = &records;
  walk_.text = records.text().data();
  walk_.at = text.data();
  walk_.end = text.data() + text.size();
  walk_.stride = limits.stride;
  walk_.must_end_previous = limits.must_end_previous;
  walk_.width_above = limits.width_above;
  for (Watch& watch : watches_)
    watch.stops_at_rules =
        watch.doubt != Doubt::nothing && !records.sightings[Sight::unapplied_rules];
  walk_.sightings_due = records.fields.empty() ? UINT8_MAX : UINT8_MAX - names_fields;
  walk_.line = records.line_count;
  walk_.titles = 0;
  walk_.streak = std::min(walk_.streak, streak_for_a_run - 1);
  const std::size_t before = records.count();
  while (walk()) {
    if (walk_.streak == streak_for_a_run) take_run();
  }
  if (records.count() == before) return 0;
  // The last of a run is not given back, since a record that ends it was seen behind it.
  if (walk_.must_end_previous && walk_.last.start != nullptr) give_back_last();
  records.line_count = walk_.line;
  records.sightings.titles += walk_.titles;
  misses_ = 0;
  records.fast_count += records.count() - before;
  credit_.earn(records.count() - before);
  return walk_.at - text.data();
}

}  // namespace gridsieve
