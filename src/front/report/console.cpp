#include "front/report/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "front/report/flag_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

// If standard error cannot be written, there is nowhere left to say so.
void put(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::string clock_time(double seconds) {
  const auto whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

// A line that wraps cannot be rubbed out.
std::size_t usable_width() {
  winsize window{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
  return known ? window.ws_col - 1 : 79;
}

}  // namespace

void print_error(std::string_view message) {
  put(fmt::format("gridsieve: {}\n", with_flags(message)));
}

void Console::start_progress(std::uint64_t total, std::string_view item) {
  if (quiet_ || isatty(STDERR_FILENO) == 0) return;
  if (const char* terminal = std::getenv("TERM");
      terminal != nullptr && std::string_view(terminal) == "dumb")
    return;
  total_ = total;
  item_ = item;
  units_ = records_ = 0;
  stopping_ = false;
  const auto tick = [this] {
    using std::chrono::milliseconds;
    std::unique_lock lock(mutex_);
    for (milliseconds pause(1000); !wake_.wait_for(lock, pause, [&] { return stopping_; });
         pause = milliseconds(200))
      show_progress();
  };
  try {
    ticker_ = std::thread(tick);
  } catch (const std::system_error&) {
    // Under a limit on threads, the run goes on without progress.
  }
}

void Console::start_progress(const Source& source) {
  const std::vector<std::string> paths = source.paths();
  if (std::ranges::count(paths, "-") == 0 || isatty(STDIN_FILENO) == 0) {
    if (!quiet_ && isatty(STDERR_FILENO) != 0) start_progress(source.size());
    return;
  }
  note(
      "waiting for records from the keyboard. End them with Ctrl-D, or press Ctrl-C and name a "
      "file.");
}

void Console::advance(std::uint64_t units, std::uint64_t records) {
  units_.fetch_add(units, std::memory_order_relaxed);
  records_.fetch_add(records, std::memory_order_relaxed);
}

void Console::show_progress() {
  const double elapsed = seconds();
  std::string line =
      fmt::format("{} in {}, {}/s", counted(records_, item_), clock_time(elapsed),
                  with_commas(static_cast<std::uint64_t>(static_cast<double>(records_) / elapsed)));
  if (total_ > 0 && units_ > 0) {
    const double share = std::min(1.0, static_cast<double>(units_) / static_cast<double>(total_));
    line += fmt::format(", {}%, {} left", static_cast<int>(100 * share),
                        clock_time(elapsed * (1 - share) / share));
  }
  put(fmt::format("{}{}", clear_line, line.substr(0, usable_width())));
  on_screen_ = true;
}

void Console::stop_progress() {
  if (!ticker_.joinable()) return;
  {
    const auto room = make_room();
    stopping_ = true;
  }
  wake_.notify_one();
  ticker_.join();
}

std::unique_lock<std::recursive_mutex> Console::make_room() {
  std::unique_lock lock(mutex_);
  if (std::exchange(on_screen_, false)) put(clear_line);
  return lock;
}

void Console::use_terminal(const std::function<void()>& write) {
  const auto room = make_room();
  write();
}

void Console::tell(Notice notice, std::string_view text) {
  switch (notice) {
    case Notice::note: return note(with_flags(text));
    case Notice::warning: return finding("warning: " + with_flags(text));
    case Notice::fault:
    case Notice::error: return error(text);
    case Notice::record: return finding(with_flags(text));
    case Notice::leak: return summary(text);
  }
}

void Console::error(std::string_view message) {
  const auto room = make_room();
  print_error(message);
}

void Console::finding(std::string_view line) {
  const auto room = make_room();
  put(fmt::format("{}\n", line));
}

void Console::note(std::string_view message) {
  if (!quiet_) finding(fmt::format("note: {}", message));
}

void Console::summary(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (!quiet_) finding(text);
}

}  // namespace gridsieve
