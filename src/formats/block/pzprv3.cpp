// The format `pzprv3`: the lines pzprv3, nurikabe, ROWS and COLUMNS, then rows of tokens.
#include <fmt/format.h>

#include "formats/block/multiline.hpp"
#include "formats/format.hpp"
#include "io/escape.hpp"
#include "spelling/spell.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

class Pzprv3Parser : public MultilineParser {
 public:
  using MultilineParser::MultilineParser;

 private:
  bool read(std::string_view& record) override {
    return read_pzprv3(builder_, record, parsed_.grid);
  }
};

class Pzprv3Reader : public Reader {
 public:
  using Reader::Reader;

  [[nodiscard]] std::unique_ptr<Parser> make_parser() const override {
    return std::make_unique<Pzprv3Parser>(*this);
  }

  // A record runs from one magic line to the next.
  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    std::size_t begin = 0;
    const auto frame_up_to = [&](std::size_t end) {
      while (begin < end && trim(line_at(text, begin)).empty())
        begin += line_at(text, begin).size();
      if (begin < end) begin = add_border(borders, begin, end - begin);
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

bool starts_at(Sample& sample, std::size_t index) {
  return is_pzprv3_line(sample.line(index).value_or(""));
}

std::unique_ptr<Reader> open(Lookahead& /*stream*/, const ReadOptions& options, bool /*detected*/) {
  return std::make_unique<Pzprv3Reader>(options);
}

void write(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  require_no_solution(parsed, "pzprv3");
  out += fmt::format("pzprv3\nnurikabe\n{}\n{}\n", parsed.grid.size.rows, parsed.grid.size.columns);
  spell_rows(parsed.grid, Kind::nurikabe, {.between_cells = ' ', .any_clue = "-"}, out);
}

}  // namespace

const Format pzprv3_format{.name = "pzprv3",
                           .kinds = kinds({Kind::nurikabe}),
                           .starts_at = starts_at,
                           .open = open,
                           .write = write};

}  // namespace gridsieve
