#pragma once

#include <optional>
#include <string>

#include <vector>
#include "gridsieve/binario.hpp"
#include "gridsieve/isa.hpp"
#include "spelling/alphabet.hpp"

namespace gridsieve {

struct Format;

using LineRules = binario::Rules;  // whether lines may repeat, and sides be odd

// An option, by its name in snake_case, and its value.
struct Setting {
  std::string_view option;
  std::string value;
  friend bool operator==(const Setting&, const Setting&) = default;
};

// Options that might make an input readable.
using Remedy = std::vector<Setting>;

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
  Kind kind = Kind::binario;
  bool kind_given = false;  // if not, a format may name another
  std::optional<Size> size;
  std::optional<Cell> hidden;  // a cell that every grid must have
  Alphabet alphabet{Kind::binario};
  LineRules rules;
  bool in_play = false;  // Nurikabe grids are positions, with cells known to be white
  bool pairs = false;    // every record must have a solution
  std::string puzzle_field;
  std::string solution_field;
  std::string id_field;
  bool is_id_unasked = false;  // it serves only to see that solutions are in their puzzles' order
  std::string records_path;
  std::vector<Condition> conditions;  // other records are skipped
  bool conditions_may_lack = false;   // a record without the field meets its condition
  bool has_replies = false;           // a solution is the answer in some text
  Within within = Within::anywhere;
  std::string after;               // only what follows the last of this text in a reply counts
  bool is_solutions_file = false;  // the solution's field is kept as text, and nothing else is read

  bool exercise = false;  // the exercise protocol: nothing but 0, 1 and sizes
  Isa isa = Isa::scalar;
  // Without the fast path, for runs that must learn of all the text that is passed over, and for
  // tests that compare the two.
  bool general_reader_only = false;
  // Set only while advice is sought. A reader never names an option itself: it proposes one here,
  // and that is tried first.
  std::vector<Remedy>* proposals = nullptr;

  void propose(Remedy remedy) const;
  // Proposes each size of so many cells that the kind has.
  void propose_sizes_of(std::size_t cells) const;
  // For an input that names its own.
  void change_kind(Kind named);

  [[nodiscard]] const KindTraits& traits() const { return gridsieve::traits(kind); }
  [[nodiscard]] bool demands_a_place() const {
    return within != Within::anywhere || !after.empty();
  }
  [[nodiscard]] bool has_comments() const { return !exercise && !alphabet.is_cell('#'); }
};

// Why the kind has no grids of this size, or nothing if it has.
std::string size_problem(Size size, Kind kind, LineRules rules);

}  // namespace gridsieve
