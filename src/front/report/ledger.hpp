// The report in memory. It keeps the cells of faulty records, and words their messages only on
// demand.
#pragma once

#include <deque>
#include "front/report/facts.hpp"
#include "run/ops/check.hpp"

namespace gridsieve {

// The facts of the report `jsonl`, kept in memory for a caller to take column by column. A valid
// record takes a few bytes at most. A faulty one keeps its cells, and is put into words
// only when those are wanted.
class Ledger {
 public:
  enum class Numbers : std::uint8_t { line, record, rows, columns, givens, difficulty, rounds };
  enum class Texts : std::uint8_t { message, id, key, solution_key, answer };

  Ledger(const Config& config, WantedFacts wanted);
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;

  // For one run.
  Reporter reporter();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] WantedFacts wanted() const { return wanted_; }
  [[nodiscard]] bool are_ids_json() const { return has_json_id_ && !has_text_id_; }

  // Each writes an item for every record. A number that does not apply is -1.
  void write_validity(bool* are_valid) const;
  void write(Verdict* verdicts) const;
  void write(Numbers column, std::int64_t* numbers) const;
  // NaN where there is none. They must have been wanted.
  void write_credits(double* credits) const;
  // Calls `use(place, text)` in order, for the records that have one. Options are still to be
  // spelt.
  void for_each(Texts column, const std::function<void(std::size_t, std::string_view)>& use) const;

 private:
  // Numbers that mostly stay the same or rise by even steps.
  class Progression {
   public:
    void add(std::int64_t first, std::int64_t last, std::uint32_t count);
    std::int64_t* write(std::int64_t* out) const;

   private:
    struct Stretch {
      std::int64_t last;
      std::int32_t step;
      std::uint32_t count;
    };
    std::vector<Stretch> stretches_;
  };

  // Texts for a few records, or for all.
  struct SparseTexts {
    void add(std::size_t place, std::string_view text);

    std::vector<std::pair<std::uint32_t, std::uint32_t>> places_and_ends;
    std::string bytes;
  };

  // Up to the place `end`, the cells of faulty records are in that batch.
  struct FaultyStretch {
    std::uint32_t end;
    std::uint32_t batch;
  };

  // The records of one chunk.
  struct Leaf {
    std::size_t count = 0;
    std::vector<Verdict> verdicts;  // empty if all are valid
    Progression lines, records, sizes;
    std::vector<std::uint16_t> givens;  // empty if no record has a blank or a clue
    std::vector<std::optional<Grade>> grades;
    std::vector<Batch> faulty;  // a batch for each shape
    std::vector<FaultyStretch> faulty_stretches;
    SparseTexts messages;  // those that the cells could not give
    SparseTexts ids;
    CostlyFacts costly;
    bool has_json_id = false;
    bool has_text_id = false;
  };

  void fill(const Chunk& chunk, Leaf& leaf) const;
  static void keep_facts(const Record& record, std::size_t place, Leaf& leaf);
  void keep_faults(const Record& first, std::uint32_t count, std::size_t place, Leaf& leaf) const;
  void for_each_message(const Leaf& leaf,
                        const std::function<void(std::size_t, std::string_view)>& use) const;

  JudgeOptions rules_;
  WantedFacts wanted_;
  std::vector<Leaf> filling_;  // by slot
  std::deque<Leaf> leaves_;
  std::size_t size_ = 0;
  bool has_json_id_ = false;
  bool has_text_id_ = false;
};

}  // namespace gridsieve
