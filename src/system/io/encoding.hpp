#pragma once

#include "system/io/lookahead.hpp"

namespace gridsieve {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Its name for iconv, or null unless the stream is UTF-16.
const char* utf16_encoding_of(Lookahead& stream);

// Makes a stream of text give UTF-8 without a byte order mark, converting UTF-16.
void decode_text(Lookahead& stream);

// Turns every carriage return into a newline, for text whose lines end in those alone.
void convert_line_ends(Lookahead& stream);

}  // namespace gridsieve
