// A Pattern as the kernel that walks it sees it: plain data, in linked lists.
#pragma once

#include "gridsieve/size.hpp"
#include "read/formats/fast/hole.hpp"
#include "read/formats/fast/key_names.hpp"
#include "read/formats/fast/pattern_kernels.hpp"
#include "read/records/item.hpp"

namespace gridsieve {

// What the records of a pattern have. The walk is compiled for each, so none pays for another's.
enum class Layers : std::uint8_t { colours, colours_and_edges, clues };

// A GridLayout. Offsets and lengths are those of the narrowed text.
struct LayoutNode {
  ByteTemplate bytes;
  Segments segments;
  std::uint32_t line_ends;
  std::uint32_t size_number;  // among the pattern's sizes
  int columns;
  char one;
  char blank;
  Fit likely;  // unfinished if a cell may be blank
  // Tango's signs follow the cells, within the same template. A sign is packed as a cell is.
  std::size_t cells_length;  // all of it, if there are none
  int edge_parts;            // how many of the next there are
  Segments signs[2];
  char different;
  char no_sign;
  LayoutNode* shorter;  // the next that has its stop at the same offset
  const class GridLayout* layout;
};

// The layouts at a hole that have the same stop.
struct Spelling {
  LayoutNode* const* by_stop_offset;
  std::uint32_t stop_offsets;
  std::uint32_t search_from;
  char stop;
  WideCells wide;
  const Spelling* other;
};

// Shorter rows could turn into size headers.
inline constexpr int shortest_side = 4;
inline constexpr std::uint32_t most_sizes = 64;
inline constexpr std::uint32_t most_holes = 128;
inline constexpr std::uint32_t most_doubts = 1023;
inline constexpr int digits_of_64_bits = 20;
inline constexpr std::size_t most_cells = max_side * max_side;

struct GridHole {
  const Spelling* first;
  // A guess for when the record's other grid has told its size. None of these needs narrowing.
  const LayoutNode* by_size[most_sizes];
  // The same for when a line end has told its length. None of these has a line end within it.
  const LayoutNode* const* by_length;
  std::uint32_t lengths;
};

// One that fits a layout.
struct Grid {
  const LayoutNode* layout;
  const char* cells;  // in the text, or narrowed
  Fit fit;
};

// Bits for what a record adds to its chunk's sightings, other than titles.
enum SightingBit : std::uint8_t {
  names_fields = 1,
  has_unapplied_rules = 2,
  has_empty_solution = 4
};

struct Ending {
  std::uint32_t gap;
  std::uint32_t titles;
  std::uint32_t title_lines;
  std::uint32_t lines;  // in all the fixed text
  std::uint8_t sightings;
  bool ends_itself;
  bool ends_previous;
  bool lacks_a_condition;
  const struct OutlineFacts* facts;
};

// Fixed text, and then a hole or the end.
struct Edge {
  std::uint64_t head[2];  // the first bytes of the text
  std::uint64_t head_mask[2];
  std::uint32_t length;
  HoleRule rule;
  Edge* next;   // the first of those that can follow
  Edge* other;  // the one to try if this does not fit
  GridHole* grids;
  const Ending* ending;
  const char* literal;
};

// What bytes mean in a title.
struct TitleBytes {
  ByteSet odd;            // may draw a row, or change how its width is counted
  ByteSet cells;          // and the slash
  ByteSet letters;        // and their parts
  ByteSet in_words_only;  // letters that are in no cell, no word for a blank, and no size
  ByteSet separators;
};

// What the scans of holes with one Doubt look out for.
struct Watch {
  std::uint32_t shortest_grid[256];  // no shorter text with that first byte is in doubt
  std::uint32_t fewest_rows;         // likewise, of a list
  const KeyNames* names;
  TitleBytes title_bytes;
  bool stops_at_rules;
  bool seeks_signs;  // in lists, for as long as it stops at rules
  Doubt doubt;
};

// The last title that raised no doubt, such as "Grid 17", with the byte behind it. With other
// digits in its number it raises none either.
struct UsualTitle {
  static constexpr int words = 3;
  std::uint64_t bytes[words];
  std::uint64_t mask[words];   // of the bits that stay the same
  std::uint64_t sixes[words];  // on the digits; a byte past 9 would carry
  std::uint32_t length;        // 0 if there is none
  std::uint32_t tried_length;  // of the last that was offered; another as long is not
};

// The texts of a record that are judged at its end, when its grids are known.
struct Doubts {
  HoleText* texts;      // with room for one more than `most_doubts`
  std::uint32_t count;  // of all, even those that found no room
};

// Whether a value is what the conditions on it want.
enum class Meets : std::uint8_t { yes, no, unknown };

// Where the next record of one size and form goes. The puzzle's planes come before the solution's.
struct BatchPlace {
  char* ones[2];
  char* others[2];  // the known cells, or those with clues; null if they are not kept
  char* differ[2];  // of the signs right of and below the cells, if there are any
  char* signs[2];
  std::uint32_t count;
  std::uint32_t room;
  std::uint32_t board_bytes;
  std::uint32_t batch;
};

// In the order of Form.
enum PlaceForm : std::uint8_t { finished_grid, bare_puzzle, pair_of_grids, place_forms };

// What a walk leaves to plain code. `place` is a size's number times `place_forms`, plus a form.
class WalkHost {
 public:
  virtual void make_room(std::uint32_t place, std::uint32_t records) = 0;
  virtual void note_sightings(const Ending& ending, std::uint32_t line) = 0;
  virtual Meets meets(const HoleText& value, unsigned condition) = 0;
  // For an identifier that is not its own text. False if only the general reader can tell it.
  virtual bool keep_id(const HoleText& value, TextSpan& id) = 0;
  // For the record that has been packed at the place, but not counted. If false, it is taken back.
  virtual bool settle_doubts(std::uint32_t place) = 0;
  virtual void add_clues(std::uint32_t place, int grid, const std::uint8_t* clues,
                         std::size_t count) = 0;

 protected:
  ~WalkHost() = default;
};

// A record that has been added.
struct Taken {
  const char* start;     // with its title
  const Ending* ending;  // null for none
  std::uint32_t line;
  std::uint32_t place;
  const LayoutNode* layouts[2];
  const char* grids[2];
};

// A record with a reply, which is for plain code to read and add.
struct Replied {
  Item item;  // of length 0 if there is none
  std::uint32_t lines;
  const Ending* ending;
  Grid puzzle;
  HoleText reply;
};

// A walk adds records until one does not fit or has a reply, the items are full, or many in a row
// are alike.
struct Walk {
  const Edge* first;
  const Edge* first_of_skipped;  // of the records that do not meet a condition
  const Watch* watches;          // by Doubt
  WalkHost* host;
  BatchPlace* places;
  char* narrowed[3];  // room for the puzzle, the solution, and a grid in another field
  const char* text;   // of the chunk
  const char* end;
  std::size_t stride;  // the length of every record, or 0
  Layers layers;
  bool has_minus_ones;         // as blanks, so that each record has a doubt
  bool is_in_json;             // its holes are those of that format
  std::uint8_t sightings_due;  // those that the chunk does not have yet

  // These advance.
  const char* at;
  Item* items;
  Item* items_end;
  std::uint32_t line;
  std::uint64_t titles;
  std::uint32_t skipped;
  Doubts doubts;
  UsualTitle usual_title;
  Replied replied;
  bool must_end_previous;
  int width_above;  // of a row that no gap follows, or 0
  unsigned streak;  // of records that differed from `last` only in their cells
  Taken last;
};

inline constexpr unsigned streak_for_a_run = 8;

}  // namespace gridsieve
