#include "system/io/paths.hpp"

#include <sys/stat.h>

namespace gridsieve {

namespace fs = std::filesystem;

fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool names_a_descriptor(std::string_view path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

bool same_file(const std::string& a, const std::string& b) {
  struct stat first {};
  struct stat second {};
  const bool has_first = stat(a.c_str(), &first) == 0;
  const bool has_second = stat(b.c_str(), &second) == 0;
  if (has_first || has_second) {
    return has_first && has_second && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
  }
  std::error_code error;
  const auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(behind_links(path), error), error);
  };
  return resolved(a) == resolved(b) && !error;
}

}  // namespace gridsieve
