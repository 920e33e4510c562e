// What the paths of inputs and outputs lead to.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridsieve {

// Where a chain of symbolic links ends, even if no file is there yet.
std::filesystem::path behind_links(std::filesystem::path path);

// Whether the path stands for a file that is already open, as /dev/stdout does.
bool names_a_descriptor(std::string_view path);

// Whether two paths lead to one regular file, or would once it is made.
bool same_file(const std::string& a, const std::string& b);

}  // namespace gridsieve
