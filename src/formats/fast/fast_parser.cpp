#include "formats/fast/fast_parser.hpp"
#include <utility>

namespace gridsieve {
namespace {

using Match = Pattern::Match;

Location locate(const Match& match, const Records& records) {
  return {static_cast<std::uint32_t>(match.record_start - records.text().data()),
          static_cast<std::uint32_t>(match.end - match.record_start) - match.ending->facts.gap,
          records.line_count + match.ending->title_lines};
}

void note_sightings(const OutlineFacts& facts, Records& records) {
  if (facts.has_comment) records.sightings.text_between_records = true;
  if (facts.has_unapplied_rules && !records.sightings[Sight::unapplied_rules])
    records.sight(Sight::unapplied_rules);
  if (!facts.empty_solution.empty() && !records.sightings[Sight::empty_solution])
    records.sight(Sight::empty_solution, facts.empty_solution);
}

inline void account(const Match& match, std::uint32_t count, Records& records) {
  const OutlineFacts& facts = match.ending->facts;
  if (match.ending->has_sightings) note_sightings(facts, records);
  if (!facts.fields.empty() && records.fields.empty()) records.fields = facts.fields;
  records.sightings.titles += std::uint64_t{count} * facts.titles;
  records.line_count += count * match.lines;
}

}  // namespace

bool FastParser::wants_outline(const ParsedRecord& parsed, std::string_view text,
                               std::size_t rest) {
  const Shape& shape = parsed.shape;
  if (options_.general_reader_only || shape.allow_repeats != options_.rules.allow_repeats ||
      !text.ends_with('\n') || rest < 2 * text.size())
    return false;
  if (shape.form == Form::pair && (!shape.has_solution() || !options_.traits().has_puzzles))
    return false;
  return credit_.spend();
}

void FastParser::learn(const Outline& outline, const ParsedRecord& parsed) {
  pattern_.learn(outline, parsed);
  misses_ = 0;
}

inline void FastParser::add(const Match& match, Records& records) {
  Batch& batch = records.batch_for(match.shape);
  batch.reserve(1);
  match.grids[0].layout->pack(match.grids[0].cells, batch, batch.grids);
  if (match.shape.form == Form::pair)
    match.grids[1].layout->pack(match.grids[1].cells, batch, batch.solutions);
  records.commit_one(locate(match, records), batch, match.id);
  account(match, 1, records);
}

const char* FastParser::add_run(const Match& match, const char* end, Records& records) {
  // Matched and then packed while it is still in the first-level cache.
  constexpr std::size_t block_bytes = 16 << 10;
  const std::string_view text(match.start, end);
  const std::string_view record(match.start, match.end);
  // Keys in another order can leave a record alike in all that is compared.
  if (tiled_ != last_ || (tile_ && tile_->count_fitting(record) == 0)) {
    if (!credit_.spend()) return nullptr;
    std::vector<Tile::Placed> grids;
    for (const Pattern::Grid& grid :
         std::span(match.grids).first(match.shape.form == Form::pair ? 2 : 1))
      grids.push_back({grid.layout, static_cast<std::size_t>(grid.start - match.start)});
    tile_ = Tile::of(record, grids, match.shape.form != Form::grid);
    tiled_ = last_;
  }
  const OutlineFacts& facts = match.ending->facts;
  if (!tile_ || (!facts.ends_itself && !facts.ends_previous)) return nullptr;

  Batch& batch = records.batch_for(match.shape);
  const std::size_t block = block_bytes / record.size() + 1;
  std::size_t total = 0;
  for (std::size_t count = block; count == block; total += count) {
    const std::string_view next = text.substr(total * record.size(), block * record.size());
    count = tile_->pack(next.data(), tile_->count_fitting(next), batch, total);
  }
  // What follows the last is not known to end it.
  if (!facts.ends_itself) --total;
  if (total == 0) return nullptr;
  Location location = locate(match, records);
  location.count = static_cast<std::uint32_t>(total);
  location.stride = static_cast<std::uint32_t>(record.size());
  location.line_stride = match.lines;
  records.commit(location, batch);
  account(match, location.count, records);
  return match.start + total * record.size();
}

const char* FastParser::take_matches(std::string_view text, Records& records, Limits limits) {
  constexpr unsigned streak_for_a_run = 8;
  const char* at = text.data();
  const char* const end = at + text.size();
  const char* done = at;
  const Match* waiting = nullptr;  // for the next record to end it
  bool must_end_previous = limits.must_end_previous;
  for (Match* match = matches_.data(); at != end && pattern_.match(at, end, *match);) {
    const OutlineFacts& facts = match->ending->facts;
    if ((must_end_previous && !facts.ends_previous) ||
        (limits.stride != 0 && std::cmp_not_equal(match->end - at, limits.stride)))
      break;
    if (waiting != nullptr) add(*std::exchange(waiting, nullptr), records);
    done = at;
    must_end_previous = !facts.ends_itself;
    if (match->is_only_grids) {
      const Likeness likeness{
          match->ending, {match->grids[0].layout, match->grids[1].layout}, match->shape.form};
      // Without a branch, which shuffled sizes would make unpredictable.
      streak_ = (streak_ + 1) * (unsigned{likeness.ending == last_.ending} &
                                 unsigned{likeness.layouts[0] == last_.layouts[0]} &
                                 unsigned{likeness.layouts[1] == last_.layouts[1]});
      last_ = likeness;
      if (streak_ >= streak_for_a_run) {
        streak_ = 0;
        if (const char* after = add_run(*match, end, records)) {
          // A run that was long is likely to go on behind what has interrupted it.
          if (after - at > 8 * (match->end - at)) streak_ = streak_for_a_run;
          done = at = after;
          continue;
        }
      }
    }
    at = match->end;
    if (facts.ends_itself) {
      add(*match, records);
      done = at;
    } else {
      waiting = match;
      match = &matches_[match == matches_.data() ? 1 : 0];
    }
  }
  return done;
}

std::size_t FastParser::take(std::string_view text, Records& records, Limits limits) {
  // Where nothing fits, it is tried only now and then.
  constexpr unsigned patience = 16;
  if (pattern_.empty() || (++misses_ > patience && misses_ % patience != 0)) return 0;
  const std::size_t before = records.count();
  const std::size_t taken = take_matches(text, records, limits) - text.data();
  if (taken > 0) misses_ = 0;
  credit_.earn(records.count() - before);
  return taken;
}

}  // namespace gridsieve
