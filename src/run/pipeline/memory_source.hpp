#pragma once

#include "read/formats/memory/datum.hpp"
#include "run/pipeline/source.hpp"

namespace gridsieve {

class MemoryParser;

// Records that are values in memory: a batch of grids, perhaps beside their solutions, or the rows
// of a table. They come in lists of any length, and it holds a list only while it reads it.
class MemorySource : public Source {
 public:
  // Gives the next list, or nothing at the end. Called from one thread at a time.
  using Feed = std::function<std::optional<RecordList>()>;

  // `solutions` may be empty. Reading throws Failure if they are not as many as the records.
  MemorySource(std::string name, Feed records, Feed solutions = {});
  ~MemorySource() override;

  void start(const Plan& plan) override;
  bool deal(Chunk& chunk) override;
  [[nodiscard]] bool ended() const override { return input_ && records_.left() == 0; }
  void fill(Chunk& chunk) override;
  void stop() override;

 private:
  struct Cursor {
    [[nodiscard]] std::size_t left() const { return rows.list.size - used; }
    // Afterwards something is left, unless the feed has ended.
    void refill();
    RecordList take(std::size_t count);

    Feed feed;
    RecordList rows;
    std::size_t used = 0;
  };
  struct Dealt {
    RecordList records;
    RecordList solutions;
    std::size_t after = 0;  // the records that are left in both lists
  };

  void open();
  [[nodiscard]] std::size_t left_in_both() const;
  [[nodiscard]] std::size_t rows_for_a_chunk() const;

  std::string name_;
  Cursor records_;
  Cursor solutions_;
  std::optional<Plan> plan_;
  ReadOptions options_;
  std::shared_ptr<Input> input_;
  std::uint64_t count_ = 0;                             // of the records that have been dealt
  std::vector<Dealt> dealt_;                            // by slot
  std::vector<std::unique_ptr<MemoryParser>> parsers_;  // by thread
  std::atomic<std::uint64_t> first_faulty_chunk_ = UINT64_MAX;
};

// The records of a list as lines of JSON, for trying other options on: the first few, and some from
// the first that is malformed. `records` are those that were read from the list.
std::string stand_in_for(const Datum& list, const Datum* solutions, const Records& records,
                         const ReadOptions& options);

}  // namespace gridsieve
