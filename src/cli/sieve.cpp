#include "cli/sieve.hpp"

#include <fmt/format.h>

#include <utility>

#include "io/escape.hpp"
#include "io/failure.hpp"

namespace gridsieve {

void Sieve::add_flags(const Flags& flags, std::string& rejects_path) {
  flags.text("--rejects", "FILE", rejects_path,
             "Write every record that is not passed here, malformed ones too");
}

Sieve::Sieve(RecordRun& run, const std::string& output_path, const std::string& rejects_path)
    : run_(run), passed_(output_path) {
  if (rejects_path.empty()) return;
  if ((rejects_path == output_path && rejects_path != "/dev/null") ||
      (rejects_path != "/dev/null" &&
       same_file(output_path == "-" ? "/dev/stdout" : output_path, rejects_path))) {
    throw Failure("--rejects is the same file as the output. Give each its own.");
  }
  rejects_.emplace(rejects_path);
}

void Sieve::expect(const Input& input) {
  const Envelope& envelope = input.reader->envelope;
  try {
    passed_.expect(envelope);
    if (rejects_) rejects_->expect(envelope);
  } catch (const Failure& failure) {
    throw Failure(for_terminal(input.name) + ": " + failure.what());
  }
  if (first_format_.empty()) first_format_ = envelope.format;
  if (envelope.format != first_format_ && !std::exchange(noted_mixture_, true)) {
    run_.console.note(
        fmt::format("the output mixes {} and {}, so it cannot be read back as one file. Run them "
                    "apart, or convert them first.",
                    first_format_, envelope.format));
  }
}

void Sieve::deliver(const Chunk& chunk, Rendered& rendered) {
  const Reader* reader = chunk.input->reader.get();
  if (reader == nullptr) return;
  // An empty file has no format to speak of, but a table without rows has its header.
  if (chunk.records.count() > 0 || !reader->envelope.layout.empty()) expect(*chunk.input);
  if (rejects_) {
    if (const Spill& spill = chunk.spill; spill.in_shard) {
      run_.console.write(*rejects_, spill.bytes);
      if (!spill.bytes.empty()) last_spilled_ = spill.bytes.back();
      if (spill.ends && last_spilled_ != '\n') rejects_->write("\n");
      if (spill.ends && reader->ending == Reader::Ending::blank_line) rejects_->write("\n");
    }
    run_.console.write(*rejects_, rendered.rejects.joined());
  }
  run_.console.write(passed_, rendered.passed.joined());
}

void Sieve::finish() {
  // The rejects go first: if the output is the input, they are then the only copy.
  std::vector<OutputFile*> files;
  if (rejects_) {
    rejects_->close();
    files.push_back(&rejects_->file);
  }
  passed_.close();
  files.push_back(&passed_.file);
  run_.commit(files, rejects_.has_value());
}

}  // namespace gridsieve
