// The format `pzprv3`: the lines pzprv3, GENRE, ROWS and COLUMNS, then rows of tokens.
#include "kinds/nurikabe/kind.hpp"
#include "read/formats/block/multiline.hpp"
#include "read/formats/format.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

class Pzprv3Reader : public MultilineReader<GridParser<read_pzprv3>> {
 public:
  using MultilineReader::MultilineReader;

  std::size_t cut(std::string_view text, bool last, Borders& borders) override {
    return cut_before_each("pzprv3", is_pzprv3_line, text, last, borders);
  }
};

bool starts_pzprv3(Sample& sample, std::size_t index) {
  return is_pzprv3_line(sample.line(index).value_or(""));
}

void write_pzprv3(const ParsedRecord& parsed, const WriteOptions& /*options*/, std::string& out) {
  const Kind kind = parsed.shape.kind;
  if (!pzprv3_format.holds_solutions_of(kind)) require_no_solution(parsed, "pzprv3");
  spell_pzprv3(parsed.grid, kind, marks_to_write(parsed, "pzprv3"), out);
}

}  // namespace

const Format pzprv3_format{.name = "pzprv3",
                           .only_kind = nurikabe::kind,
                           .names_its_kind = true,
                           .holds_also = has_links,
                           .holds_marks = true,
                           .starts_at = starts_pzprv3,
                           .open = open_plain<Pzprv3Reader>,
                           .write = write_pzprv3};

}  // namespace gridsieve
