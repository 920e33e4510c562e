// How a front end ends long work early, such as a search.
#pragma once

#include <utility>

namespace gridsieve {

// While it lives, the long loops on the thread that made it poll it. So do that thread's helpers.
class Interrupt {
 public:
  // It is no std::exception, so that nothing takes it for a fault of the input.
  struct Taken {};

  Interrupt() : outer_(std::exchange(current, this)) {}
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  virtual ~Interrupt() { current = outer_; }

  // Throws to end the work. It is called very often.
  virtual void poll() = 0;

  static inline thread_local Interrupt* current = nullptr;

 private:
  Interrupt* outer_;
};

inline void poll_interrupt() {
  if (Interrupt::current != nullptr) Interrupt::current->poll();
}

}  // namespace gridsieve
