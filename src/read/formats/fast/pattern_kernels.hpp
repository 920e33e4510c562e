// The kernels of the fast path, as each back end provides them. They may read up to
// `read_slack` bytes past what they are given, and write up to `write_slack` past their results.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsieve {

// A template is followed by this many more bytes.
inline constexpr std::size_t template_overhang = 256;
inline constexpr std::size_t write_slack = 64;
// Lists of segments are padded to a multiple of this.
inline constexpr int segment_group = 4;
// The most bytes from one cell to the next.
inline constexpr int longest_step = 8;

// Narrowing makes every cell one byte. The first wide word becomes `narrowed_word`, and each
// further one the byte below. A clue of two digits becomes `high_byte` plus its number. Other bytes
// that were not ASCII become `high_byte`.
inline constexpr std::uint8_t high_byte = 0x80;
inline constexpr std::uint8_t narrowed_word = 0xFF;

struct WideWord {
  char text[28];
  int length;
  friend bool operator==(const WideWord&, const WideWord&) = default;
};

// The cells that take more than one byte: some words such as `null`, or the clues of two digits.
struct WideCells {
  WideWord words[3];  // the longest first
  int word_count;
  int longest;  // 0 if there are none
  friend bool operator==(const WideCells&, const WideCells&) = default;
};

// The text of a grid or a record, once with each cell that may occur in it. Those that may not are
// null. `least_clues` has the least clue that is not a digit, or 0 where no clue may stand.
//
//   text    [0, 1, ., 0]        text         .,#,3,.
//   zeros   [0, 0, 0, 0]        ones         #,#,#,#
//   ones    [1, 1, 1, 1]        blanks       .,.,.,.
//   blanks  [., ., ., .]        least_clues  * * * *
struct ByteTemplate {
  const char* zeros;
  const char* ones;
  const char* blanks;
  const char* least_clues;
  std::size_t length;
};

enum class Fit : std::uint8_t { no, finished, unfinished };

// Where a grid's cells are, in runs of up to 16 that each fill 16 bits of a row.
struct Segments {
  const std::uint32_t* offsets;
  const std::uint16_t* masks;
  int count;
  int step;  // from one cell to the next
  // A segment is gathered from `loads` vectors of 16 bytes, each through 16 places of `shuffles`.
  int loads;
  const std::uint8_t* shuffles;
};

// Bit `byte / 16 % 8` of `rows[byte / 128][byte % 16]` says whether a byte is in it.
struct ByteSet {
  std::uint8_t rows[2][16];
};

// Of 64 bytes of JSON, a bit for each.
struct Structure {
  std::uint64_t opens;
  std::uint64_t closes;
  std::uint64_t commas;
  std::uint64_t choices;  // in reals, -0, and the escapes that a writer need not use
  std::uint64_t kept;
  std::size_t offset;  // of the first that is kept, among all that are
};

class StructureReader {
 public:
  virtual void read(const Structure* blocks, std::size_t count) = 0;

 protected:
  ~StructureReader() = default;
};

struct Doubts;
struct Grid;
struct GridHole;
struct Walk;
struct Watch;

struct PatternKernels {
  void (*walk)(Walk& walk);

  // Steps of the walk. The first two return the end of what is at `at`, or null if it does not fit.
  const char* (*scan_json)(const char* at, const char* end, Doubts& doubts, const Watch& watch);
  const char* (*find_grid)(const Walk& walk, const GridHole& hole, const char* at, Grid& grid);
  // Writes the planes of a BatchPlace, and returns how many clues it wrote.
  std::size_t (*pack_grid)(const Grid& grid, char* ones, char* others, std::uint8_t* clues);

  // With `compact`, it copies the text there without the spaces between tokens, and finds choices.
  void (*scan_structure)(const char* text, std::size_t length, char* compact,
                         StructureReader& reader);
  // Copies a string of JSON or CSV, and advances `text` and `out`. It stops at an escape that is
  // not \n or that of a quote or a backslash, and else at or just behind `end`.
  void (*unescape)(const char*& text, const char* end, char escape, char*& out);

  // Narrows until `length` bytes are read or at least `wanted` written, and returns how many are.
  // It may stop where two words overlap.
  std::size_t (*narrow)(const char* text, std::size_t length, const WideCells& wide, char* narrowed,
                        std::size_t wanted);
  // Makes a byte of each little-endian integer. One outside -1 to 9 becomes 127.
  void (*narrow_integers)(const char* items, std::size_t count, std::size_t item_bytes,
                          char* narrowed);
  // The same for floats, from -1 to 2. NaN becomes -1.
  void (*narrow_floats)(const char* items, std::size_t count, std::size_t item_bytes,
                        char* narrowed);

  // For records that are all alike. Here the template is a whole number of records, at least
  // `template_overhang` long, and its overhang is its start again. Returns how many bytes fit,
  // which may be more than `length`.
  std::size_t (*match_many)(const ByteTemplate& bytes, const char* text, std::size_t length);
  // For `count` records `stride` bytes apart, sets the bits of the cells that equal `symbol`, or
  // with `invert` of the others.
  void (*pack_many)(const Segments& segments, const char* text, std::size_t stride,
                    std::size_t count, char symbol, bool invert, char* rows);

  // For `rows` rows of an array, with a byte for each cell: 0, 1 or, if there is a plane `known`,
  // -1. The planes have lines as wide as `line_bytes`. False if there is any other byte.
  bool (*pack_array)(const char* cells, std::size_t rows, int columns, std::size_t line_bytes,
                     char* ones, char* known);

  static const PatternKernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve
