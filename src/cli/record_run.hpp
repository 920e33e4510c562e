#pragma once

#include <atomic>
#include <functional>

#include "cli/settings.hpp"
#include "pipeline/excerpts.hpp"
#include "pipeline/sink.hpp"
#include "report/colours.hpp"
#include "report/console.hpp"
#include "report/summary.hpp"

namespace gridsieve {

inline constexpr std::size_t most_findings = 20;

// What a command makes of one chunk, in parallel, to write in order.
struct Rendered {
  std::size_t slot = 0;
  Tally tally;  // ready before the rest is rendered
  std::string out;
  Excerpts passed;  // of the chunk's own text
  Excerpts rejects;
  std::vector<std::string> findings;
};

// What the commands that read records share: running the pipeline, counting, telling the user
// about bad input, and deciding whether an output may replace a file.
class RecordRun {
 public:
  explicit RecordRun(const Settings& settings) : console(settings.quiet), settings_(settings) {}

  using Step = std::function<void(Chunk& chunk, Rendered& rendered)>;
  struct Steps {
    bool judges = true;
    bool names_malformed = true;           // on standard error
    Step render;                           // parallel
    Step deliver;                          // serial, in order
    std::function<void(Kind kind)> admit;  // may refuse an input's kind by throwing Failure
  };

  void run(const Steps& steps) { run(settings_.files, steps); }
  void run(const std::vector<std::string>& files, const Steps& steps);

  // From `deliver`: no chunk after this one is wanted.
  void stop_early() { stopping_ = true; }

  // Puts closed outputs in place, unless that would lose data. `keeps_malformed` says that one of
  // them holds the malformed records.
  void commit(const std::vector<OutputFile*>& outputs, bool keeps_malformed);

  [[nodiscard]] bool had_errors() const {
    return unreadable_inputs_ > 0 || tally().with(Reason::malformed) > 0;
  }
  [[nodiscard]] const Tally& tally() const { return summary.tally; }

  Console console;
  Summary summary;

 private:
  struct Slot {
    Rendered rendered;
    Colours colours;
    std::vector<std::string> malformed;
  };

  void work(const Steps& steps, Chunk& chunk, Slot& slot);
  void account(const Chunk& chunk, const Slot& slot);
  void tell_of_input(const Chunk& chunk, const Slot& slot);

  const Settings& settings_;
  std::atomic<std::size_t> malformed_named_ = 0;
  std::atomic<bool> stopping_ = false;
  std::uint64_t unreadable_inputs_ = 0;
  // Of the current input.
  Colours colours_;
  std::optional<std::uint64_t> suspect_line_;
};

}  // namespace gridsieve
