#pragma once

#include <optional>
#include "ops/excerpts.hpp"
#include "ops/outputs.hpp"
#include "ops/sink.hpp"

namespace gridsieve {

// Where an operation sends records as they are.
struct SieveDestinations {
  Destination passed;
  std::optional<Destination> rejects;  // for all the others, malformed ones too

  [[nodiscard]] std::vector<Destination> list() const {
    return rejects ? std::vector{passed, *rejects} : std::vector{passed};
  }
};

// Deals records, byte for byte, to those destinations.
class Sieve {
 public:
  // The records of one chunk.
  struct Sorted {
    Excerpts passed;
    Excerpts rejects;
  };

  // The outputs were opened from `destinations.list()`.
  Sieve(const SieveDestinations& destinations, Outputs& outputs, Observer& observer);

  // Parallel. `passes(record)` is called for each record that is not skipped, in order.
  template <class Passes>
  void sort(const Chunk& chunk, Sorted& sorted, Passes passes) const {
    sorted.passed.clear();
    sorted.rejects.clear();
    chunk.records.for_each_in(chunk.records.shard, [&](const Record& record) {
      const bool passed = !record.skipped() && passes(record);
      // A record too long to hold has no bytes here. They come as the chunk's `overlong`.
      if (!passed && (!rejects_ || record.bytes().empty())) return;
      Excerpts& out = passed ? sorted.passed : sorted.rejects;
      out.add(record.bytes());
      out.add(chunk.input->reader->ending_of(record.bytes()));
    });
  }

  // Serial.
  void deliver(const Chunk& chunk, Sorted& sorted);
  void end();

 private:
  void expect(const Input& input);

  Observer& observer_;
  Sink passed_;
  std::optional<Sink> rejects_;
  std::string first_format_;
  bool noted_mixture_ = false;
  char last_overlong_byte_ = '\n';
};

}  // namespace gridsieve
