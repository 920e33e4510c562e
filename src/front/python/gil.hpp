// Work that lets other Python threads run, and that Ctrl-C can end.
#pragma once

#include <chrono>
#include <optional>
#include "core/board/interrupt.hpp"
#include "front/python/module.hpp"

namespace gridsieve::python {

inline constexpr std::chrono::milliseconds signal_interval(50);

// Before 3.14, Python ends a daemon thread that wants the GIL during shutdown by unwinding it.
// Through our frames that would abort the process, so whoever catches it calls this.
[[noreturn]] void wait_for_exit();

// The GIL is released while this lives.
class Unlocked {
 public:
  Unlocked() : state_(PyEval_SaveThread()) {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();

 private:
  PyThreadState* state_;
};

// Runs Python's signal handlers, and raises what they do. It needs the GIL.
void check_signals();

// For work on the caller's own thread, which must not touch Python while this lives. Taking the GIL
// back from a busy thread takes milliseconds, so it is released only once the work proves long.
class Interruptible : Interrupt {
 public:
  void unlock();

 private:
  void poll() override;

  unsigned polls_ = 0;
  std::chrono::steady_clock::time_point next_check_;
  std::optional<Unlocked> unlocked_;
};

}  // namespace gridsieve::python
