// The calls that take or make many records.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>
#include "core/board/board_text.hpp"
#include "front/python/options.hpp"
#include "front/python/results.hpp"
#include "front/python/worker.hpp"
#include "front/report/audit_reports.hpp"
#include "front/report/ledger.hpp"
#include "front/report/summary.hpp"
#include "read/formats/array/number_cells.hpp"
#include "run/ops/dedupe.hpp"
#include "run/pipeline/memory_source.hpp"
#include "system/io/failure.hpp"

namespace gridsieve::python {
namespace {

Config config_of(Settings settings) {
  if (!Worker::may_use_threads()) settings.run.threads = 1;
  return Config(std::move(settings));
}

std::vector<std::string> calls_for(std::span<const Tool> tools, const AuditSummary& /*audit*/) {
  constexpr std::array calls{"gridsieve.repair(puzzle, solution)  # for each record",
                             "keep = gridsieve.check_table(table, require=\"unique\").valid",
                             "keep = gridsieve.dedupe(source, against)",
                             "parts = gridsieve.split(source, [0.9, 0.1])"};
  std::vector<std::string> spelt;
  for (const Tool tool : tools) spelt.emplace_back(calls[static_cast<std::size_t>(tool)]);
  return spelt;
}

nb::object as_array(const std::vector<std::int32_t>& numbers) {
  const NewArray made("int32", {numbers.size()});
  std::ranges::copy(numbers, made.items<std::int32_t>());
  return made.array;
}

// One pass over a file, or over records in memory. Only one of its operations is called.
class Pass : Observer {
 public:
  // Without `records`, the name is a path. Those and the solutions are iterators of RecordList.
  Pass(std::string_view call, const nb::list& options, const nb::bytes& name, nb::handle records,
       nb::handle solutions, nb::callable warn)
      : flags_(parse_options(call, options)), warn_(std::move(warn)) {
    flags_.read.pairs |= !solutions.is_none();
    config_.emplace(config_of(flags_));
    source_ = source_of(name, records, solutions);
  }

  // As the constructor takes a source.
  void set_references(const nb::bytes& name, nb::handle records) {
    references_ = source_of(name, records, nb::none());
    flags_.compare.against = references_.get();
  }

  // The ledger, and the summary as JSON.
  nb::tuple check() {
    auto ledger = std::make_unique<Ledger>(*config_, flags_.facts);
    Scores scores(*config_, flags_.grouping, flags_.facts);
    std::string unused;
    run([&] {
      summary_ = gridsieve::check(
          *config_, *source_,
          flags_.scores ? joined(ledger->reporter(), scores.reporter()) : ledger->reporter(),
          Destination::memory(unused), *this);
    });
    return nb::make_tuple(
        std::move(ledger),
        summary_json(summary_, (*config_)->judge, flags_.scores ? scores.json_member() : ""));
  }

  // Whether it is fit to use, and the reports `summary`, `text` and `html`.
  nb::tuple audit() {
    const JudgeOptions& rules = (*config_)->judge;
    const Dialect dialect{with_keywords, calls_for};
    std::array<std::string, 3> reports;
    const auto word = [&](const AuditSummary& found) {
      reports[1] = audit_text(found, rules, dialect);
      reports[2] = audit_page(found, rules, dialect);
      return audit_json(found, rules);
    };
    bool is_fit = false;
    run([&] {
      is_fit = gridsieve::audit(*config_, *source_, flags_.compare, word,
                                Destination::memory(reports[0]), *this)
                   .is_sound();
    });
    return nb::make_tuple(is_fit, to_str(reports[0]), to_str(reports[1]), to_str(reports[2]));
  }

  // These two give each record's part from 1, or 0 if it is in none.
  nb::object dedupe() {
    std::vector<std::int32_t> parts;
    run([&] { gridsieve::dedupe(*config_, *source_, flags_.compare, {.parts = &parts}, *this); });
    return as_array(parts);
  }

  nb::object split(const std::vector<double>& shares) {
    std::vector<std::int32_t> parts;
    flags_.split.parts = &parts;
    for (const double share : shares) flags_.split.into.push_back({{}, share});
    run([&] { gridsieve::split(*config_, *source_, flags_.split, *this); });
    return as_array(parts);
  }

  void start_reading() {
    worker_.start([this] {
      const auto hand_over = [&](const Chunk& chunk, Page&) {
        worker_.on_caller([&] {
          chunk.records.for_each([&](const Record& record) { read_.append(to_tuple(record)); });
        });
        return true;
      };
      std::string unused;
      summary_ = gridsieve::check(
          *config_, *source_, {.needs_verdicts = false, .names_malformed = true, .edit = hand_over},
          Destination::memory(unused), *this);
    });
  }

  // Empty at the end.
  nb::list read_more() {
    while (read_.empty() && worker_.serve()) continue;
    if (read_.empty()) conclude();
    return std::exchange(read_, nb::list());
  }

 private:
  void run(std::function<void()> work) {
    worker_.start(std::move(work));
    while (worker_.serve()) continue;
    conclude();
  }

  std::unique_ptr<Source> source_of(const nb::bytes& name, nb::handle records,
                                    nb::handle solutions) {
    const std::string its_name(name.c_str(), name.size());
    if (records.is_none()) return std::make_unique<ByteSource>(origins_of({its_name}));
    return std::make_unique<MemorySource>(its_name, feed_of(records), feed_of(solutions));
  }

  std::optional<RecordList> pull(nb::handle iterator) {
    std::erase_if(owners_, [](const auto& owner) { return owner.use_count() == 1; });
    const nb::object next = nb::steal(PyIter_Next(iterator.ptr()));
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    if (!next) return std::nullopt;
    const auto& rows = nb::cast<const RecordList&>(next);
    owners_.push_back(rows.owner);
    return rows;
  }

  // An errand takes longer than a small batch does, so one list and its end are pulled at once.
  MemorySource::Feed feed_of(nb::handle iterator) {
    if (iterator.is_none()) return {};
    std::deque<std::optional<RecordList>> pulled{pull(iterator)};
    if (pulled[0]) pulled.push_back(pull(iterator));
    return [this, from = nb::borrow(iterator), pulled]() mutable {
      if (pulled.empty()) worker_.on_caller([&] { pulled.push_back(pull(from)); });
      std::optional<RecordList> rows = std::move(pulled.front());
      pulled.pop_front();
      return rows;
    };
  }

  [[nodiscard]] bool wants_advice() const override { return true; }

  void tell(Notice notice, std::string_view text) override {
    if (notice == Notice::note || notice == Notice::leak) return;
    if (notice == Notice::fault || (flags_.strict && notice != Notice::error)) {
      if (failure_.empty()) failure_ = text;
    } else {
      worker_.on_caller([&] { warn_(to_str(with_keywords(text))); });
    }
  }

  // A report of half a file must not pass for that of the file.
  void conclude() {
    if (!failure_.empty()) throw Failure(failure_);
  }

  SharedFlags flags_;
  nb::callable warn_;
  std::optional<Config> config_;
  // Letting go of an array may need the GIL, so the last reference to each list is kept here.
  std::vector<std::shared_ptr<const void>> owners_;
  std::unique_ptr<Source> source_;
  std::unique_ptr<Source> references_;
  Summary summary_;
  std::string failure_;
  nb::list read_;
  Worker worker_;  // last, so that the work ends before all that it uses
};

// The grids or puzzles, and the solutions or None. With clues, the first is of int16. With parts or
// marks, it is a list of texts.
nb::tuple generate(const nb::list& options) {
  SharedFlags flags = parse_options("generate", options);
  flags.read.kind_given = true;
  const Config config = config_of(flags);
  const Kind kind = config->read.kind;
  const bool is_wide = kind->written.has_number(INT8_MAX + 1);
  std::optional<NewArray> grids;
  std::optional<NewArray> solutions;
  std::vector<std::string> texts;
  const auto write = [&](std::uint64_t place, const ParsedRecord& made) {
    const std::size_t first = place * made.shape.size.cells();
    if (!grids) {
      spell_line_grid(made.grid, kind, texts[place]);
    } else if (is_wide) {
      write_numbers(made.grid, kind->codec, grids->items<std::int16_t>() + first);
    } else {
      write_numbers(made.grid, kind->codec, grids->items<std::int8_t>() + first);
    }
    if (!solutions) return;
    Board mask;
    mask.set_finished(made.shape.size, made.solution.ones);
    write_numbers(mask, Codec{}, solutions->items<std::int8_t>() + first);
  };
  Worker worker;
  const auto start = [&](const GenerateOptions& what, std::size_t count) {
    const std::size_t rows = what.size.rows;
    const std::size_t columns = what.size.columns;
    worker.on_caller([&] {
      if (has_puzzles_as_arrays(kind))
        grids = NewArray(is_wide ? "int16" : "int8", {count, rows, columns});
      if (makes_pairs(what, kind)) solutions = NewArray("int8", {count, rows, columns});
    });
    texts.resize(grids ? 0 : count);
    return UseMade(write);
  };
  worker.start([&] { gridsieve::generate(config, flags.order, start); });
  while (worker.serve()) continue;
  nb::list listed;
  for (const std::string& text : texts) listed.append(to_str(text));
  return nb::make_tuple(grids ? grids->array : nb::object(listed),
                        solutions ? solutions->array : nb::none());
}

}  // namespace

void add_runs(nb::module_& core) {
  nb::class_<Pass>(core, "Pass")
      .def(nb::init<std::string_view, nb::list, nb::bytes, nb::handle, nb::handle, nb::callable>(),
           nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg())
      .def("set_references", &Pass::set_references, nb::arg(), nb::arg().none())
      .def("check", &Pass::check)
      .def("audit", &Pass::audit)
      .def("dedupe", &Pass::dedupe)
      .def("split", &Pass::split)
      .def("start_reading", &Pass::start_reading)
      .def("read_more", &Pass::read_more);
  core.def("generate", generate);
}

}  // namespace gridsieve::python
