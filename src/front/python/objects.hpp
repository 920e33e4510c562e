#pragma once

#include "front/python/module.hpp"
#include "read/formats/memory/tree.hpp"

namespace gridsieve::python {

// A copy of any object, which can be read without the GIL.
Datum copy_object(nb::handle object, Tree& tree);

// The same, but a string is not copied, so it must outlive the result.
Datum view_object(nb::handle object, Tree& tree);

}  // namespace gridsieve::python
