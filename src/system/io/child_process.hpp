#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "system/io/input_file.hpp"

namespace gridsieve {

using Clock = std::chrono::steady_clock;

// A program run without a shell, with pipes on its standard input and output. When this object
// goes, so do the program and all that it started.
class ChildProcess {
 public:
  // Throws Failure if the command cannot be run.
  explicit ChildProcess(std::vector<std::string> command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // False if the pipe is still full at the deadline. Bytes that no one is left to read are dropped.
  bool write(std::string_view bytes, Clock::time_point deadline);
  void close_input() { input_.close(); }

  ByteStream& output() { return *output_; }

  struct End {
    bool by_signal;
    int number;  // of the signal, or the exit status
  };
  // Nothing if it is still running at the deadline.
  [[nodiscard]] std::optional<End> wait_until(Clock::time_point deadline) const;

 private:
  pid_t pid_ = 0;
  std::vector<pid_t> earlier_children_;  // such as a shell's process substitutions
  Descriptor input_;
  std::unique_ptr<InputFile> output_;
};

}  // namespace gridsieve
