// The table of formats, and the choice among them.
#pragma once

#include "read/formats/format.hpp"

namespace gridsieve {

// In the order in which detection tries them on a line.
std::span<const Format* const> all_formats();

// Throws Failure for an unknown name.
const Format& format_named(std::string_view name);
std::string format_names();
std::string words_on_formats();
// Null unless the name of a file chooses one.
const Format* format_of_file(std::string_view name);

// Decompresses and decodes the stream, finds its format, and reads up to the first record.
// It fills in `opening` even if it throws Failure.
std::unique_ptr<Reader> open_reader(Lookahead& stream, ReadOptions options, Opening& opening);

}  // namespace gridsieve
