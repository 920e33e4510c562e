// A folder stands for the files under it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsieve {

// Of the names in a folder, with part.2 before part.10, and without those that writers hide behind
// a dot or an underscore.
std::vector<std::string> names_to_read(const std::vector<std::string>& names);

// Such as README.md.
bool is_description(std::string_view name);

// The path itself, unless it is a folder with files. A folder that cannot be listed stays too, so
// that opening it says why.
std::vector<std::string> files_at(const std::string& path);

}  // namespace gridsieve
