// The columns of a report, as arrays.
#include <nanobind/stl/string_view.h>
#include "front/cli/values.hpp"
#include "front/python/gil.hpp"
#include "front/python/options.hpp"
#include "front/python/results.hpp"
#include "front/report/ledger.hpp"
#include "system/io/escape.hpp"

namespace gridsieve::python {
namespace {

nb::object valid(const Ledger& ledger) {
  const NewArray made("bool", {ledger.size()});
  ledger.write_validity(made.items<bool>());
  return made.array;
}

nb::object codes(const Ledger& ledger) {
  const NewArray made("uint32", {ledger.size()});
  ledger.write(made.items<Verdict>());
  return made.array;
}

nb::object numbers(const Ledger& ledger, std::string_view name) {
  constexpr std::array<std::string_view, 7> names{"line",   "record",     "rows",  "columns",
                                                  "givens", "difficulty", "rounds"};
  const NewArray made("int64", {ledger.size()});
  ledger.write(static_cast<Ledger::Numbers>(parse_choice(name, names)), made.items<std::int64_t>());
  return made.array;
}

nb::object credits(const Ledger& ledger) {
  if (!ledger.wanted().credit) return nb::none();
  const NewArray made("float64", {ledger.size()});
  ledger.write_credits(made.items<double>());
  return made.array;
}

nb::tuple facts_wanted(const Ledger& ledger) {
  return nb::make_tuple(ledger.wanted().key, ledger.wanted().solution_key, ledger.wanted().answer);
}

// Where each text starts, with the end of the last, and their UTF-8. None if all are empty.
nb::object texts(const Ledger& ledger, std::string_view name) {
  constexpr std::array<std::string_view, 5> names{"message", "id", "key", "solution_key", "answer"};
  const auto column = static_cast<Ledger::Texts>(parse_choice(name, names));
  const NewArray starts("int64", {ledger.size() + 1});
  std::string bytes;
  std::size_t started = 0;
  const auto start_up_to = [&](std::size_t place) {
    for (; started <= place; ++started) starts.items<std::int64_t>()[started] = std::ssize(bytes);
  };
  {
    Interruptible interruptible;
    ledger.for_each(column, [&](std::size_t place, std::string_view text) {
      start_up_to(place);
      bytes += as_utf8(column == Ledger::Texts::message ? with_keywords(text) : text);
    });
  }
  if (bytes.empty()) return nb::none();
  start_up_to(ledger.size());
  return nb::make_tuple(starts.array, nb::bytes(bytes.data(), bytes.size()));
}

}  // namespace

void add_ledger(nb::module_& core) {
  nb::class_<Ledger>(core, "Ledger")
      .def("valid", valid)
      .def("codes", codes)
      .def("numbers", numbers)
      .def("texts", texts)
      .def("credits", credits)
      .def("facts_wanted", facts_wanted)
      .def("are_ids_json", &Ledger::are_ids_json);
  nb::list grades;
  for (int rung = 0; rung < rung_count; ++rung) {
    const auto difficulty = static_cast<Rung>(rung);
    grades.append(nb::make_tuple(name(difficulty), level_name(difficulty)));
  }
  core.attr("GRADES") = grades;
}

}  // namespace gridsieve::python
