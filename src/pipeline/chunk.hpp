// What travels through the pipeline.
#pragma once

#include <memory>
#include <string>

#include "formats/reader.hpp"
#include "io/input_file.hpp"
#include "io/lookahead.hpp"

namespace gridsieve {

struct Input {
  std::string name;  // as the user gave it
  std::shared_ptr<InputFile> file;
  std::unique_ptr<Reader> reader;  // null if it could not be opened
};

// Part of a record that is too long to hold.
struct Spill {
  std::string bytes;
  bool starts = false;  // the record starts in this chunk
  bool ends = false;
  bool in_shard = true;  // set when it is numbered
};

struct Chunk {
  // Room in front of the bytes, for the unfinished record that the chunk before left over.
  static constexpr std::size_t headroom = 32 << 10;

  std::shared_ptr<Input> input;
  bool first = false;  // of its input
  bool last = false;
  std::string fault;  // why the input cannot be read past these bytes

  // Reading. The bytes are at `headroom` in the buffer, or will be once read from `offset`.
  Buffer buffer;
  std::size_t length = 0;
  std::optional<std::uint64_t> offset;
  std::uint64_t file_bytes = 0;  // how far they take the reading of the file, before decompression

  // Cutting.
  Spill spill;            // comes before the text
  std::string_view text;  // whole records
  Frames frames;
  std::string_view remnant;  // follows the text: what a fault left of the next record

  // Parsing and numbering.
  std::shared_ptr<Input> parsed_input;  // that `parser` belongs to
  std::unique_ptr<Parser> parser;
  Records records;
  std::string note;  // for the user, from the last chunk of an input
};

}  // namespace gridsieve
