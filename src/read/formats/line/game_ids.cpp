// The format `sgt`: game IDs of Simon Tatham's puzzles. Those of Binario are `unruly` too.
#include <fmt/format.h>

#include "read/formats/line/line_records.hpp"
#include "read/spelling/game_descriptions.hpp"
#include "read/spelling/spell.hpp"

namespace gridsieve {
namespace {

constexpr LineSpelling game_id_spelling{.read = read_game_id};

bool starts_game_ids(Sample& sample, std::size_t index) {
  const std::string_view id = first_field(sample.line(index).value_or(""), sample.options.kind);
  if (sample.lenient) return has_game_parameters(id);
  return looks_like_game_id(id, sample.options) &&
         read_game_id(sample.builder, id, sample.board, {});
}

void write_game_id(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Kind kind = parsed.shape.kind;
  require_no_solution(parsed, kind == binario::kind ? "unruly" : "sgt");
  const Board& board = parsed.grid;
  out.append(fmt::format_int(board.size.columns).c_str()) += 'x';
  out.append(fmt::format_int(board.size.rows).c_str()) +=
      kind == binario::kind && !parsed.shape.allow_repeats ? "u:" : ":";
  game_of(kind)->write(board, out);
  out += '\n';
}

constexpr Format format_of_game_ids(std::string_view name, bool (*holds_also)(Kind kind)) {
  return {.name = name,
          .only_kind = binario::kind,
          .holds_also = holds_also,
          .holds_repeat_rule = true,
          .starts_at = starts_game_ids,
          .open = open_line_records<game_id_spelling>,
          .write = write_game_id};
}

}  // namespace

const Format unruly_format = format_of_game_ids("unruly", nullptr);
const Format sgt_format =
    format_of_game_ids("sgt", [](Kind kind) { return game_of(kind) != nullptr; });

}  // namespace gridsieve
