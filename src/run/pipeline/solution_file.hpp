#pragma once

#include <deque>
#include <map>
#include <set>

#include "run/pipeline/byte_source.hpp"
#include "run/pipeline/pipeline.hpp"

namespace gridsieve {

// Finds each puzzle's solution in a file of them: by its id if the two files share ids, and
// otherwise by its place. It reads only as far as it must, and holds what it has passed until that
// is asked for.
class SolutionFile {
 public:
  struct Solution {
    Record record;
    std::vector<Record> further;         // replies that the same record holds
    std::shared_ptr<const Chunk> owner;  // null once it is taken
  };

  // Those that the records of both files must keep, given the field of the ids or none.
  static std::vector<std::string> join_fields(const std::string& id_field);

  SolutionFile(const std::string& path, ReadOptions read, const RunOptions& run,
               const std::atomic<bool>& stopping);
  SolutionFile(const SolutionFile&) = delete;
  SolutionFile& operator=(const SolutionFile&) = delete;
  ~SolutionFile() { source_.stop(); }

  // Once the input has shown the kind.
  void open(Kind kind);

  // For each record of the input in turn. Only one that is skipped or malformed may get nothing.
  // These two throw Failure if a puzzle or a solution is left over.
  std::optional<Solution> take(const Input& input, const Record& puzzle);
  void require_all_taken();

  [[nodiscard]] const ReadOptions& options() const { return read_; }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  // Which of the join fields holds the ids, in the puzzles and in the solutions.
  struct IdFields {
    std::size_t of_puzzle;
    std::size_t of_solution;
  };

  bool read_more();
  bool has(std::size_t place);
  Solution& at(std::size_t place) { return held_[place - first_held_]; }
  Solution take_at(std::size_t place);
  Solution take_next();
  std::optional<std::size_t> find(std::string_view id);

  [[nodiscard]] std::string_view id_of(const Input& input, const Record& record,
                                       std::size_t field) const;
  std::string_view id_at(std::size_t place, std::size_t field);
  [[nodiscard]] std::vector<IdFields> possible_fields() const;
  void choose_fields(const Input& input, const Record& puzzle);
  [[noreturn]] void refuse_lone_puzzle(const std::string& place, std::string_view id,
                                       IdFields fields) const;

  std::string name_;  // safe for a terminal
  ReadOptions read_;
  RunOptions run_;
  const std::atomic<bool>& stopping_;
  ByteSource source_;

  bool has_field_ = false;
  std::uint64_t lines_ = 0;  // that have been read

  std::deque<Solution> held_;  // from the first that is not taken
  std::size_t first_held_ = 0;
  std::multimap<std::string_view, std::size_t> by_id_;  // the places of those before `indexed_`
  std::size_t indexed_ = 0;

  std::uint64_t puzzles_ = 0;
  std::uint64_t without_id_ = 0;  // of those that are not judged, and have no solution yet
  bool has_chosen_ = false;
  std::optional<IdFields> fields_;
  // Ids that the first puzzle did not share. If a later one does, the first lacks its solution.
  struct Unshared {
    IdFields fields;
    std::string first_id;
    std::set<std::string, std::less<>> ids;
  };
  std::vector<Unshared> unshared_;
  std::string first_place_;
};

}  // namespace gridsieve
