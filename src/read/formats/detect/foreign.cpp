#include "read/formats/detect/foreign.hpp"

#include <fmt/format.h>
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {
namespace {

using namespace std::string_view_literals;

struct Foreign {
  std::string_view magic;
  std::string_view name;
  std::string_view cure;
};

constexpr std::string_view no_cure = "Save the grids as text, csv, jsonl or npy.";

constexpr std::string_view read_in_python =
    "The Python package reads it: gridsieve.check_file(path).";

constexpr std::array foreigners{
    Foreign{"\xFD"
            "7zXZ\0"sv,
            "compressed with xz", "Pipe it through xz -dc."},

    Foreign{"\x04\x22\x4D\x18", "compressed with lz4", "Pipe it through lz4 -dc."},
    Foreign{"7z\xBC\xAF", "a 7z archive", "Unpack it first."},
    Foreign{"PAR1\x15", "a Parquet file", read_in_python},
    Foreign{"ARROW1\0"sv, "an Arrow file", read_in_python},
    Foreign{"\xD0\xCF\x11\xE0", "an xls workbook", "Save the sheet as csv."},
    Foreign{"\x80\x04\x95", "a Python pickle",
            "Load it in Python, and save it with json.dump or numpy.save."},
    Foreign{"\x80\x05\x95", "a Python pickle",
            "Load it in Python, and save it with json.dump or numpy.save."},
    Foreign{"\x89HDF", "an HDF5 file", no_cure},
    Foreign{"SQLite format 3\0"sv, "an SQLite database", no_cure},
    Foreign{"%PDF-", "a PDF document", no_cure},
    Foreign{"\x89PNG", "a PNG image", no_cure},
    Foreign{"\xFF\xD8\xFF", "a JPEG image", no_cure}};

[[noreturn]] void refuse(std::string_view name, std::string_view cure) {
  throw Failure(fmt::format("this is {}, which cannot be read here. {}", name, cure));
}

// The name of its first member tells what a zip file is for.
[[noreturn]] void refuse_zip(Lookahead& stream) {
  constexpr std::size_t enough = 512;
  stream.want(enough);
  const std::string_view start = stream.seen().substr(0, enough);
  if (contains(start, ".npy"))
    refuse("an npz archive of arrays", "Save one with numpy.save(out, numpy.load(path)[name]).");
  if (contains(start, "[Content_Types].xml") || contains(start, "xl/") ||
      contains(start, "docProps/") || contains(start, "_rels/"))
    refuse("an xlsx workbook or another Office file", "Save the sheet as csv.");
  refuse("a zip archive", "Pipe a member through unzip -p, or unpack it first.");
}

// Its mark is far in, so text must not be kept waiting for so many bytes.
bool is_tar(Lookahead& stream) {
  constexpr std::size_t mark_at = 257;
  for (std::size_t at = 0; at < mark_at && stream.want(at + 1) && stream.seen()[at] != '\n'; ++at) {
    if (stream.seen()[at] == '\0' && stream.want(at + 4) &&
        stream.seen().substr(at, 4) == "\0\0\0\0"sv)
      return stream.want(mark_at + 5) && stream.seen().substr(mark_at, 5) == "ustar";
  }
  return false;
}

}  // namespace

void refuse_foreign_bytes(Lookahead& stream) {
  // The digit is bzip2's block size.
  const auto is_bzip2 = [&] {
    return stream.starts_with("BZh") && stream.want(10) && stream.seen().substr(4, 6) == "1AY&SY";
  };
  if (is_bzip2()) refuse("compressed with bzip2", "Pipe it through bzip2 -dc.");
  // The length of its schema follows, whose top byte is one that no text has.
  if (stream.starts_with("\xFF\xFF\xFF\xFF") && stream.want(8) && stream.seen()[7] == '\0')
    refuse("an Arrow stream", read_in_python);
  for (const auto& [magic, name, cure] : foreigners) {
    if (stream.starts_with(magic)) refuse(name, cure);
  }
  if (stream.starts_with("PK\x03\x04")) refuse_zip(stream);
  if (is_tar(stream))
    refuse("a tar archive", "Pipe a member through tar -xOf, or unpack it first.");
}

void refuse_numbered_columns(Sample& sample) {
  std::string_view line = sample.line(0).value_or("");
  int count = 0;
  const auto is_delimiter = [](char c) { return is_separator(c) && c != ' '; };
  while (!line.empty() && take_word(line, is_delimiter) == std::to_string(count)) ++count;
  if (constexpr int fewest = 4;
      line.empty() && count >= fewest && sample.line(0)->ends_with(std::to_string(count - 1)))
    throw Failure(
        "the first line numbers the columns, as pandas does. Save the grid with header=False and "
        "index=False.");
}

void refuse_foreign_text(Sample& sample) {
  const std::string_view line = trim(sample.line(sample.next_filled(0)).value_or(""));
  if (line.size() > 2 && line[0] == '<' && (is_letter(line[1]) || contains("?!", line[1])) &&
      contains(line, '>'))
    refuse("XML or HTML", "The only XML that is read is webpbn's. " + std::string(no_cure));
  const std::string_view link = unquote(line.substr(0, line.find_first_of(" \t")));
  if (const std::string_view genre = genre_of_link(link);
      !genre.empty() && !looks_like_puzzlink(link))
    refuse("a link to a puzzle of the genre " + in_quotes(genre), words_on_readable_links());
}

}  // namespace gridsieve
