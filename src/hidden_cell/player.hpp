#pragma once

#include "hidden_cell/strategies.hpp"
#include "io/byte_stream.hpp"
#include "io/output_file.hpp"

namespace gridsieve::hidden_cell {

// Plays the protocol. Returns false if the judge says -1; throws Failure if its input is bad.
bool play(const Strategy& strategy, ByteStream& from_judge, OutputFile& to_judge);

// "?" and the rows, each on a line.
std::string spell_query(const Lines& matrix, int n);

}  // namespace gridsieve::hidden_cell
