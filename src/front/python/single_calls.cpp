// The calls that take one grid.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include "core/board/proof.hpp"
#include "front/python/gil.hpp"
#include "front/python/objects.hpp"
#include "front/python/options.hpp"
#include "front/python/results.hpp"
#include "front/report/picture.hpp"
#include "front/report/verdicts.hpp"
#include "run/dedupe/stable_keys.hpp"
#include "run/judging/answers.hpp"
#include "run/judging/mending.hpp"
#include "run/judging/proofs.hpp"
#include "run/ops/single.hpp"
#include "run/ops/steps.hpp"
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"

namespace gridsieve::python {
namespace {

struct Notes : Observer {
  void tell(Notice /*notice*/, std::string_view text) override { warnings.emplace_back(text); }
  std::vector<std::string> warnings;
};

// One record of a call, and what reads it.
struct Given {
  Record read() { return single.read(grid, solution, notes); }
  Record judge() { return single.judge(grid, solution, notes); }
  [[nodiscard]] const JudgeOptions& rules() const { return single.config()->judge; }

  Single& single;
  const Datum& grid;
  const Datum* solution;
  Notes& notes;
};

struct Undecided : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// An undecided search must not pass for one that found nothing.
Count decided_search(const ParsedRecord& parsed, std::uint64_t limit, const JudgeOptions& rules,
                     const VisitSolution& visit = {}) {
  require_solver(parsed.shape.kind);
  const Count count = search(parsed, {.solutions = limit, .steps = rules.max_steps}, rules, visit);
  if (count.undecided)
    throw Undecided(with_keywords(explain(parsed, verdict_of(count), rules).words));
  return count;
}

void require_one_solution(const ParsedRecord& parsed, const JudgeOptions& rules) {
  require_option(parsed.shape.kind, "difficulty");
  if (const Verdict verdict = verdict_of(decided_search(parsed, 2, rules)); !verdict.valid())
    throw Failure(explain(parsed, verdict, rules).words +
                  ", so it has no steps and no difficulty.");
}

// Options that have been checked, for any number of calls from any thread.
class Judge {
 public:
  Judge(std::string_view call, const nb::list& options, nb::callable warn)
      : flags_(parse_options(call, options)), warn_(std::move(warn)) {
    if (flags_.sharded) throw nb::type_error("one grid has no shards. Leave out shard.");
    if (!flags_.grouping.by.empty() || !flags_.grouping.pass_at.empty())
      throw nb::type_error("one answer has no groups. Call score_batch.");
    if (flags_.scores && star_in(flags_.read.solution_field) != npos)
      throw nb::type_error("several replies have several verdicts. Call score_batch.");

    flags_.run.threads = 1;
    idle_.push_back(std::make_unique<Single>(flags_));
  }

  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;

  // The arguments of a Verdict. None if it is valid, and no more was asked.
  nb::object check(nb::handle grid, nb::handle solution) {
    const WantedFacts wanted = flags_.facts;
    std::string words;
    std::string answer;
    std::optional<double> credit;
    const Verdict verdict = with(grid, solution, [&](Given& given) {
      const Record record = given.judge();
      if (!record.verdict().valid()) words = with_keywords(fault_in_words(record, given.rules()));
      if (wanted.answer) answer = answer_of(record);
      if (wanted.credit) credit = credits_of(given.single.records(), given.rules())[0];
      return record.verdict();
    });
    if (verdict.valid() && !wanted.answer && !wanted.credit) return nb::none();
    const auto or_none = [](const std::string& text) {
      return text.empty() ? nb::none() : nb::object(to_str(text));
    };
    return nb::make_tuple(code_of(verdict), or_none(words), or_none(answer),
                          credit ? nb::cast(*credit) : nb::none());
  }

  nb::object repair(nb::handle puzzle, nb::handle solution) {
    return puzzle_of(with(puzzle, solution, [](Given& given) {
      require_all_rules(given.rules());
      const Record record = given.judge();
      ParsedRecord parsed = record.parsed();
      const Kind kind = parsed.shape.kind;
      if (!can_be_mended(kind) || level_of(kind, given.rules()) != Level::unique)
        throw Failure(can_be_mended(kind) ? std::string(mending_needs_unique)
                                          : fmt::format("no given can be added to {} grid.",
                                                        with_article(kind->name)));
      const Reason reason = record.verdict().reason;
      if (reason == Reason::none) return parsed;
      if (reason != Reason::many_solutions && reason != Reason::undecided)
        throw Failure(fault_in_words(record, given.rules()) + ", so it cannot be mended.");
      const std::optional<Mended> mended =
          reason == Reason::many_solutions ? mend(parsed, given.rules()) : std::nullopt;
      if (!mended && reason == Reason::many_solutions && rules_of(kind).change_clues != nullptr)
        throw Failure("found no changes that leave the puzzle only that solution.");
      if (!mended)
        throw Undecided(with_keywords(explain(parsed, {Reason::undecided}, given.rules()).words));
      if (mended->ran_out)
        given.notes.warnings.emplace_back(
            "it reached " OPTION(max_steps) ", so fewer givens might do.");
      return mended->record;
    }));
  }

  nb::object solve(nb::handle puzzle) {
    Size size;
    std::optional<Lines> found;
    with(puzzle, nb::none(), [&](Given& given) {
      const ParsedRecord parsed = given.read().parsed();
      size = parsed.shape.size;
      return decided_search(parsed, 1, given.rules(), [&](const Lines& ones) {
        found = ones;
        return false;
      });
    });
    return found ? solution_to_array(size, *found) : nb::none();
  }

  std::uint64_t count(nb::handle puzzle) {
    return with(puzzle, nb::none(), [&](Given& given) {
      return decided_search(given.read().parsed(), flags_.limit.value_or(no_limit), given.rules())
          .solutions;
    });
  }

  std::string_view difficulty(nb::handle puzzle) {
    return with(puzzle, nb::none(), [](Given& given) {
      const ParsedRecord parsed = given.read().parsed();
      require_one_solution(parsed, given.rules());
      if (parsed.shape.form == Form::grid)
        throw Failure("a finished grid has no difficulty. Give a puzzle.");
      return name(rules_of(parsed.shape.kind).grade(parsed, given.rules()).rung);
    });
  }

  // A line of `solve --steps`.
  nb::str steps(nb::handle puzzle) {
    return to_str(with(puzzle, nb::none(), [](Given& given) {
      const Record record = given.read();
      require_one_solution(record.parsed(), given.rules());
      std::string line;
      append_steps(record, given.rules(), line);
      return line;
    }));
  }

  std::string key(nb::handle grid) {
    return with(grid, nb::none(), [](Given& given) {
      given.read();
      return in_hex(*stable_keys(given.single.records(), {By::puzzle, given.rules()})[0]);
    });
  }

  // As text and as SVG.
  nb::tuple draw(nb::handle grid, nb::handle solution) {
    const Picture picture = with(grid, solution, [](Given& given) {
      const Record record = given.judge();
      Picture drawn = picture_of({{}, record}, given.rules());
      drawn.heading = to_string(record.verdict());
      drawn.words = with_keywords(drawn.words);
      return drawn;
    });
    return nb::make_tuple(to_str(draw_text(picture, false)), to_str(draw_svg(picture)));
  }

 private:
  // The GIL guards the idle ones. One that a failed call has used is dropped.
  std::unique_ptr<Single> take_single() {
    if (idle_.empty()) return std::make_unique<Single>(flags_);
    std::unique_ptr<Single> single = std::move(idle_.back());
    idle_.pop_back();
    return single;
  }

  // `work` must not touch Python.
  template <class Work>
  std::invoke_result_t<Work, Given&> with(nb::handle grid, nb::handle solution, Work work) {
    constexpr std::size_t long_text = 32 << 10;
    Tree tree;
    const Datum first = view_object(grid, tree);
    const Datum second = view_object(solution, tree);
    std::unique_ptr<Single> single = take_single();
    Notes notes;
    auto result = [&] {
      Interruptible interruptible;
      if (first.text.size() + second.text.size() + tree.bytes() > long_text) interruptible.unlock();
      Given given{single->for_kind_of(first), first,
                  flags_.scores || !solution.is_none() ? &second : nullptr, notes};
      return work(given);
    }();
    idle_.push_back(std::move(single));
    for (const std::string& warning : notes.warnings) {
      if (flags_.strict) throw Failure(warning);
      warn_(to_str(with_keywords(warning)));
    }
    return result;
  }

  SharedFlags flags_;
  nb::callable warn_;
  std::vector<std::unique_ptr<Single>> idle_;
};

nb::tuple describe(std::uint32_t code) {
  const auto verdict = std::bit_cast<Verdict>(code);
  const auto or_none = [](bool applies, auto value) {
    return applies ? nb::cast(value) : nb::none();
  };
  return nb::make_tuple(
      name(verdict.status()), or_none(verdict.status() == Status::invalid, name(verdict.reason)),
      or_none(verdict.place == Place::row || verdict.place == Place::cell, int{verdict.row}),
      or_none(verdict.place == Place::column || verdict.place == Place::cell, int{verdict.column}),
      to_string(verdict));
}

}  // namespace

void add_single_calls(nb::module_& core) {
  const auto any = [] { return nb::arg().none(); };
  const nb::exception<Undecided> undecided(core, "UndecidedError", PyExc_RuntimeError);
  undecided.attr("__doc__") = "A search reached max_steps.";
  undecided.attr("__module__") = "gridsieve";
  nb::class_<Judge>(core, "Judge")
      .def(nb::init<std::string_view, nb::list, nb::callable>())
      .def("check", &Judge::check, any(), any())
      .def("repair", &Judge::repair, any(), any())
      .def("solve", &Judge::solve, any())
      .def("count", &Judge::count, any())
      .def("difficulty", &Judge::difficulty, any())
      .def("steps", &Judge::steps, any())
      .def("key", &Judge::key, any())
      .def("draw", &Judge::draw, any(), any());
  core.def("describe", describe);
}

}  // namespace gridsieve::python
