#include "read/formats/reader.hpp"

#include "read/formats/format.hpp"
#include "read/formats/record_parser.hpp"

namespace gridsieve {

Reader::Reader(ReadOptions read_options) : options(std::move(read_options)) {
  envelope.format = options.format->name;
}

void Reader::pass_over_preamble(Sample& sample, std::size_t lines) {
  for (std::size_t index = 0; index < lines; ++index) {
    const std::string_view line = sample.line(index).value_or("");
    pass_over(line, preamble_lines + index, options, preamble);
    preamble.titles += holds_no_record(line, options) ? 0 : 1;
  }
  preamble_lines += lines;
}

void Reader::take_count_line(Lookahead& stream, bool detected, const IsCountLine& is_count_line) {
  constexpr std::size_t most_digits = 9;
  if (!detected && options.kind->has_narrow_grids()) return;
  Sample sample(stream, options);
  const std::size_t index = sample.next_filled(0);
  const std::string_view line = sample.line(index).value_or("");
  const std::string_view digits = options.alphabet.has_space() ? line : trim(line);
  const auto number = parse_number<std::uint64_t>(digits);
  if (!number || digits.size() > most_digits || digits[0] == '0' ||
      !is_count_line(sample, index, *number))
    return;
  pass_over_preamble(sample, index);
  ++preamble_lines;
  preamble.text_between_records = true;
  promised_count = number;
  stream.skip(sample.text(0, index + 1).size());
}

std::size_t Reader::cut(std::string_view text, bool last, Borders& /*borders*/) {
  if (last) return text.size();
  const void* newline = memrchr(text.data(), '\n', text.size());
  return newline == nullptr ? 0 : static_cast<const char*>(newline) - text.data() + 1;
}

}  // namespace gridsieve
