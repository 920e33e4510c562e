#include "front/python/module.hpp"

#include "front/python/options.hpp"
#include "front/python/results.hpp"
#include "gridsieve/marking.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "system/io/failure.hpp"
#include "system/io/folders.hpp"

NB_MODULE(_core, core) {
  using namespace gridsieve;
  using namespace gridsieve::python;
  // It would print at exit whenever a program still holds one of our objects.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& error, void*) {
    try {
      std::rethrow_exception(error);
    } catch (const Failure& failure) {
      PyErr_SetObject(PyExc_ValueError, to_str(with_keywords(failure.what())).ptr());
    }
  });
  core.attr("__version__") = GRIDSIEVE_VERSION;
  for (const auto& [name, symbol] : {std::pair{"BLANK", Symbol::blank},
                                     {"BLACK", Symbol::one},
                                     {"ANY_CLUE", Symbol::clue},
                                     {"WHITE", Symbol::zero}})
    core.attr(name) = nurikabe::kind->codec.number_of({symbol});
  core.attr("WALL") = marking::wall;
  core.def("is_description", [](const nb::bytes& name) {
    return is_description({name.c_str(), name.size()});
  });
  core.def("names_to_read", [](const nb::list& listed) {
    std::vector<std::string> names;
    for (const nb::handle name : listed) names.emplace_back(nb::cast<nb::bytes>(name).c_str());
    nb::list wanted;
    for (const std::string& name : names_to_read(names)) wanted.append(nb::bytes(name.c_str()));
    return wanted;
  });
  for (const auto add : {add_options, add_feeds, add_single_calls, add_ledger, add_runs}) add(core);
}
