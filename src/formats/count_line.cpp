#include "formats/count_line.hpp"

namespace gridsieve {

void take_count_line(Lookahead& stream, Reader& reader, bool detected,
                     const IsCountLine& is_count_line) {
  constexpr std::size_t most_digits = 9;
  if (!detected && reader.options.traits().has_narrow_grids()) return;
  Sample sample(stream, reader.options);
  const std::size_t index = sample.next_filled(0);
  const std::string_view line = sample.line(index).value_or("");
  const std::string_view digits = reader.options.alphabet.has_space() ? line : trim(line);
  const auto number = parse_number<std::uint64_t>(digits);
  if (!number || digits.size() > most_digits || digits[0] == '0' ||
      !is_count_line(sample, index, *number))
    return;
  reader.pass_over_preamble(sample, index);
  ++reader.preamble_lines;
  reader.preamble.text_between_records = true;
  reader.promised_count = number;
  stream.skip(sample.text(0, index + 1).size());
}

}  // namespace gridsieve
