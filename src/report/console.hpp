#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace gridsieve {

// Writes a line of its own to standard error, with the program's name in front.
void print_error(std::string_view message);

// Standard error: messages and, on a terminal after the first second, a line of progress.
class Console {
 public:
  explicit Console(bool quiet) : quiet_(quiet) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { stop_progress(); }

  // `total` is the whole work in the units of `advance`, or 0 if that is not known.
  void start_progress(std::uint64_t total, std::string_view item = "record");
  // Progress in bytes of these inputs, unless someone is typing one of them.
  void start_reading(const std::vector<std::string>& files);
  void advance(std::uint64_t units, std::uint64_t records);
  void stop_progress();

  // For an OutputFile or a Sink. Keeps the progress line out of the way.
  template <class Output>
  void write(Output& output, std::string_view bytes) {
    if (bytes.empty()) return;
    std::unique_lock<std::recursive_mutex> room;
    if (output.is_terminal()) room = make_room();
    output.write(bytes);
  }

  // These take text that is safe for a terminal, without the last line end.
  void error(std::string_view message);
  void finding(std::string_view line);
  void note(std::string_view message);
  void summary(std::string_view text);

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  // While this is held, the progress line is off the screen.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> make_room();
  void show_progress();

  bool quiet_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t total_ = 0;
  std::string_view item_;
  std::atomic<std::uint64_t> units_ = 0;
  std::atomic<std::uint64_t> records_ = 0;

  std::recursive_mutex mutex_;
  std::condition_variable_any wake_;
  bool stopping_ = false;
  bool on_screen_ = false;
  std::thread ticker_;
};

}  // namespace gridsieve
