// One <puzzle> of the format `webpbn`.
#pragma once

#include "read/formats/block/multiline.hpp"

namespace gridsieve {

std::unique_ptr<Parser> make_webpbn_parser(const Reader& reader);
void spell_webpbn_puzzle(const ParsedRecord& parsed, std::string& out);

}  // namespace gridsieve
