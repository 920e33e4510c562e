#pragma once

#include "read/records/records.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

// A judged record that outlives its chunk.
struct KeptRecord {
  KeptRecord(std::string_view its_file, const Record& record)
      : file(its_file),
        line(record.line()),
        number(record.number()),
        name(in_brackets(record.name().text)),
        verdict(record.verdict()),
        text(record.malformed() ? record.problem() : std::string(record.kept_text())) {
    if (!record.malformed()) record.batch().load(record.index(), cells_);
  }

  // Unless it is malformed. The result refers to this.
  [[nodiscard]] ParsedRecord parsed() const {
    ParsedRecord whole = cells_;
    whole.faulty_solution = text;
    return whole;
  }

  std::string file;
  std::uint64_t line;
  std::uint64_t number;
  std::string name;  // as `in_brackets` gives it
  Verdict verdict;
  std::string text;  // its problem, or its faulty solution

 private:
  ParsedRecord cells_;
};

}  // namespace gridsieve
