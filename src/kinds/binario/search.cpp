#include "kinds/binario/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/board/interrupt.hpp"
#include "core/board/proof.hpp"
#include "core/board/random.hpp"
#include "core/board/transpose.hpp"
#include "core/simd/dispatch.hpp"
#include "kinds/binario/corners.hpp"
#include "kinds/binario/ladder.hpp"
#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

LineLimits limits_of(const Task& task) {
  return {{task.size.rows, task.size.columns},
          {task.rules.allow_repeats, task.rules.allow_repeats || task.allow_equal_columns}};
}

template <class Row>
void set_givens(const Task& task, Position<Row>& position) {
  position = {};
  for (int r = 0; r < task.size.rows; ++r) {
    position.ones[0][r] = static_cast<Row>(task.givens[r] & task.ones[r]);
    position.zeros[0][r] = static_cast<Row>(task.givens[r] & ~task.ones[r]);
  }
  transpose_rows(position.ones[0], position.ones[1]);
  transpose_rows(position.zeros[0], position.zeros[1]);
}

// Null if the task has no signs, and otherwise `lines`.
template <class Row>
const SignLines<Row>* set_signs(const Task& task, SignLines<Row>& lines) {
  if (task.signs == nullptr) return nullptr;
  for (const int axis : {0, 1}) {
    for (int line = 0; line < Position<Row>::capacity; ++line) {
      lines.equal[axis][line] = static_cast<Row>(task.signs->equal_in(axis, line));
      lines.different[axis][line] = static_cast<Row>(task.signs->different_in(axis, line));
    }
  }
  return &lines;
}

// Sets up the task's givens and all that they force.
template <class Row>
Propagation start(const Task& task, const RowSearchKernels<Row>& kernels,
                  const SignLines<Row>* signs, Position<Row>& position) {
  set_givens(task, position);
  return kernels.propagate(position, limits_of(task), signs, low_bits(task.size.rows),
                           low_bits(task.size.columns));
}

template <class Row>
class Explorer {
 public:
  Explorer(const Task& task, const Visit& visit, const RowSearchKernels<Row>& kernels,
           Branches<Row>& branches)
      : task_(task), visit_(visit), kernels_(kernels), branches_(branches), random_(task.seed) {
    std::fill_n(weights_.of[0], task.size.rows, first_weight);
    std::fill_n(weights_.of[1], task.size.columns, first_weight);
  }

  Count run() {
    Position<Row> root;
    const Propagation first = start(task_, kernels_, signs_, root);
    if (first.failed_axis >= 0) return {};
    // The steps so far are not counted, so that a batch may take some of them first.
    steps_ = task_.size.rows + task_.size.columns;
    for (int r = 0; r < task_.size.rows; ++r) forced_[r] = root.ones[0][r] | root.zeros[0][r];
    const std::optional<Corners> swap =
        task_.guide != nullptr ? find_swap(*task_.guide) : std::nullopt;
    const bool is_settled = swap && is_solution(*task_.guide);
    if (is_settled) record_both(*task_.guide, *swap);
    // An early bad guess can cost more than all the rest, so start over with growing patience.
    for (std::uint64_t patience = first_patience; !is_settled && !explore(root, patience);) {
      patience += patience / 4;
    }
    if (task_.steps_taken != nullptr) *task_.steps_taken += earlier_steps_ + steps_;
    return count_;
  }

 private:
  static constexpr std::uint32_t first_weight = 1;
  static constexpr std::uint64_t first_patience = 50;

  // A new start meets old solutions again, and only the first is remembered.
  [[nodiscard]] bool may_restart() const { return count_.solutions == 0 || task_.limit == 2; }

  // Returns false if it gave up after `patience` failures.
  bool explore(Position<Row> position, std::uint64_t patience) {
    branches_.clear();
    for (bool alive = true;;) {
      poll_interrupt();
      if (alive && position.full[0] == low_bits(task_.size.rows)) {
        if (!record(position)) return true;
        alive = false;
      }
      if (!alive && branches_.empty()) return true;
      if (steps_ > task_.max_steps) {
        count_.undecided = true;
        return true;
      }
      if (alive) {
        const Cell cell = kernels_.choose(position, rules_, weights_);
        const bool colour = first_colour(position, cell);
        branches_.push_back({position, cell, !colour});
        alive = guess(position, cell, colour);
      } else {
        if (may_restart() && patience-- == 0) return false;
        const Branch<Row>& branch = branches_.back();
        position = branch.position;
        alive = guess(position, branch.cell, branch.other_colour);
        branches_.pop_back();
      }
    }
  }

  // Leans to the colour that the cell's row and column lack, which spares the last lines.
  bool first_colour(const Position<Row>& position, Cell cell) {
    if (task_.guide != nullptr) return has_bit((*task_.guide)[cell.row], cell.column);
    const auto lack = [&](int axis, int line) {
      return std::popcount(position.zeros[axis][line]) - std::popcount(position.ones[axis][line]);
    };
    const int lack_of_ones = lack(0, cell.row) + lack(1, cell.column);
    return lack_of_ones + random_.below(4) >= 2;
  }

  bool guess(Position<Row>& position, Cell cell, bool colour) {
    auto& lines = colour ? position.ones : position.zeros;
    lines[0][cell.row] |= static_cast<Row>(bit_at(cell.column));
    lines[1][cell.column] |= static_cast<Row>(bit_at(cell.row));
    const Propagation result =
        kernels_.propagate(position, rules_, signs_, bit_at(cell.row), bit_at(cell.column));
    steps_ += result.steps;
    if (result.failed_axis < 0) return true;
    std::uint32_t& weight = weights_.of[result.failed_axis][result.failed_line];
    if (weight != std::numeric_limits<std::uint32_t>::max()) ++weight;
    return false;
  }

  // It is looked for only where two solutions are all that is asked for.
  [[nodiscard]] std::optional<Corners> find_swap(const Lines& ones) const {
    if (task_.limit != 2) return std::nullopt;
    std::optional<SignedCells> signs;
    if (task_.signs != nullptr) {
      signs = {task_.signs->known[0],
               transposed(task_.signs->known[1], {task_.size.columns, task_.size.rows})};
    }
    return find_corners(ones, forced_, task_.size, task_.rules.allow_repeats,
                        signs ? &*signs : nullptr);
  }

  [[nodiscard]] bool is_solution(const Lines& ones) const {
    Lines all{};
    std::fill_n(all.begin(), task_.size.rows, low_bits(task_.size.columns));
    for (int r = 0; r < task_.size.rows; ++r) {
      if (((ones[r] ^ task_.ones[r]) & task_.givens[r]) != 0) return false;
    }
    return check_givens(all, ones, task_.size, task_.rules.allow_repeats, task_.signs).valid();
  }

  void record_both(const Lines& first, const Corners& swap) {
    Lines ones{};
    std::copy_n(first.begin(), task_.size.rows, ones.begin());
    count_.solutions = 1;
    if (visit_ && !visit_(ones)) return;
    count_.solutions = 2;
    swap.swap_in(ones);
    if (visit_) visit_(ones);
  }

  // Returns whether to look for another solution.
  bool record(const Position<Row>& position) {
    const Row* rows = position.ones[0];
    if (count_.solutions == 0) {
      std::copy_n(rows, task_.size.rows, first_solution_);
      Lines first;
      std::copy_n(rows, task_.size.rows, first.begin());
      const bool is_tried =
          task_.guide != nullptr && std::equal(rows, rows + task_.size.rows, task_.guide->begin());
      if (const auto swap = is_tried ? std::nullopt : find_swap(first)) {
        record_both(first, *swap);
        return false;
      }
    } else if (may_restart() && std::equal(rows, rows + task_.size.rows, first_solution_)) {
      return true;
    }
    ++count_.solutions;
    earlier_steps_ += std::exchange(steps_, 0);
    if (visit_) {
      Lines solution{};
      std::copy_n(rows, task_.size.rows, solution.begin());
      if (!visit_(solution)) return false;
    }
    return count_.solutions < task_.limit;
  }

  const Task& task_;
  const Visit& visit_;
  const RowSearchKernels<Row>& kernels_;
  Branches<Row>& branches_;
  LineLimits rules_ = limits_of(task_);
  SignLines<Row> sign_lines_;
  const SignLines<Row>* signs_ = set_signs(task_, sign_lines_);
  Random random_;
  Weights weights_;
  Row first_solution_[max_side];
  Lines forced_;             // before any guess
  std::uint64_t steps_ = 0;  // since the last solution
  std::uint64_t earlier_steps_ = 0;
  Count count_;
};

}  // namespace

Search::Search(Isa isa) : kernels_(&simd::pick<SearchKernels>(isa)) {}

Count Search::run(const Task& task, const Visit& visit) {
  if (lacks_lines(task.size, task.rules)) return {};
  const Count found = with_line_type(task.size, [&]<class Row>(Row) {
    // Taken out while in use, because `visit` may start another search on this object.
    Branches<Row> branches = std::move(branches_.of<Row>());
    const Count count = Explorer<Row>(task, visit, kernels_->rows.of<Row>(), branches).run();
    branches_.of<Row>() = std::move(branches);
    return count;
  });
  if (!found.undecided || task.allow_equal_columns) return found;
  // A batch proves these without counting a step, and a verdict must not depend on its company.
  const std::optional<Lines> only =
      solution_by_lines({task.size, task.givens, task.ones}, task.rules.allow_repeats, task.signs);
  if (!only) return found;
  if (found.solutions == 0 && visit) visit(*only);
  return {.solutions = 1};
}

bool Search::needs_no_guess(const Task& task) const {
  return with_line_type(task.size, [&]<class Row>(Row) {
    Position<Row> position;
    SignLines<Row> signs;
    return start(task, kernels_->rows.of<Row>(), set_signs(task, signs), position).failed_axis <
               0 &&
           position.full[0] == low_bits(task.size.rows);
  });
}

Difficulty Search::climb(const Task& task) const {
  return with_line_type(task.size, [&]<class Row>(Row) {
    Position<Row> position;
    set_givens(task, position);
    SignLines<Row> signs;
    return kernels_->rows.of<Row>().climb(position, limits_of(task), set_signs(task, signs));
  });
}

Verdict Search::prove(Task task, Level level) {
  task.limit = solutions_to_prove(level);
  return verdict_of(run(task));
}

}  // namespace gridsieve::binario
