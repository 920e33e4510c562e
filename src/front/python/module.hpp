// The compiled part of the Python package, gridsieve._core. Each file adds its own calls.
#pragma once

#include <nanobind/nanobind.h>

namespace gridsieve::python {

namespace nb = nanobind;

void add_options(nb::module_& core);
void add_feeds(nb::module_& core);
void add_single_calls(nb::module_& core);
void add_runs(nb::module_& core);
void add_ledger(nb::module_& core);

}  // namespace gridsieve::python
