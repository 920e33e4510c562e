#include "ops/read.hpp"

#include <variant>
#include "ops/run.hpp"

namespace gridsieve {

Summary read(const Config& config, Source& source,
             const std::function<void(const Records& records)>& use, Observer& observer) {
  Run run(config, source, {}, Writes::report, observer);
  const auto deliver = [&](Chunk& chunk, std::monostate) { use(chunk.records); };
  run.read(source,
           Job<std::monostate>{.judges = false, .names_malformed = false, .deliver = deliver});
  return run.finish();
}

}  // namespace gridsieve
