// The format `pzprv3`: the lines pzprv3, nurikabe, ROWS and COLUMNS, then rows of tokens.
#include <fmt/format.h>

#include "kinds/nurikabe/kind.hpp"
#include "read/formats/block/multiline.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

class Pzprv3Reader : public Reader {
 public:
  using Reader::Reader;

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<MultilineParser>(*this, [](auto& builder, auto& record, auto& board) {
      return read_pzprv3(builder, record, board);
    });
  }

  // A record runs from one magic line to the next.
  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    std::size_t begin = 0;
    const auto frame_up_to = [&](std::size_t end) {
      while (begin < end && trim(line_at(text, begin)).empty())
        begin += line_at(text, begin).size();
      if (begin < end) begin = borders.add(begin, end - begin).end();
    };
    for (std::size_t at = text.find("pzprv3"); at != npos; at = text.find("pzprv3", at + 1)) {
      const std::size_t start = text.rfind('\n', at) + 1;
      const std::string_view line = line_at(text, start);
      if ((last || line.ends_with('\n')) && is_pzprv3_line(line)) frame_up_to(start);
      at = start + line.size() - 1;
    }
    if (last) frame_up_to(text.size());
    return begin;
  }
};

bool starts_pzprv3(Sample& sample, std::size_t index) {
  return is_pzprv3_line(sample.line(index).value_or(""));
}

void write_pzprv3(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "pzprv3");
  out += "pzprv3\nnurikabe\n";
  for (const int side : {parsed.grid.size.rows, parsed.grid.size.columns})
    out.append(fmt::format_int(side).c_str()) += '\n';
  const auto begin = std::ssize(out);
  spell_rows(parsed.grid, nurikabe::kind->codec, {.between_cells = ' '}, out);
  std::replace(out.begin() + begin, out.end(), '?', '-');
}

}  // namespace

const Format pzprv3_format{.name = "pzprv3",
                           .only_kind = nurikabe::kind,
                           .names_its_kind = true,
                           .starts_at = starts_pzprv3,
                           .open = open_plain<Pzprv3Reader>,
                           .write = write_pzprv3};

}  // namespace gridsieve
