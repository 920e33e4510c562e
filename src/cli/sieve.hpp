#pragma once

#include <optional>

#include "cli/record_run.hpp"

namespace gridsieve {

// The two outputs of a command that passes records on as they are.
class Sieve {
 public:
  static void add_flags(const Flags& flags, std::string& rejects_path);

  Sieve(RecordRun& run, const std::string& output_path, const std::string& rejects_path);

  // Safe from many threads, each with its own chunk.
  void sort(const Chunk& chunk, const Record& record, bool passes, Rendered& rendered) const {
    // A record too long to hold has no bytes here. They come as the chunk's spill.
    if (!passes && (!rejects_ || record.bytes().empty())) return;
    Excerpts& out = passes ? rendered.passed : rendered.rejects;
    out.add(record.bytes());
    out.add(chunk.input->reader->ending_of(record.bytes()));
  }

  void deliver(const Chunk& chunk, Rendered& rendered);
  void finish();

 private:
  void expect(const Input& input);

  RecordRun& run_;
  Sink passed_;
  std::optional<Sink> rejects_;
  std::string first_format_;
  bool noted_mixture_ = false;
  char last_spilled_ = '\n';
};

}  // namespace gridsieve
