#include "front/python/gil.hpp"

#include <unistd.h>

namespace gridsieve::python {

void wait_for_exit() {
  while (true) pause();
}

Unlocked::~Unlocked() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    wait_for_exit();
  }
}

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

void Interruptible::unlock() {
  if (!unlocked_) unlocked_.emplace();
  next_check_ = std::chrono::steady_clock::now() + signal_interval;
}

void Interruptible::poll() {
  constexpr unsigned polls_between_looks = 16;
  if (++polls_ % polls_between_looks != 0) return;
  if (unlocked_) {
    if (std::chrono::steady_clock::now() < next_check_) return;
    unlocked_.reset();
    check_signals();
  }
  unlock();
}

}  // namespace gridsieve::python
