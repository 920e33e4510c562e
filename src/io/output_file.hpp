#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/compression.hpp"
#include "io/descriptor.hpp"

namespace gridsieve {

// Where data goes: standard output for the path "-", else a file, compressed if its name says so.
// A regular file is written beside its target, which only `commit` replaces.
// Every failed write throws Failure. Plain output is not buffered.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);

  [[nodiscard]] bool is_terminal() const { return terminal_; }
  [[nodiscard]] bool seekable() const { return start_ >= 0; }
  void overwrite_start(std::string_view bytes);

  // After this, only the rename can still fail.
  void close();
  void commit();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool replaces_a_file() const { return replaces_; }

 private:
  void open_beside_target();
  void write_all(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // the path with its links resolved
  std::string temporary_;  // empty when writing straight to the target
  bool replaces_ = false;
  bool terminal_ = false;
  Descriptor file_;
  off_t start_ = -1;
  std::unique_ptr<Compressor> compressor_;
  std::string packed_;
};

// Whether two paths lead to one file. An `input` of "-" is standard input.
bool same_file(const std::string& input, const std::string& output);

}  // namespace gridsieve
