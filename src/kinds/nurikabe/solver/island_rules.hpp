// The rules about a whole island, applied to those that have changed. Cheapest first:
//   reach  An island cannot own a cell that it has too few cells left to get to, and it needs room.
//   cut    See island_cuts.hpp.
//   shape  See island_shapes.hpp.
#pragma once

#include "kinds/nurikabe/solver/island_cuts.hpp"
#include "kinds/nurikabe/solver/island_shapes.hpp"
#include "kinds/nurikabe/solver/reach.hpp"

namespace gridsieve::nurikabe {

class IslandRules {
 public:
  IslandRules(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  void reset();

  // For each deduction about an island's choice, and again when it is taken back.
  void notice(const Deduction& deduction) {
    const int island = choices_[variable_of(deduction.literal)].island;
    count(island, deduction.literal, 1);
    if (deduction.cause.rule != Rule::out_of_reach) for_reach_.add(island);
  }
  void forget(Literal literal) { count(choices_[variable_of(literal)].island, literal, -1); }
  void forget_changes();

  // Each applies its rule to one island, or returns false if none waits for it.
  bool apply_reach();  // and the cut rule

  bool apply_shapes();

  // An open cell next to the island that has the fewest, or `never` if all are finished.
  [[nodiscard]] Variable most_pressing_choice() const;

 private:
  struct Counts {
    int owned;
    int open;
  };

  // Islands in the order of their changes, each at most once.
  class Queue {
   public:
    void reset(std::size_t islands) {
      waits_.assign(islands, 0);
      head_ = tail_ = 0;
    }
    [[nodiscard]] bool empty() const { return head_ == tail_; }
    void add(int island) {
      ring_[tail_ % ring_.size()] = island;
      tail_ += 1 - waits_[island];
      waits_[island] = 1;
    }
    int take() {
      const int island = ring_[head_++ % ring_.size()];
      waits_[island] = 0;
      return island;
    }

   private:
    std::array<int, 2 * max_side * max_side> ring_;
    std::vector<std::uint16_t> waits_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
  };

  void count(int island, Literal literal, int change) {
    counts_[island].open -= change;
    counts_[island].owned += is_yes(literal) ? change : 0;
  }
  void find_reach(int island);
  [[nodiscard]] bool may_have_cut(int island);

  const Choices& choices_;
  Trail& trail_;
  std::vector<Counts> counts_;
  Queue for_reach_;

  Queue for_shapes_;
  Reach reach_{choices_};
  IslandCuts cuts_{choices_, trail_};
  IslandShapes shapes_{choices_, trail_};
  std::array<int, max_sites> behind_;  // for each reached cell, it and those reached through it
};

}  // namespace gridsieve::nurikabe
