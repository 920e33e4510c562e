#include "run/pipeline/opener.hpp"

#include <sys/stat.h>
#include "read/formats/detect/detect.hpp"

namespace gridsieve {
namespace {

Opened open(const Origin& origin, const ReadOptions& options) {
  Opened opened{std::make_shared<Input>(Input{origin.name})};
  try {
    if (origin.memory) {
      opened.stream = std::make_shared<Lookahead>(
          std::make_shared<MemoryStream>(SharedBytes{*origin.memory}),
          origin.is_whole ? std::optional(origin.memory->size()) : std::nullopt);
    } else {
      opened.file = std::make_shared<InputFile>(origin.name);
      opened.stream = std::make_shared<Lookahead>(opened.file, opened.file->remaining());
    }
    Input& input = *opened.input;
    ReadOptions own = options;
    if (own.format == nullptr) own.format = format_of_file(origin.name);
    input.reader = open_reader(*opened.stream, std::move(own), input.opening);
    input.kind = input.reader->options.kind;
    input.format = input.reader->options.format->name;
  } catch (const Failure& failure) {
    opened.fault = failure.what();
  }
  return opened;
}

// A pipe must wait for its turn, and so must a large file, which may be read whole when it is
// opened.
std::optional<Opened> open_if_small(const Origin& origin, const ReadOptions& options) {
  constexpr std::uint64_t largest = 256 << 10;
  if (origin.memory || origin.name == "-" || file_size(origin.name).value_or(UINT64_MAX) > largest)
    return std::nullopt;
  Opened opened = open(origin, options);
  // It may have failed only because too many were open.
  if (!opened.fault.empty()) return std::nullopt;
  opened.stream->want(Lookahead::limit);
  return opened;
}

}  // namespace

Opened Opener::next() {
  constexpr std::size_t most_ahead = 32;
  while (origins_.size() > 1 && !ahead_.is_full() && ahead_.size() < most_ahead &&
         next_ + ahead_.size() < origins_.size()) {
    ahead_.add(
        [this, index = next_ + ahead_.size()] { return open_if_small(origins_[index], options_); });
  }
  const Origin& origin = origins_[next_++];
  std::optional<Opened> early = ahead_.empty() ? std::nullopt : ahead_.take();
  return early ? std::move(*early) : open(origin, options_);
}

std::optional<std::uint64_t> file_size(const std::string& path) {
  struct stat status {};
  const int result = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  return result == 0 && S_ISREG(status.st_mode) ? std::optional<std::uint64_t>(status.st_size)
                                                : std::nullopt;
}

}  // namespace gridsieve
