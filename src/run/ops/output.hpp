#pragma once

#include <optional>
#include <string>
#include "run/ops/observer.hpp"
#include "system/io/output_file.hpp"

namespace gridsieve {

// Where an operation's results go.
struct Destination {
  static Destination file(std::string path) { return {.path = std::move(path)}; }
  static Destination memory(std::string& bytes) { return {.bytes = &bytes}; }

  std::string path;              // "-" for standard output
  std::string* bytes = nullptr;  // appended to
};

// A destination that is open.
class Output {
 public:
  Output(const Destination& destination, Observer& observer, Compressor::Codec codec = nullptr)
      : observer_(observer),
        memory_(destination.bytes),
        start_(memory_ != nullptr ? memory_->size() : 0) {
    if (memory_ == nullptr) file_.emplace(destination.path, codec);
  }

  void write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (!file_) {
      memory_->append(bytes);
    } else if (file_->is_terminal()) {
      observer_.use_terminal([&] { file_->write(bytes); });
    } else {
      file_->write(bytes);
    }
  }
  [[nodiscard]] bool is_terminal() const { return file_ && file_->is_terminal(); }
  [[nodiscard]] bool seekable() const { return !file_ || file_->seekable(); }
  void overwrite_start(std::string_view bytes) {
    if (file_) return file_->overwrite_start(bytes);
    memory_->replace(start_, bytes.size(), bytes);
  }

  // Null for memory.
  [[nodiscard]] OutputFile* file() { return file_ ? &*file_ : nullptr; }

 private:
  Observer& observer_;
  std::optional<OutputFile> file_;
  std::string* memory_;
  std::size_t start_;  // in the memory
};

}  // namespace gridsieve
