// The lists of records that a batch or a table is fed in.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>
#include "front/python/buffers.hpp"
#include "front/python/gil.hpp"
#include "front/python/objects.hpp"
#include "read/formats/memory/arrow.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"

namespace gridsieve::python {
namespace {

// It is not copied.
std::optional<RecordList> records_of_array(nb::handle array) {
  struct Owner {
    explicit Owner(nb::handle object) : view(object) {}
    BufferView view;
    Tree tree;
  };
  const auto owner = std::make_shared<Owner>(array);
  const std::optional<NumberArray> numbers = owner->view.numbers();
  if (!numbers || numbers->axes == 0) return std::nullopt;
  return RecordList{owner->tree.array(*numbers), owner};
}

// Each is copied before the next is asked for, since a generator may fill one array again and
// again.
std::optional<RecordList> next_objects(nb::handle iterator) {
  constexpr std::size_t enough_records = 4096;
  constexpr std::size_t enough_bytes = 1 << 20;
  struct Owner {
    Tree tree;
    std::vector<Datum> items;
  };
  const auto owner = std::make_shared<Owner>();
  while (owner->items.size() < enough_records && owner->tree.bytes() < enough_bytes) {
    const nb::object item = nb::steal(PyIter_Next(iterator.ptr()));
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    if (!item) break;
    owner->items.push_back(copy_object(item, owner->tree));
  }
  if (owner->items.empty()) return std::nullopt;
  return RecordList{owner->tree.list(owner->items), owner};
}

template <class Exported>
Exported& unpack(nb::handle capsule, const char* name) {
  auto* exported = static_cast<Exported*>(PyCapsule_GetPointer(capsule.ptr(), name));
  if (exported == nullptr) throw nb::python_error();
  if (exported->release == nullptr) throw Failure("this Arrow data has been read already.");
  return *exported;
}

class ArrowStream {
 public:
  explicit ArrowStream(nb::handle capsule)
      : stream_(unpack<ArrowArrayStream>(capsule, "arrow_array_stream")) {
    require(stream_.get_schema(&stream_, &schema_));
  }

  std::optional<RecordList> next() {
    Imported<ArrowArray> array;
    // It may read a file, or wait for threads of its own that need the GIL.
    int status = 0;
    {
      const Unlocked unlocked;
      status = stream_.get_next(&stream_, &array);
    }
    require(status);
    return array.release != nullptr ? std::optional(records_of_arrow(schema_, array))
                                    : std::nullopt;
  }

 private:
  void require(int status) {
    if (status == 0) return;
    const char* message = stream_.get_last_error(&stream_);
    throw Failure(
        "the Arrow stream failed: " +
        for_terminal(message != nullptr ? message : std::generic_category().message(status)));
  }

  Imported<ArrowArrayStream> stream_;
  Imported<ArrowSchema> schema_;
};

}  // namespace

void add_feeds(nb::module_& core) {
  const nb::class_<RecordList> opaque(core, "RecordList");
  nb::class_<ArrowStream>(core, "ArrowStream")
      .def(nb::init<nb::handle>())
      .def("next", &ArrowStream::next);
  core.def("records_of_array", records_of_array);
  core.def("next_objects", next_objects);
  core.def("records_of_arrow", [](nb::handle schema, nb::handle array) {
    return records_of_arrow(unpack<ArrowSchema>(schema, "arrow_schema"),
                            unpack<ArrowArray>(array, "arrow_array"));
  });
}

}  // namespace gridsieve::python
