#pragma once

#include "front/hidden_cell/strategies.hpp"
#include "system/io/byte_stream.hpp"
#include "system/io/output_file.hpp"

namespace gridsieve::hidden_cell {

// Plays the protocol. Returns false if the judge says -1; throws Failure if its input is bad.
bool play(const Strategy& strategy, ByteStream& from_judge, OutputFile& to_judge);

}  // namespace gridsieve::hidden_cell
