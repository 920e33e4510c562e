// Runs the engine on text in memory.
#pragma once

#include <string>
#include <vector>

#include "run/ops/check.hpp"
#include "run/pipeline/byte_source.hpp"

namespace gridsieve {

class Listener : public Observer {
 public:
  void tell(Notice notice, std::string_view text) override {
    (notice == Notice::warning ? warnings : others).emplace_back(text);
  }

  [[nodiscard]] bool wants_advice() const override { return advice; }

  bool advice = false;
  std::vector<std::string> warnings;
  std::vector<std::string> others;
};

inline Reporter verdict_reporter() {
  return {.render = [](const Chunk& chunk, Page& page) {
    chunk.records.for_each(
        [&](const Record& record) { page.text += to_string(record.verdict()) + '\n'; });
  }};
}

// Its report is the verdict lines.
inline Summary check_in_memory(std::string_view input, const Settings& settings,
                               std::string& verdicts, Observer& observer) {
  ByteSource source = ByteSource::memory(input);
  return check(Config(settings), source, verdict_reporter(), Destination::memory(verdicts),
               observer);
}

}  // namespace gridsieve
