// Shell commands, and the large files that they work on.
#pragma once

#include <cstdint>
#include <string>

namespace gridsieve::bench {

// Runs with `gridsieve` on the path, and returns its standard output. Status 1 counts as success.
std::string run(const std::string& command);

// The usual size of a file: a gigabyte, unless this is a smoke run.
std::uint64_t corpus_bytes();

// The path of a cached file with what `command` prints, repeated up to `at_least` bytes.
std::string corpus(const std::string& command, std::uint64_t at_least = 0);

}  // namespace gridsieve::bench
