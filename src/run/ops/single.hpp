#pragma once

#include "run/ops/observer.hpp"
#include "run/pipeline/config.hpp"
#include "run/pipeline/memory_parser.hpp"

namespace gridsieve {

// Reads and judges one record at a time, on the caller's thread. A run would take many times as
// long to set up as the record takes. Used by one thread at a time.
class Single {
 public:
  explicit Single(Settings settings);
  Single(const Single&) = delete;
  Single& operator=(const Single&) = delete;

  // This one, unless the grid names another kind.
  Single& for_kind_of(const Datum& grid);

  // The solution may be null. Both throw Failure for a malformed record. The result lasts until the
  // next call.
  Record read(const Datum& grid, const Datum* solution, Observer& observer);
  Record judge(const Datum& grid, const Datum* solution, Observer& observer);

  [[nodiscard]] const Config& config() const { return config_; }
  // The record that was read last, alone.
  [[nodiscard]] const Records& records() const { return chunk_.records; }

 private:
  [[nodiscard]] Record only_record() const;
  [[noreturn]] void refuse(const Datum& grid, const Datum* solution) const;

  Config config_;
  MemoryParser parser_;
  Chunk chunk_;
  std::map<Kind, std::unique_ptr<Single>> for_named_kinds_;
};

}  // namespace gridsieve
