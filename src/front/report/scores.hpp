#pragma once

#include <absl/container/flat_hash_map.h>
#include <map>
#include "front/report/estimates.hpp"
#include "front/report/facts.hpp"
#include "front/report/group_label.hpp"
#include "run/ops/check.hpp"

namespace gridsieve {

struct Grouping {
  // "size", "difficulty", "level" or a field's path, which may start with a dot.
  void add(const std::string& name, Settings& settings);

  std::vector<std::string> by;  // by size, if it is empty
  std::vector<std::uint64_t> pass_at;
};

// How many answers are right, wrong by reason, and missing, in each group.
class Scores {
 public:
  Scores(const Config& config, Grouping grouping, WantedFacts wanted);
  Scores(const Scores&) = delete;
  Scores& operator=(const Scores&) = delete;

  // It counts one run, and writes nothing.
  Reporter reporter();

  // These two throw Failure if no record had a field, or a puzzle had too few replies.
  [[nodiscard]] std::string table() const;
  // The member `groups`, with a comma behind it.
  [[nodiscard]] std::string json_member() const;

 private:
  // An answer that is not there at all is counted apart from one that cannot be read.
  static constexpr std::size_t no_answer = reason_count;
  // Credits are summed as integers, so that their order does not matter.
  static constexpr double credit_unit = 0x1p-32;

  struct Replies {
    std::uint64_t count = 0;
    std::uint64_t right = 0;
    std::uint64_t first_line = 0;
    std::size_t input = 0;
  };

  // A key is a hash already.
  struct HashOfKey {
    std::size_t operator()(const StableKey& key) const {
      return std::bit_cast<std::array<std::size_t, 2>>(key)[0];
    }
  };
  using Puzzles = absl::flat_hash_map<StableKey, Replies, HashOfKey>;
  struct Counts {
    void add(const Counts& other);
    [[nodiscard]] std::uint64_t records() const;
    [[nodiscard]] std::optional<double> credit() const;

    std::array<std::uint64_t, reason_count + 1> by_reason{};
    std::uint64_t credited = 0;
    std::uint64_t credit_units = 0;
  };
  struct Group : Counts {
    Puzzles puzzles;
    std::vector<std::pair<StableKey, Replies>> unmerged;  // of a chunk, in place of those
  };
  using Groups = std::map<std::vector<GroupLabel>, Group>;
  struct Piece {
    Groups groups;
    std::set<std::size_t> fields_seen;
  };

  std::vector<GroupLabel> labels_of(const Record& record, Piece& piece) const;
  void count(const Records& records, Piece& piece) const;
  void merge(const Chunk& chunk, Piece& piece);
  void require_whole() const;
  // These two are over all the puzzles of those groups.
  static Interval interval_of(Groups::const_iterator first, Groups::const_iterator end);
  static double mean_pass_at(std::uint64_t draws, Groups::const_iterator first,
                             Groups::const_iterator end);

  JudgeOptions rules_;
  Grouping grouping_;
  bool has_credit_;
  std::vector<std::string> fields_;
  std::vector<Piece> pieces_;  // by slot
  Piece all_;
  std::vector<std::string> inputs_;
};

}  // namespace gridsieve
