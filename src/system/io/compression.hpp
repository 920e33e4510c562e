// gzip and zstd, on the way in.
#pragma once

#include <string>
#include <string_view>
#include "system/io/lookahead.hpp"

namespace gridsieve {

// If the stream is compressed, makes it give the plain bytes of all its members or frames. It
// returns the suffix that such a file has, or nothing.
std::string_view decompress(Lookahead& stream);

void decode_gzip(Lookahead& stream);
void decode_zstd(Lookahead& stream);

// The faults of a compressed stream, in words.
std::string truncated_stream(std::string_view codec);
std::string corrupt_stream(std::string_view codec, std::string_view detail);

}  // namespace gridsieve
