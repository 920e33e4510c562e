// The format `unruly`: game IDs of Simon Tatham's Unruly, WIDTHxHEIGHT[u][dX]:DESCRIPTION.
#include <fmt/format.h>

#include "read/formats/line/line_records.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling unruly_spelling{.read = read_unruly};

bool starts_unruly(Sample& sample, std::size_t index) {
  std::string_view id = first_field(sample.line(index).value_or(""), binario::kind);
  if (!sample.lenient)
    return looks_like_game_id(id, sample.options) &&
           read_unruly(sample.builder, id, sample.board, {});
  return has_unruly_parameters(id);
}

void write_unruly(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "unruly");
  const Board& board = parsed.grid;
  out.append(fmt::format_int(board.size.columns).c_str()) += 'x';
  out.append(fmt::format_int(board.size.rows).c_str()) += parsed.shape.allow_repeats ? ":" : "u:";
  spell_unruly_description(board, out);
  out += '\n';
}

}  // namespace

const Format unruly_format{.name = "unruly",
                           .only_kind = binario::kind,
                           .holds_repeat_rule = true,
                           .starts_at = starts_unruly,
                           .open = open_line_records<unruly_spelling>,
                           .write = write_unruly};

}  // namespace gridsieve
