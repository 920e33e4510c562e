#include "front/hidden_cell/judge.hpp"

#include <fmt/format.h>

#include "system/io/child_process.hpp"
#include "system/io/escape.hpp"
#include "system/io/text.hpp"
#include "system/io/word_reader.hpp"

namespace gridsieve::hidden_cell {
namespace {

// What the player did, to follow "the player".
struct PlayerFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Silence : std::exception {};

// Far more than a query of the largest board, and the reads ahead of it.
constexpr std::uint64_t most_message_bytes = 1 << 20;

std::string describe(ChildProcess::End end) {
  return end.by_signal ? fmt::format("crashed with signal {}", end.number)
                       : fmt::format("exited with status {}", end.number);
}

class Game {
 public:
  explicit Game(const Match& match)
      : match_(match), child_(match.player), words_(child_.output(), [this] { keep_watch(); }) {}

  Outcome play() {
    Outcome outcome;
    std::string when = "at the start";
    try {
      send(match_.cases);
      for (int index = 0; index < match_.cases; ++index) {
        const Cell hidden = match_.hidden(index);
        when = fmt::format("in case {} of {}, with the hidden cell {},{}", index + 1, match_.cases,
                           hidden.row, hidden.column);
        outcome.score.add(play_case(hidden));
        match_.after_case();
      }
      when.replace(0, 2, "after");
      see_off();
    } catch (const PlayerFault& fault) {
      outcome.fault = fmt::format("{}: the player {}", when, fault.what());
      log('<', "-1");
      child_.write("-1\n", Clock::now());
      child_.close_input();
      // A moment to read that and say its last words, before it is killed.
      static_cast<void>(child_.wait_until(Clock::now() + std::chrono::milliseconds(100)));
    }
    flush_transcript();
    return outcome;
  }

 private:
  void start_message() {
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                   std::chrono::duration<double>(match_.timeout_seconds));
    message_start_ = words_.bytes_read();
  }

  void keep_watch() const {
    if (words_.bytes_read() - message_start_ > most_message_bytes)
      throw PlayerFault("writes without end, and never finishes a message.");
    if (Clock::now() > deadline_) throw Silence();
  }

  void log(char direction, std::string_view text) {
    if (match_.transcript == nullptr) return;
    transcript_ += fmt::format("{} {}\n", direction, for_terminal(text));
    if (transcript_.size() > most_message_bytes) flush_transcript();
  }

  void flush_transcript() {
    if (match_.transcript != nullptr) match_.transcript->write(transcript_);
    transcript_.clear();
  }

  void send(int number) {
    log('<', std::to_string(number));
    start_message();
    if (!child_.write(fmt::format("{}\n", number), deadline_))
      throw PlayerFault("does not read its input: the pipe to it is full.");
  }

  // `expected` is only called to explain a fault.
  template <class Describe>
  const std::string& receive(Describe expected) {
    try {
      const std::string& word = words_.next();
      if (word.size() > WordReader::longest)
        throw PlayerFault(
            fmt::format("writes without end: {} where {} was due.", in_quotes(word), expected()));
      if (!word.empty()) {
        log('>', word);
        return word;
      }
    } catch (const Silence&) {
      if (!child_.wait_until(Clock::now())) {
        throw PlayerFault(
            fmt::format("timed out: it was silent for {} s where {} was due. Does it flush after "
                        "each whole message?",
                        match_.timeout_seconds, expected()));
      }
    }
    const auto end = child_.wait_until(deadline_);
    throw PlayerFault(fmt::format("{} where {} was due.",
                                  end ? describe(*end) : "closed its output", expected()));
  }

  Lines receive_matrix() {
    Lines matrix{};
    for (int r = 0; r < match_.n; ++r) {
      const std::string& row =
          receive([&] { return fmt::format("row {} of a {}-row matrix", r, match_.n); });
      if (row == "?" || row == "!")
        throw PlayerFault(fmt::format("sent a short matrix: {} rows, not {}.", r, match_.n));
      if (row.find_first_not_of("01") != npos)
        throw PlayerFault(
            fmt::format("sent a non-binary matrix: row {} is {}.", r, in_quotes(row)));
      if (std::ssize(row) != match_.n) {
        throw PlayerFault(fmt::format("sent a {} matrix: row {} has {} digits, not {}.",
                                      std::ssize(row) < match_.n ? "short" : "wide", r, row.size(),
                                      match_.n));
      }
      for (int c = 0; c < match_.n; ++c) matrix[r] |= std::uint64_t{row[c] == '1'} << c;
    }
    return matrix;
  }

  int receive_coordinate() {
    const std::string& word = receive([] { return "the answer's row and column"; });
    if (const std::optional<int> number = parse_number(word)) return *number;
    throw PlayerFault(fmt::format("gave a malformed answer: {} is not a number.", in_quotes(word)));
  }

  // Returns how many queries it took.
  std::uint64_t play_case(Cell hidden) {
    send(match_.n);
    for (std::uint64_t queries = 0;; ++queries) {
      const std::string& word = receive([] { return "? or !"; });
      if (word == "!") {
        const Cell answer{receive_coordinate(), receive_coordinate()};
        if (answer != hidden)
          throw PlayerFault(fmt::format("gave the wrong answer {},{}.", answer.row, answer.column));
        send(1);
        return queries;
      }
      if (word != "?")
        throw PlayerFault(
            fmt::format("babbles: it wrote {} where ? or ! was due.", in_quotes(word)));
      if (queries == match_.query_limit)
        throw PlayerFault(fmt::format("went over the limit of {} queries.", match_.query_limit));
      send(has_path(receive_matrix(), match_.n, hidden) ? 1 : 0);
    }
  }

  // A player that merely lingers has still won.
  void see_off() {
    child_.close_input();
    try {
      const std::string& word = words_.next();
      if (!word.empty())
        throw PlayerFault(
            fmt::format("babbles: it wrote {} when the game was over.", in_quotes(word)));
    } catch (const Silence&) {
      return;
    }
    if (const auto end = child_.wait_until(deadline_); end && end->number != 0)
      throw PlayerFault(describe(*end) + ".");
  }

  const Match& match_;
  ChildProcess child_;
  WordReader words_;
  Clock::time_point deadline_;
  std::uint64_t message_start_ = 0;
  std::string transcript_;
};

}  // namespace

Outcome judge(const Match& match) { return Game(match).play(); }

}  // namespace gridsieve::hidden_cell
