#pragma once

#include "run/pipeline/cutter.hpp"
#include "run/pipeline/opener.hpp"
#include "run/pipeline/source.hpp"

namespace gridsieve {

// A folder stands for the files under it.
std::vector<Origin> origins_of(const std::vector<std::string>& paths);

// The records in files, pipes or memory, in any of the formats.
class ByteSource : public Source {
 public:
  explicit ByteSource(std::vector<Origin> origins) : origins_(std::move(origins)) {}
  static ByteSource files(const std::vector<std::string>& paths) {
    return ByteSource(origins_of(paths));
  }
  static ByteSource memory(std::string_view bytes, std::string name = "-") {
    return ByteSource({{std::move(name), bytes}});
  }

  void start(const Plan& plan) override;
  bool deal(Chunk& chunk) override;
  [[nodiscard]] bool ended() const override { return !current_.input && opener_->ended(); }
  void cut(Chunk& chunk) override { cutter_.cut(chunk); }
  void fill(Chunk& chunk) override;
  void stop() override;

  [[nodiscard]] std::vector<std::string> paths() const override;
  [[nodiscard]] std::uint64_t size() const override;

 private:
  // A thread's parser, and the input that it is for.
  struct ThreadParser {
    std::shared_ptr<Input> input;
    std::unique_ptr<Parser> parser;
  };

  void open_next();
  void deal_from_stream(Chunk& chunk, std::size_t most);
  void deal_from_file(Chunk& chunk, std::size_t most);
  void fit_chunks_to(const Records& records);

  std::vector<Origin> origins_;
  std::optional<Plan> plan_;
  std::optional<Opener> opener_;
  Opened current_;  // its stream is dropped once the rest of its file can be read in parallel
  std::uint64_t offset_ = 0;  // of that rest
  std::uint64_t left_ = 0;
  std::uint64_t unreported_ = 0;  // bytes that have been read, and are in no chunk's progress
  std::atomic<std::size_t> chunk_bytes_ = 0;  // for the next chunk
  Cutter cutter_;
  std::vector<ThreadParser> parsers_;
};

}  // namespace gridsieve
