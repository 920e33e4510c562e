// The batch call on finished grids in memory.
#include "reference/binario.hpp"

#include <map>

#include "kinds/binario/generator.hpp"
#include "kinds/binario/scalar_rules.hpp"
#include "other_repeat_check.hpp"
#include "suite.hpp"

namespace gridsieve::bench {
namespace {

struct Pool {
  std::vector<std::uint64_t> rows;
  std::vector<reference::Cells> cells;
  std::vector<std::string> verdicts;
};

// Too many grids for a branch predictor to learn.
const Pool& pool_of(int side, std::string_view mix) {
  static std::map<std::pair<int, std::string_view>, Pool> pools;
  Pool& pool = pools[{side, mix}];
  if (!pool.rows.empty()) return pool;
  binario::GridMaker generator({side, side}, {});
  Random random(side);
  for (int left = is_smoke_run() ? 40 : side <= 16 ? 16384 : 512; left > 0; --left) {
    Lines rows{};
    if (mix != "random") rows = generator.grid(random);
    if (mix == "mixed" && random.chance(0.5)) generator.spoil(rows, random);
    for (int r = 0; r < side; ++r)
      pool.rows.push_back(mix == "random" ? rows[r] = random.next() & low_bits(side) : rows[r]);
    pool.cells.push_back(reference::cells_of(rows, side, side));
    pool.verdicts.push_back(reference::binario_verdict(pool.cells.back()));
  }
  return pool;
}

// `check(rows, verdicts)` gets rows of the narrowest type.
template <class Judge>
void measure_batch(benchmark::State& state, int side, std::string_view mix, Judge check) {
  const Pool& pool = pool_of(side, mix);
  std::vector<Verdict> verdicts(pool.cells.size());
  with_mask_of(side, [&]<class Row>(Row) {
    const std::vector<Row> rows(pool.rows.begin(), pool.rows.end());
    measure(state, verdicts.size(), [&] { check(rows, verdicts); });
  });
  for (std::size_t g = 0; g < verdicts.size(); ++g)
    require(to_string(verdicts[g]) == pool.verdicts[g], "a Binario verdict");
}

void add_batch(std::string_view mix, int side, Isa isa) {
  add({"batch", name(isa), mix, std::to_string(side)}, [=](benchmark::State& state) {
    measure_batch(state, side, mix, [=](const auto& rows, auto& verdicts) {
      binario::check_batch(rows, {side, side}, verdicts, {}, isa);
    });
  });
}

void add_other_repeat_check(int side, Isa isa) {
  add({"other-repeats", name(isa), "valid", std::to_string(side)}, [=](benchmark::State& state) {
    measure_batch(state, side, "valid",
                  [=]<class Row>(const std::vector<Row>& rows, auto& verdicts) {
                    simd::pick<OtherRepeatCheck>(isa).check.of<Row>()(
                        {rows.data(), nullptr, verdicts.size(), {side, side}}, verdicts.data());
                  });
  });
}

void add_strings(std::string_view mix, int side) {
  add({"batch", "strings", mix, std::to_string(side)}, [=](benchmark::State& state) {
    const Pool& pool = pool_of(side, mix);
    measure(state, pool.cells.size(), [&] {
      for (const reference::Cells& grid : pool.cells)
        benchmark::DoNotOptimize(reference::binario_verdict(grid));
    });
  });
}

template <class Row>
void other_scalar_check(const binario::Grids<Row>& grids, Verdict* verdicts) {
  using namespace binario;
  (suits_all_pairs(grids.size) ? check_scalar<Row, LineSet<Row>>
                               : check_scalar<Row, EarlierLines<Row>>)(grids, verdicts);
}

}  // namespace

const OtherRepeatCheck OtherRepeatCheck::scalar{{other_scalar_check<std::uint16_t>,
                                                 other_scalar_check<std::uint32_t>,
                                                 other_scalar_check<std::uint64_t>}};

void add_binario_benchmarks() {
  for (const int side : {4, 6, 8, 10, 12, 14, 16, 32, 64}) {
    for (const std::string_view mix : {"valid", "mixed", "random"}) {
      if (side > 16 && mix != "valid") continue;
      for (const Isa isa : back_ends()) add_batch(mix, side, isa);
      add_strings(mix, side);
    }
    for (const Isa isa : back_ends()) add_other_repeat_check(side, isa);
  }
}

}  // namespace gridsieve::bench
