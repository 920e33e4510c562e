#include "read/formats/record_parser.hpp"

#include <fmt/format.h>

#include "core/board/board_text.hpp"
#include "kinds/marking/line_measures.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/stray_grids.hpp"

#include <utility>
#include "core/board/written_text.hpp"
#include "read/spelling/row_text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

void pass_over(std::string_view line, std::uint64_t index, const ReadOptions& options,
               Sightings& sightings) {
  line = trim(line);
  if (options.has_comments() ? !line.starts_with('#') : !is_comment(line, options)) return;
  sightings.text_between_records = true;
  if (options.has_comments() && !sightings[Sight::record_in_comment] &&
      comment_holds_a_record(line, options))
    sightings.add(Sight::record_in_comment, index);
}

RecordParser::RecordParser(const ReadOptions& options)
    : options_(options),
      builder_(options_),
      of_marks_(options.kind->is_marking()
                    ? std::optional<const ReadOptions>(options.for_solutions())
                    : std::nullopt) {
  solution_builder_.is_for_solution |= of_marks_.has_value();
  solution_builder_.settles_masks = of_marks_ && of_marks_->alphabet.reads_masks();
}

bool RecordParser::accept_marking_puzzle() {
  Board& puzzle = parsed_.grid;
  const Kind kind = options_.kind;
  if (options_.is_solutions_file) {
    if (puzzle.parts.size() != kind->parts.size()) clear_parts(puzzle, kind);
    return true;
  }
  if (const std::string fault =
          builder_.may_have_spoilt_a_puzzle() ? fault_of_cells(puzzle, kind) : std::string();
      !fault.empty()) {
    if (kind->codec.largest_clue < 0 && kind->codec.given_symbols[1] == Symbol::clue)
      options_.propose({{Setting::symbols, "01"}});
    return builder_.fail(fault + ".");
  }
  if (kind->cells != CellsAre::none && builder_.has_two_blanks(puzzle))
    return builder_.fail(
        "it has both -1 and other blanks. If -1 is a wall, a tree or a hole, write that as the "
        "kind does.");
  if (builder_.may_have_walls_swapped() && !minus_one_is_blank_)
    return builder_.fail(
        fmt::format("it has more -2 than -1. If -2 is an open cell, pass {}. If it is a wall or a "
                    "tree, pass {}.",
                    in_message({Setting::words, "-2,-1"}), in_message({Setting::words, "-1,-2"})));
  make_crosses_holes(puzzle, options_.alphabet);
  if (kind->parts.empty() || kind->parts[0].usual == 0) return true;
  if (puzzle.parts.empty()) {
    set_usual_number(puzzle.parts.add(), options_.stars.value_or(kind->parts[0].usual));
    return true;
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
  if (!has_size(options_.kind, size, options_.rules)) {
    if (options_.kind->needs_even_sides && !options_.rules.allow_odd)
      options_.propose({{Setting::allow_odd}});
    return builder_.fail(size_problem(size, options_.kind, options_.rules));
  }
  if (options_.hidden && !size.contains(*options_.hidden)) {
    return builder_.fail(
        fmt::format("the hidden cell is outside this {} grid. Rows and columns count from 0.",
                    to_string(size)));
  }
  if (parsed_.grid.parts.empty() && options_.kind->may_lack_parts())
    clear_parts(parsed_.grid, options_.kind);
  if (of_marks_ && !accept_marking_puzzle()) return false;
  if (const std::size_t count = parsed_.grid.parts.size(); count < options_.kind->parts.size()) {
    const Part& part = options_.kind->parts[count];
    return builder_.fail(
        fmt::format("the puzzle lacks its {}{}. Is it cut off?", part.fields[0],
                    part.lies == Part::Lies::below_cells ? " below the cells" : ""));
  }
  parsed_.shape = {.size = size,
                   .kind = options_.kind,
                   .form = options_.in_play ? Form::puzzle : form_of(parsed_.grid, options_.kind),
                   .allow_repeats = options_.rules.allow_repeats || builder_.allows_repeats,
                   .in_play = options_.in_play};
  const unsigned flags = builder_.take_flags();
  parsed_.shape.has_doubtful_marks = (flags & Alphabet::doubtful_mark) != 0;
  has_usual_marks_ = (flags & Alphabet::usual_mark) != 0;
  may_be_signed_ = builder_.may_be_of_signed_colours(parsed_.grid);
  if (const std::optional<Lines>& marks = builder_.answer()) {
    parsed_.solution.set_finished(size, *marks);
    accept_solution(true, {});
  } else if (options_.pairs) {
    accept_solution(false, {});
  }
  return true;
}

bool RecordParser::accept_picture() {
  Board& picture = parsed_.solution;
  const bool has_clues = !picture.parts.empty();
  builder_.start(parsed_.grid);
  parsed_.grid.set_blank(picture.size);
  if (has_clues ||
      !settle_marks(picture, parsed_.grid, options_.kind, solution_builder_.options.alphabet) ||
      !picture.clues.empty() || !picture.has_one())
    return builder_.fail(
        "the puzzle lacks its rows, and is no picture, which has only blanks and one kind of mark, "
        "or only 0 and 1.");
  marking::set_line_clues<marking::Measure::runs>(picture.ones, options_.kind, parsed_.grid);
  builder_.set_answer(picture.ones);
  is_picture_ = true;
  return accept_grid();
}

void make_pair(ParsedRecord& parsed, bool readable, std::string_view text, const Alphabet& alphabet,
               std::string& storage) {
  parsed.shape.form = Form::pair;
  parsed.shape.solution_fault = Reason::none;
  parsed.shape.other_size = {};
  const Size size = parsed.solution.size;
  // "0" or "----" is no answer, though its cells make a tiny square.
  // Nor is a second puzzle.
  readable = readable && (parsed.solution.parts.empty() || parsed.shape.kind->may_lack_parts());
  const bool tiny = std::max(size.rows, size.columns) < parsed.shape.kind->min_side;
  const Kind kind = parsed.shape.kind;
  if (readable && !tiny && size != parsed.grid.size) {
    parsed.shape.solution_fault = Reason::size;
    parsed.shape.other_size = size;
    storage.clear();
    make_marks_plain(parsed.solution, kind->codec);
    spell_line_grid(parsed.solution, kind, storage);
    parsed.faulty_solution = storage;
  } else if (!readable || tiny || !settle_marks(parsed.solution, parsed.grid, kind, alphabet)) {
    parsed.shape.solution_fault = Reason::unreadable_solution;
    parsed.faulty_solution = text;
  }
}

std::string words_on_cells_without_origin() {
  return "the solution looks like a list of cells. Say where its rows and columns count from, "
         "with " +
         in_message({Setting::origin, "0"}) + " or " + in_message({Setting::origin, "1"}) + ".";
}

void RecordParser::accept_solution(bool readable, std::string_view text) {
  make_pair(parsed_, readable, text, solution_builder_.options.alphabet, other_size_);
  // A stored solution with zeros shows that -1 is a blank.
  if (parsed_.shape.has_solution() && !options_.has_replies)
    may_be_signed_ = solution_builder_.may_be_of_signed_colours(parsed_.solution);
}

bool RecordParser::is_beyond_doubt(const Location& location, Records& records) {
  may_be_signed_ &= !minus_one_is_blank_;
  const bool has_second_matrix = parsed_.shape.form == Form::pair && !options_.kind->has_puzzles();
  const bool has_two_marks = parsed_.shape.has_doubtful_marks && has_usual_marks_;
  return (!has_second_matrix && !may_be_signed_ && !has_two_marks) ||
         refuse_doubt(has_second_matrix, location, records);
}

bool RecordParser::refuse_doubt(bool has_second_matrix, const Location& location,
                                Records& records) {
  if (has_second_matrix) {
    return builder_.fail(fmt::format(
        "{} record is one matrix, and this has a second. Put each on a line of its own.",
        with_article(options_.kind->name)));
  }
  if (may_be_signed_) {
    return builder_.fail(
        fmt::format("its numbers are all 1 or -1. If those are the colours, pass {}. If -1 is a "
                    "blank, pass {}.",
                    in_message({Setting::words, "-1,1"}), in_message({Setting::symbols, "01"})));
  }

  records.sightings.add(Sight::x_as_clue, location.line);
  return builder_.fail(
      "it has both # and x, so x may be a clue. Write a clue of any size as ?, and every black "
      "cell as #.");
}

void RecordParser::add(bool readable, const Location& location, Records& records) {
  readable = readable && is_beyond_doubt(location, records);
  if (skipped_) {
    records.add_skipped(location, *std::exchange(skipped_, std::nullopt), parsed_.id);
  } else if (readable) {
    records.add(location, parsed_);
    // Any grid of two colours is a picture, so advice names that only for one that is drawn.
    if (is_picture_ && options_.proposals != nullptr)
      records.sightings.is_of_other_kind |=
          records.text().substr(location.begin, location.length).find_first_of("#\xE2") == npos;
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
  may_be_signed_ = minus_one_is_blank_ = is_picture_ = false;
  for (BoardBuilder* builder : {&builder_, &solution_builder_})
    records.sightings.text_within_records |= std::exchange(builder->passed_over_text, false);
}

}  // namespace gridsieve
