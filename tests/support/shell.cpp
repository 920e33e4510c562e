#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace gridsieve {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

fs::path source_dir() { return SOURCE_DIR; }

Shell::Shell() {
  std::string name = (fs::temp_directory_path() / "gridsieve-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = name;
  fs::create_directory(folder_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Shell::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(folder_ / "work" / name, std::ios::binary) << bytes;
}

Result Shell::run(const std::string& commands, const std::string& input) const {
  // A sanitizer's report must not pass for the status of invalid records.
  write("../script", "export PATH='" PROGRAM_DIR "':$PATH:/usr/games SOURCE='" SOURCE_DIR
                     "'\n"
                     "export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\n" +
                         commands + "\n");
  write("../in", input);
  const std::string line = "cd '" + (folder_ / "work").string() +
                           "' && timeout 300 bash ../script <../in >../out 2>../err";
  const int status = std::system(line.c_str());
  Result result{WEXITSTATUS(status), read("../out"), read("../err")};
  if (result.err.find("Sanitizer") != std::string::npos) throw std::runtime_error(result.err);
  return result;
}

std::string Shell::out(const std::string& commands, const std::string& input) const {
  const Result result = run("set -e\n" + commands, input);
  if (result.status != 0)
    throw std::runtime_error(commands + "\nexited with " + std::to_string(result.status) + ":\n" +
                             result.out.substr(0, 500) + result.err.substr(0, 2000));
  return result.out;
}

}  // namespace gridsieve
