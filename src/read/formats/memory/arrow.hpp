// Arrow's columns, read where they lie. The structures are those of its C data interface, which
// lets a program do so without linking an Arrow library.
#pragma once

#include <cstdint>
#include "read/formats/memory/datum.hpp"

namespace gridsieve {

struct ArrowSchema {
  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags;
  std::int64_t child_count;
  ArrowSchema** children;
  ArrowSchema* dictionary;
  void (*release)(ArrowSchema*);
  void* private_data;
};

struct ArrowArray {
  std::int64_t length;
  std::int64_t null_count;
  std::int64_t offset;
  std::int64_t buffer_count;
  std::int64_t child_count;
  const void** buffers;
  ArrowArray** children;
  ArrowArray* dictionary;
  void (*release)(ArrowArray*);
  void* private_data;
};

struct ArrowArrayStream {
  int (*get_schema)(ArrowArrayStream*, ArrowSchema*);
  int (*get_next)(ArrowArrayStream*, ArrowArray*);
  const char* (*get_last_error)(ArrowArrayStream*);
  void (*release)(ArrowArrayStream*);
  void* private_data;
};

// Takes one of the three from its producer, and releases it in the end.
template <class Exported>
struct Imported : Exported {
  Imported() : Exported{} {}
  explicit Imported(Exported& from) : Exported(from) { from.release = nullptr; }
  Imported(const Imported&) = delete;
  Imported& operator=(const Imported&) = delete;
  ~Imported() {
    if (this->release != nullptr) this->release(this);
  }
};

// It takes the array.
RecordList records_of_arrow(const ArrowSchema& schema, ArrowArray& array);

}  // namespace gridsieve
