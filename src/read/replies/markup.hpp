#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridsieve {

// The text without bold marks, LaTeX commands and odd spaces. A tag becomes a line end. A matrix
// becomes a row to a line, and so do rows in a JSON string. The result may lie in `storage`.
// Where a star is a mark, `width` is that of a row, and only stars that enclose something are bold.
std::string_view without_markup(std::string_view text, std::string& storage,
                                std::optional<int> width = {});

}  // namespace gridsieve
