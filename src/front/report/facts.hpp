// What the reports `jsonl` and `records` say of a record.
#pragma once

#include "run/dedupe/stable_keys.hpp"
#include "run/pipeline/chunk.hpp"

namespace gridsieve {

// Those that are found only if they are asked for. Grades are among the JudgeOptions.
struct WantedFacts {
  bool key = false;
  bool solution_key = false;
  bool answer = false;
  bool credit = false;
};

// Those facts of a chunk's records, in order. The lists that were not wanted are empty.
struct CostlyFacts {
  CostlyFacts() = default;
  CostlyFacts(const Records& records, const JudgeOptions& rules, WantedFacts wanted);

  std::vector<std::optional<StableKey>> keys, solution_keys;
  std::vector<std::string> answers;
  std::vector<std::optional<double>> credits;
};

// Writes the facts of a judged chunk's records. `place` counts those of the shard, from 0.
class FactWriter {
 public:
  FactWriter(const Chunk& chunk, const JudgeOptions& rules, WantedFacts wanted);

  // An object, without the facts that do not apply.
  void append_json(const Record& record, std::size_t place, std::string& out) const;
  // A field for each of `fact_names`, each behind the delimiter.
  void append_csv(const Record& record, std::size_t place, char delimiter, std::string& out) const;

 private:
  template <class Out>
  void tell(const Record& record, std::size_t place, Out out) const;

  const JudgeOptions& rules_;
  std::vector<std::string_view> names_;
  std::string file_;
  std::string file_json_;
  CostlyFacts costly_;
};

// All that a record of that kind may have, in order. Null stands for any kind.
std::vector<std::string_view> fact_names(const JudgeOptions& rules, WantedFacts wanted, Kind kind);

}  // namespace gridsieve
