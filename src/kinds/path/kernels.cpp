// Compiled once for each back end. A lane holds a matrix, and a row costs one addition.
#include "kinds/path/kernels.hpp"

#include <cstring>

#include "core/board/lane_rows.hpp"
#include "gridsieve/detail/lines.hpp"

namespace gridsieve::path {
namespace {

template <class Lanes>
[[gnu::flatten]] void check_in_lanes(const Matrices<typename Lanes::Row>& batch,
                                     Verdict* verdicts) {
  using Vector = typename Lanes::Vector;
  const auto [all_rows, count, size, hidden_row, hidden_bit] = batch;
  const Vector goal = Lanes::splat(std::uint64_t{1} << (size.columns - 1));
  const Vector outside = Lanes::splat(~detail::low_bits(size.columns));
  const Vector no_path = Lanes::splat(static_cast<std::uint64_t>(Reason::no_path));
  const Vector malformed = Lanes::splat(static_cast<std::uint64_t>(Reason::malformed));
  for (std::size_t first = 0; first < count; first += Lanes::count) {
    Vector rows[max_side];
    load_rows<Lanes>(all_rows + first * size.rows, count - first, size.rows, rows);
    rows[hidden_row] = rows[hidden_row] | Lanes::splat(hidden_bit);
    Vector reached = Lanes::splat(1);
    Vector used = Lanes::splat(0);
    for (int r = 0; r < size.rows; ++r) {
      reached = detail::run_on(reached, rows[r]);
      used = used | rows[r];
    }
    // The exclusive-ors choose: `malformed` where a bit is outside, else the reason.
    const Vector reason = Lanes::keep_if(Lanes::is_zero(reached & goal), no_path);
    typename Lanes::Row reasons[Lanes::count];
    Lanes::store(reasons,
                 malformed ^ Lanes::keep_if(Lanes::is_zero(used & outside), reason ^ malformed));
    std::uint32_t words[Lanes::count];
    for (int lane = 0; lane < Lanes::count; ++lane)
      words[lane] = static_cast<std::uint32_t>(reasons[lane]);
    static_assert(sizeof(Verdict) == sizeof(words[0]) && offsetof(Verdict, reason) == 0);
    if (count - first >= Lanes::count) {
      std::memcpy(static_cast<void*>(verdicts + first), words, sizeof(words));
    } else {
      std::memcpy(static_cast<void*>(verdicts + first), words, (count - first) * sizeof(Verdict));
    }
  }
}

}  // namespace

const Kernels Kernels::GRIDSIEVE_ISA{{check_in_lanes<simd::BuildLanes<std::uint16_t>>,
                                      check_in_lanes<simd::BuildLanes<std::uint32_t>>,
                                      check_in_lanes<simd::BuildLanes<std::uint64_t>>}};

}  // namespace gridsieve::path
