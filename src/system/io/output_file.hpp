#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>
#include <vector>

#include "system/io/compressor.hpp"
#include "system/io/descriptor.hpp"

namespace gridsieve {

// Where data goes: standard output for the path "-", else a file, compressed if its name says so.
// A regular file is written beside its target, which only `commit` replaces.
// Every failed write throws Failure. Plain output is not buffered.
class OutputFile {
 public:
  // `codec` serves where the name asks for none.
  explicit OutputFile(std::string path, Compressor::Codec codec = nullptr);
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

  // Gives the file that `commit` will replace a second name, NAME.orig or the like, and returns it.
  // It avoids the names of `other_outputs`, which may not exist yet.
  std::string keep_original(const std::vector<std::string>& other_outputs);

  // Whether that file was written to, removed or replaced since this was opened.
  [[nodiscard]] bool has_original_changed() const;

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool replaces_a_file() const { return replaces_; }

 private:
  void open_beside_target();
  void write_all(std::string_view bytes);
  [[noreturn]] void fail() const;
  [[noreturn]] void fail_in_folder() const;

  std::string path_;
  std::string target_;     // the path with its links resolved
  std::string temporary_;  // empty when writing straight to the target
  bool replaces_ = false;
  struct stat original_ {};
  bool terminal_ = false;
  Descriptor file_;
  off_t start_ = -1;
  std::optional<Compressor> compressor_;
};

}  // namespace gridsieve
