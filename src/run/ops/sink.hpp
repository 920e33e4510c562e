#pragma once

#include <optional>

#include "read/formats/reader.hpp"
#include "run/ops/output.hpp"

namespace gridsieve {

// An output of records, with what their format needs around them.
class Sink {
 public:
  explicit Sink(Output& output) : output_(output) {}

  // Says what the records to come are. Throws Failure if they cannot join those before.
  void expect(const Envelope& envelope);

  // The same for some records of an input, which a failure names. Returns false if they say
  // nothing of a format: an empty file does not, but a table without rows has its header.
  bool expect(const Input& input, const Records& records, const Envelope& envelope);

  // The first `expect` has come.
  void write(std::string_view records);

  // Writes what follows the last record.
  void end();

 private:
  void put(std::string_view bytes);
  void write_head();

  Output& output_;
  std::optional<Envelope> envelope_;
  bool head_written_ = false;
  std::uint64_t body_bytes_ = 0;
  std::uint64_t last_number_ = 0;
};

}  // namespace gridsieve
