// The calls that take or make many records.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/unique_ptr.h>
#include "formats/array/number_cells.hpp"
#include "grid/board_text.hpp"
#include "io/failure.hpp"
#include "pipeline/memory_source.hpp"
#include "python/options.hpp"
#include "python/results.hpp"
#include "python/worker.hpp"
#include "report/ledger.hpp"
#include "report/summary.hpp"

namespace gridsieve::python {
namespace {

Config config_of(Settings settings) {
  if (!Worker::may_use_threads()) settings.run.threads = 1;
  return Config(std::move(settings));
}

// One pass over a file, or over records in memory. Only one of `check` and `start_reading` is
// called.
class Pass : Observer {
 public:
  // Without `records`, the name is a path. Those and the solutions are iterators of RecordList.
  Pass(std::string_view call, const nb::list& options, const nb::bytes& name, nb::handle records,
       nb::handle solutions, nb::callable warn)
      : flags_(parse_options(call, options)), warn_(std::move(warn)) {
    flags_.read.pairs |= !solutions.is_none();
    config_.emplace(config_of(flags_));
    const std::string its_name(name.c_str(), name.size());
    if (records.is_none()) {
      source_ = std::make_unique<ByteSource>(std::vector<Origin>{{its_name}});
    } else {
      source_ = std::make_unique<MemorySource>(its_name, feed_of(records), feed_of(solutions));
    }
  }

  // The ledger, and the summary as JSON.
  nb::tuple check() {
    auto ledger = std::make_unique<Ledger>(*config_, flags_.keys);
    std::string unused;
    worker_.start([&] {
      summary_ = gridsieve::check(*config_, *source_, ledger->reporter(),
                                  Destination::memory(unused), *this);
    });
    while (worker_.serve()) continue;
    conclude();
    return nb::make_tuple(std::move(ledger), summary_json(summary_, (*config_)->judge));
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
    if (notice == Notice::note) return;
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
  Summary summary_;
  std::string failure_;
  nb::list read_;
  Worker worker_;  // last, so that the work ends before all that it uses
};

// The grids or puzzles, and the solutions or None. With clues, the first is of int16. With parts,
// it is a list of texts.
nb::tuple generate(const nb::list& options) {
  SharedFlags flags = parse_options("generate", options);
  flags.read.kind_given = true;
  const Config config = config_of(flags);
  const Kind kind = config->read.kind;
  const bool is_wide = kind->codec.has_numbers();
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
      if (kind->parts.empty()) grids = NewArray(is_wide ? "int16" : "int8", {count, rows, columns});
      if (what.puzzles) solutions = NewArray("int8", {count, rows, columns});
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
      .def("check", &Pass::check)
      .def("start_reading", &Pass::start_reading)
      .def("read_more", &Pass::read_more);
  core.def("generate", generate);
}

}  // namespace gridsieve::python
