// Compiled once for each instruction set.
#include "kinds/binario/vector_rules.hpp"
#include "other_repeat_check.hpp"

namespace gridsieve::bench {
namespace {

using simd::Lanes;

// A hash set for each lane. The hashes are vector work, but the probes are a gather and a scatter,
// which go lane by lane.
template <class Row>
class HashSets {
 public:
  void start(const Lanes<Row>* lines, int count) {
    if (++stamp_ == 0) {
      std::memset(stamps_, 0, sizeof(stamps_));
      stamp_ = 1;
    }
    for (int i = 0; i < count; ++i) {
      Row keys[lanes];
      Row hashes[lanes];
      Row found[lanes];
      lines[i].store_unaligned(keys);
      Lanes<Row> hash = lines[i];
      for (int shift = 4 * sizeof(Row); shift >= 8; shift /= 2) hash = hash + (hash >> (shift - 1));
      (hash & simd::splat<Row>(slots - 1)).store_unaligned(hashes);
      for (int lane = 0; lane < lanes; ++lane) {
        std::size_t slot = hashes[lane];
        while (stamps_[slot][lane] == stamp_ && keys_[slot][lane] != keys[lane])
          slot = (slot + 1) % slots;
        found[lane] = stamps_[slot][lane] == stamp_ ? 0 : 1;
        stamps_[slot][lane] = stamp_;
        keys_[slot][lane] = keys[lane];
      }
      fresh_[i] = Lanes<Row>::load_unaligned(found);
    }
  }

  [[nodiscard]] simd::Flags<Row> seen(int index) const { return simd::is_zero(fresh_[index]); }

 private:
  static constexpr int lanes = simd::lane_count<Row>;
  static constexpr std::size_t slots = 128 * sizeof(Row);

  Lanes<Row> fresh_[max_side];
  Row keys_[slots][lanes];
  std::uint16_t stamps_[slots][lanes];
  std::uint16_t stamp_;
};

template <class Row>
constexpr Check<Row> with_hash_sets = binario::check_finished<Row, HashSets<Row>>;

}  // namespace

const OtherRepeatCheck OtherRepeatCheck::GRIDSIEVE_ISA{
    {with_hash_sets<std::uint16_t>, with_hash_sets<std::uint32_t>, with_hash_sets<std::uint64_t>}};

}  // namespace gridsieve::bench
