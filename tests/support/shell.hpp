// Runs the real program as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridsieve {

struct Result {
  int status;
  std::string out;
  std::string err;
};

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split(const std::string& text, char separator = '\n');
std::filesystem::path source_dir();

// A scratch folder, in which commands run under bash with `gridsieve` on the path, and the
// project's root in $SOURCE.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  [[nodiscard]] Result run(const std::string& commands, const std::string& input = "") const;

  // The standard output of commands that must succeed; otherwise it throws.
  std::string out(const std::string& commands, const std::string& input = "") const;

  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const {
    return read_file(folder_ / "work" / name);
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace gridsieve
