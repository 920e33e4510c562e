#pragma once

#include "run/judging/kind_table.hpp"
#include "run/pipeline/source.hpp"

namespace gridsieve {

// Random records. Each is made from the seed and its own number, whichever thread or shard makes
// it.
class GeneratedSource : public Source {
 public:
  struct Order {
    Kind kind;
    GenerateOptions generate;
    JudgeOptions rules;
    std::uint64_t count;  // in all the shards
    Shard shard;
  };

  // Throws Failure for what cannot be generated.
  explicit GeneratedSource(const Order& order);

  void start(const Plan& plan) override;
  bool deal(Chunk& chunk) override;
  [[nodiscard]] bool ended() const override { return dealt_ == total_; }
  void fill(Chunk& chunk) override;

  [[nodiscard]] bool is_from_user() const override { return false; }
  [[nodiscard]] std::uint64_t size() const override { return total_; }

 private:
  [[nodiscard]] Maker new_maker() const {
    return rules_of(order_.kind).maker(order_.generate, order_.rules);
  }

  Order order_;
  std::shared_ptr<Input> input_;
  std::uint64_t total_;  // in this shard
  std::uint64_t dealt_ = 0;
  std::uint64_t in_a_chunk_ = 1;
  std::vector<Maker> makers_;  // one for each thread
};

}  // namespace gridsieve
