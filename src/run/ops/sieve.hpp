#pragma once

#include <optional>
#include "run/ops/excerpts.hpp"
#include "run/ops/outputs.hpp"
#include "run/ops/sink.hpp"

namespace gridsieve {

// Where an operation sends records as they are.
struct SieveDestinations {
  Destination passed;
  std::optional<Destination> rejects;  // for all the others, malformed ones too

  std::vector<Destination> further;  // where passed records are dealt into several parts
  // In place of all those: gets each record's part from 1, or 0 for a reject. Then the records need
  // not come from bytes.
  std::vector<std::int32_t>* parts = nullptr;

  [[nodiscard]] std::vector<Destination> list() const {
    if (parts != nullptr) return {};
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
    std::vector<std::int32_t> parts;
  };

  // The outputs were opened from `destinations.list()`.
  Sieve(const SieveDestinations& destinations, Outputs& outputs, Observer& observer);

  // Parallel. `part_of(record)` is called for each record that is not skipped, in order. It returns
  // the part from 1, or 0 for a reject. For a record that passes, `bytes_of` is called next.
  template <class PartOf, class BytesOf = decltype(&Record::bytes)>
  void deal(const Chunk& chunk, Sorted& sorted, PartOf part_of,
            BytesOf bytes_of = &Record::bytes) const {
    sorted.passed.resize(passed_.size());
    for (Excerpts& part : sorted.passed) part.clear();
    sorted.rejects.clear();
    sorted.parts.clear();
    chunk.records.for_each_in(chunk.records.shard, [&](const Record& record) {
      const std::size_t part = record.skipped() ? 0 : part_of(record);
      if (parts_ != nullptr) return sorted.parts.push_back(static_cast<std::int32_t>(part));
      // A record too long to hold has no bytes here. They come as the chunk's `overlong`.
      if (part == 0 && (!rejects_ || record.bytes().empty())) return;
      const std::string_view bytes = part > 0 ? std::invoke(bytes_of, record) : record.bytes();
      Excerpts& out = part > 0 ? sorted.passed[part - 1] : sorted.rejects;
      out.add(bytes);
      out.add(chunk.input->reader->ending_of(bytes));
    });
  }

  // Serial.
  void deliver(const Chunk& chunk, Sorted& sorted);
  void end();

 private:
  void expect(const Chunk& chunk);

  Observer& observer_;
  std::vector<std::int32_t>* parts_;
  std::deque<Sink> passed_;
  std::optional<Sink> rejects_;
  std::vector<std::string> named_json_;  // the paths that promise one document
  std::string first_format_;
  bool noted_mixture_ = false;
  char last_overlong_byte_ = '\n';
};

}  // namespace gridsieve
