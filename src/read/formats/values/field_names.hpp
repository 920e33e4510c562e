// The names of fields that are looked for when no flag gives one, best first.
#pragma once

#include "core/board/kind.hpp"

namespace gridsieve {

inline constexpr std::array<std::string_view, 2> solution_names{"solution", "answer"};

// As the field of the ids, it stands for the index of a data frame.
inline constexpr std::string_view pandas_index = "index";

// Solutions in a file of their own are joined to their puzzles by one of these.
inline constexpr std::array<std::string_view, 5> id_names{"custom_id", "id", "key", "doc_id",
                                                          "recordId"};

}  // namespace gridsieve
