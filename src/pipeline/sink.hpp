#pragma once

#include <optional>

#include "formats/reader.hpp"
#include "io/output_file.hpp"

namespace gridsieve {

// An output of records, with what their format needs around them.
class Sink {
 public:
  explicit Sink(std::string path) : file(std::move(path)) {}

  // Says what the records to come are. Throws Failure if they cannot join those before.
  void expect(const Envelope& envelope);

  // The first `expect` has come.
  void write(std::string_view records);

  // Ends the records and closes the file, which is then ready to commit.
  void close();

  [[nodiscard]] bool is_terminal() const { return file.is_terminal(); }

  OutputFile file;

 private:
  void put(std::string_view bytes);
  void write_head();

  std::optional<Envelope> envelope_;
  bool head_written_ = false;
  std::uint64_t body_bytes_ = 0;
};

}  // namespace gridsieve
