#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include "run/ops/observer.hpp"

namespace gridsieve {

// Writes a line of its own to standard error, with the program's name in front.
void print_error(std::string_view message);

// Standard error: messages and, on a terminal after the first second, a line of progress.
class Console : public Observer {
 public:
  explicit Console(bool quiet) : quiet_(quiet) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() override { Console::stop_progress(); }

  // `total` is the whole work in the units of `advance`, or 0 if that is not known.
  void start_progress(std::uint64_t total, std::string_view item = "record");
  // Where someone is to type an input, a note says so instead.
  void start_progress(const Source& source) override;
  void advance(std::uint64_t units, std::uint64_t records) override;
  void stop_progress() override;
  void use_terminal(const std::function<void()>& write) override;

  [[nodiscard]] bool wants_advice() const override { return true; }
  void tell(Notice notice, std::string_view text) override;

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
