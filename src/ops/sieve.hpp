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

  std::vector<Destination> further;  // where passed records are dealt into several parts

  [[nodiscard]] std::vector<Destination> list() const {
    std::vector<Destination> all{passed};
    all.insert(all.end(), further.begin(), further.end());
    if (rejects) all.push_back(*rejects);
    return all;
  }
};

// Deals records, byte for byte, to those destinations.
class Sieve {
 public:
  // The records of one chunk.
  struct Sorted {
    std::vector<Excerpts> passed;  // for each part
    Excerpts rejects;
  };

  // The outputs were opened from `destinations.list()`.
  Sieve(const SieveDestinations& destinations, Outputs& outputs, Observer& observer);

  // Parallel. `part_of(record)` is called for each record that is not skipped, in order. It returns
  // the part from 1, or 0 for a reject.
  template <class PartOf>
  void deal(const Chunk& chunk, Sorted& sorted, PartOf part_of) const {
    sorted.passed.resize(passed_.size());
    for (Excerpts& part : sorted.passed) part.clear();
    sorted.rejects.clear();
    chunk.records.for_each_in(chunk.records.shard, [&](const Record& record) {
      const std::size_t part = record.skipped() ? 0 : part_of(record);
      // A record too long to hold has no bytes here. They come as the chunk's `overlong`.
      if (part == 0 && (!rejects_ || record.bytes().empty())) return;
      Excerpts& out = part > 0 ? sorted.passed[part - 1] : sorted.rejects;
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
  std::deque<Sink> passed_;
  std::optional<Sink> rejects_;
  std::vector<std::string> named_json_;  // the paths that promise one document
  std::string first_format_;
  bool noted_mixture_ = false;
  char last_overlong_byte_ = '\n';
};

}  // namespace gridsieve
