// The ways in which text spells one grid. A format uses one of them, and a field may hold any.
#pragma once

#include "read/spelling/signed_grid.hpp"

namespace gridsieve {

// `expected` is the size that cells without rows have, if there are that many.
using ReadGrid = bool (*)(BoardBuilder& builder, std::string_view text, Board& board,
                          std::optional<Size> expected);

// Cells in a row, or rows joined by slashes.
bool read_line_grid(BoardBuilder& builder, std::string_view text, Board& board,
                    std::optional<Size> expected);
// Whether commas part the cells of such a text. Otherwise each is a character.
inline bool has_commas_between_cells(std::string_view text, const ReadOptions& options) {
  return options.codec().has_numbers() && contains(text, ',');
}
// Cells with separators between them, and nothing to show where rows end.
bool read_spaced_grid(BoardBuilder& builder, std::string_view text, Board& board,
                      std::optional<Size> expected);
bool read_task(BoardBuilder& builder, std::string_view text, Board& board,
               std::optional<Size> expected);
bool read_game_id(BoardBuilder& builder, std::string_view text, Board& board,
                  std::optional<Size> expected);
bool read_puzzlink(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> expected);

// A row a line, perhaps under a size header.
bool read_block(BoardBuilder& builder, std::string_view text, Board& board, bool& has_header);
// A tiny grid, such as "4" or "8 8", may as well be a size line that has lost its grid.
bool refuse_grid_like_a_size(BoardBuilder& builder, Size grid);
inline constexpr std::string_view words_on_lone_size =
    "this looks like a size line, but no grid of that size is on the next line.";
// How many lines a list of givens or a grid with signs has, with any size header, if one starts at
// line 0. Those are not a row a line.
std::size_t lines_of_other_block(const TextOfLine& line_at, const ReadOptions& options);
inline bool has_other_blocks(const ReadOptions& options) {
  return options.reads_lists() || !options.kind->parts.empty();
}
bool read_classic(BoardBuilder& builder, std::string_view text, Board& board);
bool read_pzprv3(BoardBuilder& builder, std::string_view text, Board& board);
// `marks` is null unless it is a marking puzzle with its solution.
void spell_pzprv3(const Board& board, Kind kind, const Lines* marks, std::string& out);

bool looks_like_classic(std::string_view text, const ReadOptions& options);
// This and the next two are false in a kind that lacks the spelling.
bool looks_like_task(std::string_view text, const ReadOptions& options);
// Only Binario's usual form, WIDTHxHEIGHT:DESCRIPTION, which no label is likely to have by chance.
bool looks_like_unruly(std::string_view text, const ReadOptions& options);
// Any form, such as a square's or a link to the game.
bool looks_like_game_id(std::string_view text, const ReadOptions& options);
// Null unless it is a link that can be read.
Kind kind_of_link(std::string_view text);
bool looks_like_puzzlink(std::string_view text);
// The genre of a link to puzz.link or its like, or nothing.
std::string_view genre_of_link(std::string_view text);
// Takes the text up to its next link, whose slashes may be escaped, and returns that one's genre.
std::string_view take_genre_of_link(std::string_view& text);
// The kind of the first such link or pzprv3 file that can be read, or null. Nurikabe comes before
// any other.
Kind kind_of_link_in(std::string_view text);
bool comes_first_among_links(Kind kind);
bool has_links(Kind kind);
std::string words_on_readable_links();
std::string words_on_other_genre(std::string_view genre, Kind kind);
std::string_view genre_in_links(Kind kind);
// Of any genre. Reading one of another kind says which it is.
bool is_link_or_pzprv3(std::string_view text);
bool read_link_or_pzprv3(BoardBuilder& builder, std::string_view text, Board& board);
// A task of a rectangle has no shape to know it by.
void propose_sizes_of_task(std::string_view text, const ReadOptions& options);
// A pzprv3 file with slashes for its line ends, alone or in a link.
bool is_pzprv3_link(std::string_view text);

// The details that the formats of the same names share with these spellings.
inline constexpr std::string_view puzzlink_marker = "?nurikabe/";
// Gives the body that a link would have for another puzzle of its size, and returns its own.
std::string_view respell_link(std::string_view text, const Board& puzzle, std::string& body);
// The same for the description in a game ID.
std::string_view respell_game_id(std::string_view id, const Board& puzzle, Kind kind,
                                 std::string& description);
void spell_task(const Board& board, std::string& out);
bool has_game_parameters(std::string_view text);  // as an ID or a random seed of any game has
bool has_task_shape(std::string_view text, const ReadOptions& options);
bool is_pzprv3_line(std::string_view line);
// Takes the next word that is not in a comment off the front of `text`.
std::string_view take_classic_token(std::string_view& text, const ReadOptions& options);
// The side that a token gives, or 0.
int classic_side(std::string_view token, const ReadOptions& options);

// For detection: whether so many cells and nothing else are a whole grid, and not a row.
bool is_whole_grid(std::size_t cells, const ReadOptions& options);

// Whichever of those the text is.
bool read_any_grid(BoardBuilder& builder, std::string_view text, Board& board,
                   std::optional<Size> expected);

}  // namespace gridsieve
