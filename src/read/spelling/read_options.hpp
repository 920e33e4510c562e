#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridsieve/isa.hpp"
#include "kinds/binario/kind.hpp"
#include "read/spelling/alphabet.hpp"
#include "read/spelling/setting.hpp"

namespace gridsieve {

struct Format;

using LineRules = binario::Rules;  // whether lines may repeat, and sides be odd

// Rows of 4 or 9 cells are too common to be suspected of being grids, and shorter ones may be
// sizes.
inline constexpr int smallest_doubtful_side = 4;

// Where in a reply its answer must be.
enum class Within : std::uint8_t { answer, fence, boxed, anywhere };

// A field must have this value.
struct Condition {
  std::string path;
  std::string value;
};

// How to read an input, from the options.
struct ReadOptions {
  const Format* format = nullptr;  // null to detect it
  Kind kind = binario::kind;
  bool kind_given = false;  // if not, a format may name another
  std::span<const Kind> known_kinds;
  std::optional<Size> size;
  std::optional<Cell> hidden;  // a cell that every grid must have
  std::optional<int> stars;    // of a record that does not say
  Alphabet alphabet{kind};
  LineRules rules;
  bool in_play = false;     // grids are positions, with cells known to have no mark
  bool pairs = false;       // every record must have a solution
  bool rows_first = false;  // where a block does not show which lines' clues come first
  bool is_nin = false;      // a block has the rows first, under a header with the width first
  std::string puzzle_field;
  std::string solution_field;
  std::map<std::string, std::string, std::less<>> part_fields;  // their paths, by the parts' names
  std::optional<int> origin;  // of coordinates; without it, a list of givens is refused
  std::string id_field;
  std::vector<std::string> kept_fields;  // the paths of further values that each record keeps
  std::vector<std::string> join_fields;  // the same, for the ids that solutions may be joined by
  std::string records_path;
  std::vector<Condition> conditions;  // other records are skipped
  bool conditions_may_lack = false;   // a record without the field meets its condition
  bool has_replies = false;           // a solution is the answer in some text
  bool is_judged = true;              // so a grid that is not checked could hide a wrong verdict
  Within within = Within::anywhere;
  std::string after;               // only what follows the last of this text in a reply counts
  bool is_solutions_file = false;  // the solution's field is kept as text, and nothing else is read

  bool exercise = false;  // the exercise protocol: nothing but 0, 1 and sizes
  Isa isa = Isa::scalar;
  // Without the fast path, for runs that must learn of all the text that is passed over, and for
  // tests that compare the two.
  bool general_reader_only = false;
  // Each cell is read by itself, for an editor that must learn where it is, and for those tests.
  bool cell_by_cell = false;
  // Set only while advice is sought. A reader that only guesses at an option proposes it here, and
  // it is tried before it is named.
  std::vector<Remedy>* proposals = nullptr;

  void propose(Remedy remedy) const;
  // Proposes each size of so many cells that the kind has.
  void propose_sizes_of(std::size_t cells) const;
  void propose_origins() const;
  // For an input that names its own.
  void change_kind(Kind named);

  // The same, with the alphabet of solutions.
  [[nodiscard]] ReadOptions for_solutions() const;

  [[nodiscard]] const Codec& codec() const { return kind->codec; }
  // Outside a position, a cell that is known to have no mark is a blank.
  [[nodiscard]] CellValue as_read(CellValue cell) const {
    return cell.symbol == Symbol::zero && !in_play ? CellValue{Symbol::blank} : cell;
  }
  // Whether a table of bytes can tell the cells of a text.
  [[nodiscard]] bool packs_text() const {
    return !cell_by_cell && !exercise && !alphabet.has_long_words() && !alphabet.has_space();
  }
  // Empty unless one was given.
  [[nodiscard]] std::string_view path_of(std::string_view part) const {
    const auto found = part_fields.find(part);
    return found != part_fields.end() ? found->second : std::string_view();
  }
  // A list of coordinates is the givens of a puzzle, or else the marks of a solution.
  [[nodiscard]] bool may_list_givens() const { return kind->has_puzzles() && !kind->is_marking(); }
  [[nodiscard]] bool reads_lists() const { return origin && may_list_givens(); }
  [[nodiscard]] bool reads_marks() const {
    return origin && kind->has_puzzles() && !may_list_givens();
  }
  [[nodiscard]] bool demands_a_place() const {
    return within != Within::anywhere || !after.empty();
  }
  [[nodiscard]] bool has_comments() const { return !exercise && !alphabet.is_cell('#'); }
  // Where every letter is a cell, a comment is # and then words.
  [[nodiscard]] bool may_have_comments() const {
    return has_comments() || alphabet.has_all_letters();
  }
};

// Those that a kind is read with when no other is given.
const ReadOptions& default_options(Kind kind, bool for_solutions = false);

inline bool has_size(Kind kind, Size size, LineRules rules) {
  return std::min(size.rows, size.columns) >= kind->min_side &&
         std::max(size.rows, size.columns) <= max_side &&
         (!kind->needs_even_sides || rules.allow_odd || (size.rows | size.columns) % 2 == 0);
}
// Why the kind has no grids of this size, or nothing if it has.
std::string size_problem(Size size, Kind kind, LineRules rules);

}  // namespace gridsieve
