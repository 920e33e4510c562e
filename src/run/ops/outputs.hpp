// The rules by which nothing is lost.
#pragma once

#include <deque>
#include <map>
#include "run/ops/output.hpp"
#include "run/ops/summary.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

// What an operation writes of the records that it reads.
enum class Writes : std::uint8_t {
  report,  // nothing that could stand in for them
  bytes,   // each as it is
  cells,   // each spelt anew
};

// The outputs of one run. It refuses those that would destroy what the run reads, and puts the
// others in place only once the run has gone well.
class Outputs {
 public:
  struct Reads {
    std::vector<std::string> inputs;
    std::vector<std::string> references;  // never replaced
  };

  // Throws Failure before it opens any.
  Outputs(const std::vector<Destination>& destinations, Writes writes, const Reads& reads,
          const Config& config, Observer& observer);

  Output& operator[](std::size_t index) { return outputs_[index]; }
  [[nodiscard]] bool replace_an_input() const { return !replaced_inputs_.empty(); }

  // Says that the outputs lack something of this input, such as "comments".
  void leave_out(const std::string& input, std::string_view what);

  // `keep_malformed` says that one of them holds the malformed records. Throws Failure, and
  // replaces nothing, if records would be lost.
  void commit(const Summary& summary, bool keep_malformed);

 private:
  void admit(std::size_t index, const std::string& path, Writes writes, const Reads& reads,
             bool sharded);
  void keep_original(std::size_t index);

  Observer& observer_;
  std::deque<Output> outputs_;
  std::multimap<std::size_t, std::string> replaced_inputs_;  // by the index of the output
  std::map<std::string, std::set<std::string>> left_out_;    // by input
};

}  // namespace gridsieve
