#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace gridsieve {

// Ends the run, or the reading of one input. The message is for the user.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Whoever read our output has gone; there is nothing to report.
struct ClosedPipe : Failure {
  ClosedPipe() : Failure("the output pipe is closed") {}
};

inline std::string last_error() { return std::generic_category().message(errno); }

}  // namespace gridsieve
