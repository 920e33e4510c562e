// Finds the records that repeat an earlier one.
//
// There are 16 tables, chosen by a record's hash. Each is a serial stage of its own, so it sees the
// chunks in input order while the others work. An audit counts solutions in the same tables, so a
// finished grid is looked up once.
#pragma once

#include <deque>
#include <mutex>
#include <string>
#include "run/dedupe/keys.hpp"

namespace gridsieve {

// Decides which records are the first of their class. Each table must see the chunks in input
// order, but different tables may work at the same time.
class Deduper {
 public:
  enum class Fate : std::uint8_t { first, repeat, leak, not_compared };

  // The records of one chunk.
  struct Piece {
    Keys keys;
    std::vector<std::uint64_t>
        lines;  // each record's; for a leak, once compared, that of its match
    std::vector<std::string_view> names;  // of its records, up to the last that has one
    std::vector<std::string> matches;     // for each leak, the name of its match
    std::vector<Fate> fates;              // `not_compared` until a table has seen the record
    std::uint64_t lines_before = 0;       // in the inputs before its own
    bool is_reference = false;            // its records only make others leaks
    bool counts_solutions = false;
    std::vector<std::uint8_t> has_new_solution;  // for each record, if they are counted
  };

  struct Repeated {
    std::uint64_t count;
    // Each as FILE:LINE with its name: of the first and the last, or of all.
    std::vector<std::string> places;

    [[nodiscard]] std::string in_words() const;
  };

  static constexpr std::size_t all_groups = SIZE_MAX;
  // It names so many of the largest classes, or every record of `all_groups` of repeats.
  explicit Deduper(std::size_t ranked);

  // In input order, before `compare`.
  void start_input(const std::string& name);
  void place(Piece& piece);

  void compare(std::size_t table, Piece& piece);

  // The FILE:LINE of a leak's match.
  [[nodiscard]] std::string place_of(std::uint64_t line) const;

  // The largest classes, largest first.
  [[nodiscard]] std::vector<Repeated> most_repeated() const;

 private:
  struct Input {
    std::string name;
    std::uint64_t lines_before;
  };
  struct Ranked {
    const ClassTable::Class* members;
    std::string last_name;
  };
  struct alignas(64) Table {
    explicit Table(Arena& arena) : classes(arena) {}
    void rank(const ClassTable::Class& grown, std::string_view last_name, std::size_t most);
    void keep_name(std::uint64_t line, std::string_view name);
    [[nodiscard]] std::string_view name_at(std::uint64_t line) const;

    ClassTable classes;
    std::vector<Ranked> largest;
    std::deque<std::pair<std::uint64_t, std::uint64_t>>
        repeats;  // the first line of the class, and its own
    // The names of each class's first record, and of those repeats.
    std::string names;
    std::deque<std::pair<std::uint64_t, std::size_t>> name_starts;  // by line, in order
  };

  [[nodiscard]] std::vector<Repeated> every_group() const;

  std::size_t ranked_;
  std::unique_ptr<Arena> arena_ = std::make_unique<Arena>();
  std::deque<Table> tables_;
  mutable std::mutex inputs_mutex_;
  std::vector<Input> inputs_;
  std::uint64_t last_line_ = 0;
};

}  // namespace gridsieve
