#include "run/ops/sieve.hpp"

#include <fmt/format.h>

#include <utility>

#include "run/ops/target.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

Sieve::Sieve(const SieveDestinations& destinations, Outputs& outputs, Observer& observer)
    : observer_(observer), parts_(destinations.parts) {
  if (parts_ != nullptr) return;
  while (passed_.size() <= destinations.further.size())
    passed_.emplace_back(outputs[passed_.size()]);
  if (destinations.rejects) rejects_.emplace(outputs[passed_.size()]);
  for (const Destination& destination : destinations.list()) {
    const std::string name = in_lower_case(destination.path);
    if (name.ends_with(".json") || name.ends_with(".json.gz") || name.ends_with(".json.zst"))
      named_json_.push_back(destination.path);
  }
}

void Sieve::expect(const Chunk& chunk) {
  const Envelope& envelope = chunk.input->reader->envelope;
  for (Sink& part : passed_) {
    if (!part.expect(*chunk.input, chunk.records, envelope)) return;
  }
  if (rejects_) rejects_->expect(*chunk.input, chunk.records, envelope);
  if (first_format_.empty()) {
    first_format_ = envelope.format;
    for (const std::string& path : named_json_) {
      observer_.tell(
          Notice::note,
          fmt::format("{} gets {}, not one JSON document, so json.load will refuse it.{}",
                      for_terminal(path), first_format_ == "jsonl" ? "JSON Lines" : first_format_,
                      first_format_ == "jsonl"
                          ? " Name it .jsonl, or make an array of it with jq -s."
                          : ""));
    }
  }
  if (envelope.format != first_format_ && !std::exchange(noted_mixture_, true)) {
    observer_.tell(
        Notice::note,
        fmt::format("the output mixes {} and {}, so it cannot be read back as one file. Run them "
                    "apart, or convert them first.",
                    first_format_, envelope.format));
  }
}

void Sieve::deliver(const Chunk& chunk, Sorted& sorted) {
  if (parts_ != nullptr) {
    parts_->insert(parts_->end(), sorted.parts.begin(), sorted.parts.end());
    return;
  }
  const Reader* reader = chunk.input->reader.get();
  if (reader == nullptr) return;
  expect(chunk);
  if (chunk.first && !reader->keys.empty()) note_lost_keys(*chunk.input, observer_);
  if (rejects_) {
    if (const Overlong& overlong = chunk.overlong; overlong.in_shard) {
      rejects_->write(overlong.bytes);
      if (!overlong.bytes.empty()) last_overlong_byte_ = overlong.bytes.back();
      if (overlong.ends && last_overlong_byte_ != '\n') rejects_->write("\n");
      if (overlong.ends && reader->ending == Reader::Ending::blank_line) rejects_->write("\n");
    }
    rejects_->write(sorted.rejects.joined());
  }
  for (std::size_t part = 0; part < passed_.size(); ++part)
    passed_[part].write(sorted.passed[part].joined());
}

void Sieve::end() {
  if (rejects_) rejects_->end();
  for (Sink& part : passed_) part.end();
}

}  // namespace gridsieve
