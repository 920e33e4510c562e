// What travels through the pipeline.
#pragma once

#include <memory>
#include <string>
#include "read/formats/reader.hpp"
#include "read/records/tally.hpp"
#include "run/judging/chunk_proofs.hpp"
#include "system/io/input_file.hpp"
#include "system/io/lookahead.hpp"

namespace gridsieve {

struct Input {
  std::string name;     // as the user gave it
  Kind kind = nullptr;  // null if it could not be opened
  std::string_view format;
  Opening opening;
  std::unique_ptr<Reader> reader;  // null unless its records come from bytes
};

// Part of a record that is too long to hold.
struct Overlong {
  std::string bytes;
  bool starts = false;  // the record starts in this chunk
  bool ends = false;
  bool in_shard = true;  // set when it is numbered
};

// Some records of one input.
struct Chunk {
  // Room in front of the bytes, for the unfinished record that the chunk before left over.
  static constexpr std::size_t headroom = 32 << 10;

  std::size_t slot = 0;

  // Set when it is dealt.
  std::shared_ptr<Input> input;
  bool first = false;  // of its input
  bool last = false;
  std::string fault;           // why the input cannot be read past this chunk
  std::uint64_t progress = 0;  // how far it takes the source, in the units of Source::size
  std::uint64_t position = 0;  // where it starts, for a source that needs to know
  // Brings its bytes, if the source has left that to a parallel stage. It may throw Failure.
  std::function<void(Chunk& chunk)> fetch;

  // Its bytes, if it has any, are at `headroom` in the buffer.
  Buffer buffer;
  std::size_t length = 0;

  // Set when the bytes are cut.
  Overlong overlong;      // comes before the text
  std::string_view text;  // whole records
  Borders borders;
  std::string_view cut_off;  // follows the text: what a fault left of the next record

  // If its records are in memory and some are malformed: text that advice can be tried on.
  std::string stand_in;

  Records records;
  std::unique_ptr<ChunkProofs> proofs;  // as `judge` returns them
  Tally tally;
};

}  // namespace gridsieve
