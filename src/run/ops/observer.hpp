#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include "run/pipeline/source.hpp"

namespace gridsieve {

// No more than this many records are named, unless all are asked for.
inline constexpr std::size_t most_findings = 20;

enum class Notice : std::uint8_t {
  note,
  warning,  // the verdicts may not be about what the user meant
  error,    // the run goes on, but will have failed
  fault,    // the same, because an input cannot be read whole
  record,   // what is wrong with one record, where no report says it
  leak,
};

// How an operation speaks to its front end. This one ignores everything.
class Observer {
 public:
  virtual ~Observer() = default;

  // In input order, from one thread at a time. The text is safe for a terminal once `spell_options`
  // has been through it.
  virtual void tell(Notice /*notice*/, std::string_view /*text*/) {}

  // Finding advice means reading the start of an input many times.
  [[nodiscard]] virtual bool wants_advice() const { return false; }

  virtual void start_progress(const Source& /*source*/) {}
  // From any thread. `units` are those of Source::size.
  virtual void advance(std::uint64_t /*units*/, std::uint64_t /*records*/) {}
  virtual void stop_progress() {}
  // Makes way for output on the terminal, where progress may be showing.
  virtual void use_terminal(const std::function<void()>& write) { write(); }
};

}  // namespace gridsieve
