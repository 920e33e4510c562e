// A batch runs on a thread that never takes the GIL. The caller's thread waits, looks for Ctrl-C,
// and fetches the next list of records when it is asked to. Long loops call `poll_interrupt`, which
// throws once the caller wants them to end.
#pragma once

#include <sys/types.h>
#include <functional>
#include <memory>
#include "front/python/module.hpp"

namespace gridsieve::python {

// Runs an operation on a thread of its own, which never takes the GIL. The caller's thread is then
// free to look for Ctrl-C, and to run errands for the work: those are all that touches Python.
class Worker {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // These three are for the caller, with the GIL.
  void start(std::function<void()> work);
  // Waits for an errand and runs it. False once the work is done. If the work, the errand or a
  // signal handler throws, the work is ended and that is thrown from here.
  bool serve();
  void stop();

  // For the threads of the work. It returns once the caller has run the errand.
  void on_caller(const std::function<void()>& errand);

  // oneTBB's locks may be held in the child of a process that forked during some work.
  static bool may_use_threads();

 private:
  struct Shared;

  std::unique_ptr<Shared> shared_;
  pid_t process_;
};

}  // namespace gridsieve::python
