// Keywords, which set the same flags as a command line does.
#pragma once

#include "front/cli/shared_flags.hpp"
#include "front/python/module.hpp"

namespace gridsieve::python {

// `call` is "check", "score", "file", "count", "generate", "audit", "dedupe" or "split". Each
// option is a name with a bool or with bytes. Throws Failure, or raises TypeError.
SharedFlags parse_options(std::string_view call, const nb::list& options);

// A message of the engine, with its options spelt as keywords.
std::string with_keywords(std::string_view message);

}  // namespace gridsieve::python
