#include "formats/record_parser.hpp"

#include <fmt/format.h>

#include "grid/board_text.hpp"
#include "spelling/marks.hpp"
#include "spelling/stray_grids.hpp"

#include <utility>

namespace gridsieve {

void pass_over(std::string_view line, std::uint64_t index, const ReadOptions& options,
               Sightings& sightings) {
  line = trim(line);
  if (!options.has_comments() || !line.starts_with('#')) return;
  sightings.text_between_records = true;
  if (!sightings[Sight::record_in_comment] && comment_holds_a_record(line, options))
    sightings.add(Sight::record_in_comment, index);
}

bool RecordParser::accept_marking_puzzle() {
  Board& puzzle = parsed_.grid;
  const Kind kind = options_.kind;
  if (options_.is_solutions_file) {
    if (puzzle.parts.size() != kind->parts.size()) clear_parts(puzzle, kind);
    return true;
  }
  if (const std::string fault = fault_of_cells(puzzle, kind); !fault.empty()) {
    if (kind->codec.largest_clue < 0 && kind->cells == CellsAre::clues)
      options_.propose({{Setting::symbols, "01"}});
    return builder_.fail(fault + ".");
  }
  if (kind->parts.empty() || kind->parts[0].usual == 0) return true;
  if (puzzle.parts.empty()) {
    clear_parts(puzzle, kind);
    set_usual_number(puzzle.parts[0], options_.stars.value_or(kind->parts[0].usual));
  }
  const int own = puzzle.parts[0].clues[0];
  return own == options_.stars.value_or(own) ||
         builder_.fail(fmt::format("its count of stars is {}, but {} was given for all.", own,
                                   options_.stars.value_or(0)));
}

bool RecordParser::accept_grid() {
  const Size size = parsed_.grid.size;
  if (options_.size && size != *options_.size) {
    options_.propose({{Setting::size, size}});
    return builder_.fail(fmt::format("the grid is {}, but the given size asks for {}.",
                                     to_string(size), to_string(*options_.size)));
  }
  if (std::string problem = size_problem(size, options_.kind, options_.rules); !problem.empty()) {
    if (options_.kind->needs_even_sides && !options_.rules.allow_odd)
      options_.propose({{Setting::allow_odd}});
    return builder_.fail(std::move(problem));
  }
  if (options_.hidden && !size.contains(*options_.hidden)) {
    return builder_.fail(
        fmt::format("the hidden cell is outside this {} grid. Rows and columns count from 0.",
                    to_string(size)));
  }
  if (options_.kind->has_signs() && parsed_.grid.parts.empty())
    clear_parts(parsed_.grid, options_.kind);
  if (options_.kind->is_marking() && !accept_marking_puzzle()) return false;
  if (const std::size_t count = parsed_.grid.parts.size(); count < options_.kind->parts.size()) {
    const Part& part = options_.kind->parts[count];
    return builder_.fail(
        fmt::format("the puzzle lacks its {}{}. Is it cut off?", part.fields[0],
                    part.lies == Part::Lies::below_cells ? " below the cells" : ""));
  }
  parsed_.shape = {.size = size,
                   .kind = options_.kind,
                   .form = options_.in_play ? Form::puzzle : form_of(parsed_.grid, options_.kind),
                   .allow_repeats = options_.rules.allow_repeats,
                   .in_play = options_.in_play};
  const unsigned flags = builder_.take_flags();
  parsed_.shape.has_doubtful_marks = (flags & Alphabet::doubtful_mark) != 0;
  has_usual_marks_ = (flags & Alphabet::usual_mark) != 0;
  if (options_.pairs) accept_solution(false, {});
  return true;
}

void make_pair(ParsedRecord& parsed, bool readable, std::string_view text, const Alphabet& alphabet,
               std::string& storage) {
  parsed.shape.form = Form::pair;
  parsed.shape.solution_fault = Reason::none;
  parsed.shape.other_size = {};
  const Size size = parsed.solution.size;
  // "0" or "----" is no answer, though its cells make a tiny square.
  // Nor is a second puzzle.
  readable = readable && (!parsed.shape.kind->is_marking() || parsed.solution.parts.empty());
  const bool tiny = std::max(size.rows, size.columns) < parsed.shape.kind->min_side;
  if (!readable || tiny) {
    parsed.shape.solution_fault = Reason::unreadable_solution;
    parsed.faulty_solution = text;
  } else if (size != parsed.grid.size) {
    parsed.shape.solution_fault = Reason::size;
    parsed.shape.other_size = size;
    storage.clear();
    spell_line_grid(parsed.solution, parsed.shape.kind, storage);
    parsed.faulty_solution = storage;
  } else if (parsed.shape.kind->is_marking()) {
    settle_marks(parsed, alphabet);
  }
}

void RecordParser::accept_solution(bool readable, std::string_view text) {
  make_pair(parsed_, readable, text, options_.alphabet, other_size_);
}

void RecordParser::add(bool readable, const Location& location, Records& records) {
  if (readable && !options_.kind->has_puzzles() && parsed_.shape.form == Form::pair) {
    readable = builder_.fail(fmt::format(
        "a {} record is one matrix, and this has a second. Put each on a line of its own.",
        options_.kind->name));
  }
  if (skipped_) {
    records.add_skipped(location, *std::exchange(skipped_, std::nullopt), parsed_.id);
  } else if (readable) {
    if (parsed_.shape.has_doubtful_marks && has_usual_marks_)
      records.sightings.add(Sight::x_as_clue, location.line);
    records.add(location, parsed_);
  } else {
    const std::string_view text = records.text().substr(location.begin, location.length);
    if (text.starts_with("```"))
      builder_.fail("this is a Markdown fence. Remove it, and keep only the data.");
    if (text.starts_with("// "))
      builder_.fail("this is a comment, but only # starts one here. Remove it.");
    records.add_malformed(location, builder_.problem, parsed_.id);
  }
  parsed_.id = {};
  builder_.take_flags();
  if (std::exchange(builder_.passed_over_text, false)) records.sightings.text_within_records = true;
}

}  // namespace gridsieve
