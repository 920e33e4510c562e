#include "read/formats/line/line_records.hpp"

#include "read/formats/fast/fast_parser.hpp"
#include "read/formats/line/label_holes.hpp"
#include "read/formats/record_parser.hpp"
#include "read/spelling/cell_lists.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

bool holds_grid_of_size(std::string_view line, Size size, const LineSpelling& spelling,
                        BoardBuilder& builder, Board& board) {
  std::string_view rest = line;
  const std::string_view grid = take_grid_field(rest, builder.options);
  const bool is_spaced =
      spelling.is_plain && !rest.empty() && is_single_cell(grid, builder.options);
  return (is_spaced ? read_spaced_grid(builder, trim(line), board, size)
                    : spelling.read(builder, grid, board, size)) &&
         board.size == size;
}

class LineParser : public Parser, RecordParser {
 public:
  explicit LineParser(const LineReader& reader)
      : RecordParser(reader.options), spelling_(reader.spelling), fast_(options_, &labels_) {}

  void parse(const Borders& /*borders*/, Records& records) override {
    for (std::string_view text = records.text(); !text.empty();) {
      if (const std::size_t taken = fast_.take(text, records); taken > 0) {
        text.remove_prefix(taken);
        continue;
      }
      std::string_view line = line_at(text, 0);
      const std::optional<Size> stated = size_stated_on(content(line), options_);
      if (const std::size_t length = stated ? read_under(*stated, line, text, records) : 0) {
        line = text.substr(0, length);
        add(true, location_of(line, records), records);
        ++records.line_count;
      } else if (holds_no_record(content(line), options_)) {
        pass_over(content(line), records.line_count, options_, records.sightings);
      } else {
        const bool is_read =
            read(line, records, options_.size, false) &&
            (!stated || options_.size || refuse_grid_like_a_size(builder_, parsed_.grid.size));
        add(is_read, location_of(line, records), records);
      }
      ++records.line_count;
      text.remove_prefix(line.size());
    }
  }

 private:
  // The length of the two lines, or 0 unless the second is a record of the size on the first.
  std::size_t read_under(Size size, std::string_view top, std::string_view text, Records& records) {
    const std::string_view line = line_at(text, top.size());
    if (!holds_grid_of_size(content(line), size, spelling_, builder_, parsed_.grid)) return 0;
    const bool is_read = read(line, records, size, true);
    return is_read ? top.size() + line.size() : 0;
  }

  bool read(std::string_view line, Records& records, const std::optional<Size>& expected,
            bool is_stated) {
    std::string_view rest = content(line);
    const std::string_view whole = trim(rest);
    if (const std::size_t stray = whole.find('\r'); stray != npos) {
      return builder_.fail(
          "a lone carriage return is not a line end. Convert the file with tr '\\r' '\\n'.",
          &whole[stray]);
    }

    const std::string_view grid = take_grid_field(rest, options_);
    if (spelling_.is_plain && !rest.empty() && is_single_cell(grid, options_))
      return read_spaced(line, whole, records, expected, is_stated);
    if (!spelling_.read(builder_, grid, parsed_.grid, expected) || !accept_grid()) {
      if (is_solution(first_field(rest, options_.kind))) take_field(rest, options_.kind);
      parsed_.id = {labels_in(rest, options_)};
      if (parse_header(whole, options_)) builder_.fail(words_on_lone_size);
      return false;
    }

    std::string_view solution = rest.empty() ? rest
                                             : take_plain_grid(solution_builder_, rest,
                                                               parsed_.grid.size, parsed_.solution);
    if (!solution.empty()) {
      accept_solution(true, solution);
    } else if (!rest.empty()) {
      const std::optional<CellList> list = cell_list_at_start(trim(rest), options_.kind);
      if (list && !take_list(*list, rest)) return false;
      if (!list) solution = take_solution(rest);
    }
    if (!rest.empty()) {
      parsed_.id = {labels_in(rest, options_)};
      if (!look_at_labels(rest, grid, records)) return false;
    }
    if (fast_.may_learn() && spelling_.is_plain && !is_stated)
      teach(line, grid, solution, rest, records);
    return true;
  }

  // `rest` is what follows the grids.
  void teach(std::string_view line, std::string_view grid, std::string_view solution,
             std::string_view rest, const Records& records) {
    const std::string_view label = parsed_.id.text;
    // A solution that is spread over several fields could run on into a label.
    const bool is_spread = first_field(solution, options_.kind) != solution ||
                           find_any<'|', '[', ']', '(', ')', '"'>(solution) != npos;
    if (is_spread || trim(rest, is_separator) != label || contains(line, '\'') ||
        !fast_.wants_outline(parsed_, line, bytes_after(line, records)))
      return;
    Outline outline{line};
    outline.add(grid, {Hole::puzzle});
    if (!solution.empty()) outline.add(solution, {Hole::solution});
    if (!label.empty())
      outline.add(label, {.hole = Hole::rest_of_line, .doubt = Doubt::label, .is_id = true});
    fast_.learn(outline, parsed_);
  }

  // The line is nothing but cells with separators, and perhaps a comment.
  bool read_spaced(std::string_view line, std::string_view cells, Records& records,
                   std::optional<Size> expected, bool is_stated) {
    if (const std::size_t hash = cells.find('#'); hash != npos)
      pass_over(cells.substr(hash), records.line_count, options_, records.sightings);
    if (!read_spaced_grid(builder_, cells, parsed_.grid, expected) || !accept_grid()) return false;
    // As the first cell of a line, `null` would be too long to be taken for one.
    if (!is_stated && !contains(cells, 'n')) teach(line, cells, {}, {}, records);
    return true;
  }

  // Where pairs are demanded, a tiny grid's solution counts though it is too short to look like
  // one.
  [[nodiscard]] bool is_solution(std::string_view field) const {
    return looks_like_solution(field, solution_builder_.options.alphabet) ||
           (options_.pairs && options_.kind->has_narrow_grids() && !field.empty());
  }

  bool take_list(const CellList& list, std::string_view& rest) {
    rest = {list.text.end(), rest.end()};
    parsed_.id = {labels_in(rest, options_)};
    if (!options_.origin) return builder_.fail(words_on_cells_without_origin());
    accept_solution(list.read(*options_.origin, parsed_.grid.size, parsed_.solution), list.text);
    return true;
  }

  // Reads the solution, damaged or not, if `rest` starts with one, and returns its text.
  std::string_view take_solution(std::string_view& rest) {
    const Size size = parsed_.grid.size;
    const std::string_view start = rest;
    std::string_view after_field = rest;
    const std::string_view field = take_field(after_field, options_.kind);
    const bool in_one_field = is_solution(field);
    const auto read_field = [&] {
      return read_line_grid(solution_builder_, field, parsed_.solution, size);
    };
    if (in_one_field && read_field() && parsed_.solution.size == size) {
      accept_solution(true, field);
    } else if (options_.kind->has_puzzles() &&
               take_grid_of_size(solution_builder_, rest, size, parsed_.solution)) {
      accept_solution(true, trim({start.data(), rest.data()}));
      return {start.data(), rest.data()};
    } else if (in_one_field) {
      accept_solution(read_field(), field);
    } else {
      return {};
    }
    rest = after_field;
    return field;
  }

  // A grid among them may be a record that has lost its line end.
  bool look_at_labels(std::string_view rest, std::string_view grid, Records& records) {
    if (parsed_.id.text.empty() && contains(rest, '#'))
      records.sightings.text_within_records = true;
    const bool tasks = !spelling_.is_plain && looks_like_task(grid, options_);
    std::string_view after_id = trim(rest);
    const bool is_one_id =
        take_start(after_id, "id ") && first_field(after_id, options_.kind) == after_id;
    const bool refuses = options_.is_judged && options_.id_field.empty() && !is_one_id;
    if ((!refuses && records.sightings[Sight::grid_in_label]) ||
        !labels_hold_a_grid(builder_, rest, parsed_, tasks))
      return true;
    if (!refuses) records.sight(Sight::grid_in_label);
    return !refuses ||
           builder_.fail(
               "its label holds a grid, which would not be checked. If a line end is missing "
               "there, add it. If it is only a label, pass " +
               in_message({Setting::id_field, "label"}) + ".");
  }

  const LineSpelling& spelling_;
  LabelHoles labels_{options_};
  FastParser fast_;
};

}  // namespace

// A size line stays with the next. Among narrow grids that may look like a size line too.
std::size_t LineReader::cut(std::string_view text, bool last, Borders& borders) {
  constexpr int most_held = 1024;
  std::size_t end = Reader::cut(text, last, borders);
  for (int held = 0; !last && end > 0 && held < most_held; ++held) {
    const std::size_t begin = Reader::cut(text.substr(0, end - 1), false, borders);
    if (!parse_header(content(text.substr(begin, end - begin)), options)) break;
    end = begin;
  }
  return end;
}

void LineReader::take_count_line(Lookahead& stream, bool detected) {
  Reader::take_count_line(
      stream, detected, [&](Sample& sample, std::size_t index, std::uint64_t number) {
        const auto side = static_cast<int>(std::min<std::uint64_t>(number, max_side + 1));
        const auto text_at = [&](std::size_t line) { return sample.line(line).value_or(""); };
        const std::size_t next = sample.next_filled(index + 1);
        // Among grids of a few cells, the number is one of them.
        const bool has_more = text_at(next).size() > text_at(index).size() + 2 ||
                              (parse_header(text_at(next), options) &&
                               text_at(next + 1).size() > text_at(next).size());
        return has_more && !holds_grid_of_size(text_at(index + 1), {side, side}, spelling,
                                               sample.builder, sample.board);
      });
}

std::unique_ptr<Parser> LineReader::make_parser() const {
  return std::make_unique<LineParser>(*this);
}

void write_solution_field(const ParsedRecord& parsed, std::string& out) {
  if (parsed.shape.form != Form::pair) return;
  out += ' ';
  if (parsed.shape.has_solution()) return spell_line_grid(parsed.solution, parsed.shape.kind, out);
  const std::string_view text = parsed.faulty_solution;
  if (text != first_field(text, parsed.shape.kind) || std::ranges::any_of(text, is_space) ||
      !looks_like_solution(text, default_options(parsed.shape.kind).alphabet)) {
    throw CannotHold(
        "its unreadable solution would be read back as a label. Use jsonl or csv, or "
        "pass " +
        in_message({Setting::only, "puzzle"}) + ".");
  }
  out += text;
}

}  // namespace gridsieve
