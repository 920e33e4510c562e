#include "front/cli/commands.hpp"

#include <fmt/format.h>

#include "front/report/console.hpp"
#include "system/io/compression.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"
#include "system/io/word_reader.hpp"

namespace gridsieve {
namespace {

// The exercise allows any size and any integer, so its grids are not records of ours.
class NurikabeExercise {
 public:
  NurikabeExercise(const std::string& path, ByteStream& input, Output& output, Console& console)
      : path_(path), output_(output), console_(console), words_(input, [this] { flush(); }) {}

  void answer_all() {
    constexpr std::int64_t empty = 20;
    constexpr std::int64_t largest_clue = 10;
    while (const std::optional<std::int64_t> side = next_integer()) {
      if (*side < 1 || *side > INT32_MAX) fail(fmt::format("{} cannot be a grid's size.", *side));
      bool fine = true;
      for (std::int64_t read = 0; read < *side * *side; ++read) {
        const std::optional<std::int64_t> cell = next_integer();
        if (!cell)
          fail(fmt::format("the grid ends after {} of {} cells. Is it cut off?", read,
                           *side * *side));
        fine = fine && (*cell == empty || *cell <= largest_clue);
      }
      answers_ += fine ? "Yes\n" : "No\n";
    }
    flush();
  }

 private:
  void flush() {
    output_.write(answers_);
    console_.advance(0, count_newlines(answers_));
    answers_.clear();
  }

  [[noreturn]] void fail(const std::string& problem) {
    flush();
    throw Failure(fmt::format("{}:{}: {}", for_terminal(path_), words_.line(), problem));
  }

  // One that is too large to hold counts as the largest of its sign.
  std::optional<std::int64_t> next_integer() {
    const std::string_view word = words_.next();
    if (word.empty()) return std::nullopt;
    const std::string_view digits = word.substr(contains("+-", word[0]) ? 1 : 0);
    if (digits.empty() || word.size() > WordReader::longest ||
        !std::ranges::all_of(digits, is_digit)) {
      fail(in_quotes(word) + " is not an integer. The input is N and then N x N integers.");
    }
    return (word[0] == '-' ? -1 : 1) * parse_number<std::int64_t>(digits).value_or(INT64_MAX);
  }

  const std::string& path_;
  Output& output_;
  Console& console_;
  WordReader words_;
  std::string answers_;
};

Lookahead open_text(const std::string& path) {
  try {
    Lookahead stream(std::make_shared<InputFile>(path));
    decompress(stream);
    decode_text(stream);
    return stream;
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}", for_terminal(path), failure.what()));
  }
}

}  // namespace

ExitStatus classic_nurikabe(SharedFlags& shared) {
  Console console(shared.quiet);
  Outputs outputs({shared.destination()}, Writes::report, {.inputs = shared.inputs()},
                  Config(shared), console);
  console.start_progress(shared.source());
  for (const std::string& path : shared.inputs()) {
    Lookahead input = open_text(path);
    NurikabeExercise(path, input, outputs[0], console).answer_all();
  }
  outputs.commit({}, false);
  return exit_ok;
}

}  // namespace gridsieve
