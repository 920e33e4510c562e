#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/sieve.hpp"
#include "cli/values.hpp"
#include "dedupe/deduper.hpp"
#include "dedupe/keys.hpp"
#include "io/escape.hpp"
#include "io/failure.hpp"
#include "pipeline/solutions.hpp"
#include "pipeline/stages.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

using Fate = Deduper::Fate;

struct Options {
  Settings settings;
  bool exact = false;
  bool by_solution = false;
  bool all = false;
  std::vector<std::string> against;
  std::string rejects;
};

class Dedupe {
 public:
  explicit Dedupe(const Options& options)
      : options_(options),
        run_(options.settings),
        sieve_(run_, options.settings.output, options.rejects),
        keys_(slot_count(options.settings.run.threads),
              Keys(!options.exact, options.settings.judge.isa)) {}

  ExitStatus run() {
    if (!options_.against.empty()) read_references();
    run_.run(steps([this](Chunk& chunk, Rendered& rendered) { sort(chunk, rendered); }));
    sieve_.finish();
    summarise();
    return run_.had_errors() ? exit_error : exit_ok;
  }

 private:
  RecordRun::Steps steps(RecordRun::Step deliver) {
    return {
        .judges = false,
        .render = [this](Chunk& chunk,
                         Rendered& rendered) { make_keys(chunk.records, keys_[rendered.slot]); },
        .deliver = std::move(deliver)};
  }

  void make_keys(const Records& records, Keys& keys) const {
    if (!options_.by_solution) return keys.make(records);
    keys.make(solutions_of(records, options_.settings.judge));
  }

  // Calls `use(record, fate)` for each record; a malformed one has no fate.
  template <class Use>
  void compare(const Chunk& chunk, const Keys& keys, bool is_reference, Use use) {
    if (chunk.first) deduper_.start_input(chunk.input->name, is_reference);
    std::size_t index = 0;
    chunk.records.for_each([&](const Record& record) {
      const Fate fate = deduper_.add(keys.all(), index++, record.line());
      use(record, record.malformed() ? std::nullopt : std::optional(fate));
    });
  }

  // A record missed here would let its leaks through, so any fault ends the run.
  void read_references() {
    constexpr std::string_view advice =
        "Leaks could be missed, so the file of --against must be mended first.";
    RecordRun(options_.settings)
        .run(options_.against, steps([&](Chunk& chunk, Rendered& rendered) {
               compare(chunk, keys_[rendered.slot], true,
                       [&](const Record& record, std::optional<Fate> fate) {
                         if (fate && fate != Fate::not_compared) return;
                         throw Failure(fmt::format(
                             "{}{} {}", place_of(chunk.input->name, record),
                             fate ? "the record has no one solution to compare." : record.problem(),
                             advice));
                       });
               if (!chunk.fault.empty())
                 throw Failure(fmt::format("{}: {} {}", for_terminal(chunk.input->name),
                                           chunk.fault, advice));
             }));
  }

  void sort(const Chunk& chunk, Rendered& rendered) {
    compare(
        chunk, keys_[rendered.slot], false, [&](const Record& record, std::optional<Fate> fate) {
          sieve_.sort(chunk, record, fate == Fate::first || fate == Fate::not_compared, rendered);
          if (!fate) return;
          const std::uint64_t so_far = ++fates_[static_cast<std::size_t>(*fate)];
          if (fate == Fate::leak && (options_.all || so_far <= most_findings)) {
            run_.console.summary(fmt::format("{}leaked: it matches {}",
                                             place_of(chunk.input->name, record),
                                             deduper_.leak_source()));
          }
        });
    sieve_.deliver(chunk, rendered);
  }

  void summarise() {
    const auto with = [&](Fate fate) { return fates_[static_cast<std::size_t>(fate)]; };
    std::string text =
        fmt::format("{}: {} distinct, {}", counted(run_.tally().records, "record"),
                    with_commas(with(Fate::first)), counted(with(Fate::repeat), "repeat"));
    if (!options_.against.empty()) text += ", " + counted(with(Fate::leak), "leak");
    if (const std::uint64_t malformed = run_.tally().with(Reason::malformed); malformed > 0)
      text += fmt::format(", {} malformed", with_commas(malformed));
    text += fmt::format(" (by {}, {})\n", options_.by_solution ? "solution" : "puzzle",
                        options_.exact ? "exact" : "up to symmetry");
    for (const Deduper::Repeated& repeated : deduper_.most_repeated()) {
      text += fmt::format("  {} times: first {}, last {}\n", with_commas(repeated.count),
                          repeated.first, repeated.last);
    }
    if (!options_.all && with(Fate::leak) > most_findings)
      run_.console.note("only the first leaks are named. --all names each.");
    run_.console.summary(text);
    if (with(Fate::not_compared) > 0) {
      run_.console.note(fmt::format("passed on {} with no one solution to compare.",
                                    counted(with(Fate::not_compared), "record")));
    }
  }

  const Options& options_;
  RecordRun run_;
  Sieve sieve_;
  std::vector<Keys> keys_;
  Deduper deduper_;
  std::array<std::uint64_t, 4> fates_{};
};

ExitStatus dedupe(Options& options) {
  Settings& settings = options.settings;
  settings.settle();
  if (settings.sharded)
    throw Failure(
        "dedupe must see every record, so it cannot take --shard. Join the shards first.");
  if (settings.judge.hidden && !options.exact)
    throw Failure(
        "a symmetry would move the cell of --hidden. Leave it out, or pass --up-to exact.");
  const auto reads_standard_input = [](const std::vector<std::string>& files) {
    return std::count(files.begin(), files.end(), "-") > 0;
  };
  if (reads_standard_input(options.against) && reads_standard_input(settings.files)) {
    throw Failure("standard input cannot be both --against and the input. Name a file for one.");
  }
  try {
    return Dedupe(options).run();
  } catch (const std::bad_alloc&) {
    throw Failure(
        "out of memory: dedupe keeps every distinct record. Allow it more, or run each size "
        "apart.");
  }
}

}  // namespace

void add_dedupe(const Flags& program) {
  using Value = const std::string&;
  using Choices = std::array<std::string_view, 2>;
  const auto options = std::make_shared<Options>();
  const Flags flags = program.command("dedupe", "Pass on the first of each set of equal records",
                                      "gridsieve dedupe test.txt --against train.txt -o clean.txt",
                                      [options] { return dedupe(*options); });
  flags.option("--up-to", "WHAT", "symmetry (default: turns, mirrors, swapped colours) or exact",
               [options](Value value) {
                 options->exact = parse_choice(value, Choices{"symmetry", "exact"}) == 1;
               });
  flags.option("--by", "PART", "puzzle (default) or solution", [options](Value value) {
    options->by_solution = parse_choice(value, Choices{"puzzle", "solution"}) == 1;
  });
  flags.option("--against", "FILE", "Also drop what occurs here; may be given again",
               [options](Value value) { options->against.push_back(value); });
  flags.flag("--all", options->all, "Name every leak, not the first 20");
  Sieve::add_flags(flags, options->rejects);
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
