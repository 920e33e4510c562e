#include "kinds/marking/learner/rings.hpp"

#include <numeric>
#include <utility>

namespace gridsieve::marking {

void Rings::reset(Size size) {
  size_ = size;
  parents_.resize(size.cells() + 1);
  std::iota(parents_.begin(), parents_.end(), 0);
  weights_.assign(parents_.size(), 1);
  joined_.clear();
  has_grown_ = true;
}

// A cell within a single line has the rim on both sides.
int Rings::contacts_with_rim(Cell cell) const {
  const bool is_top_or_bottom = cell.row == 0 || cell.row == size_.rows - 1;
  const bool is_at_a_side = cell.column == 0 || cell.column == size_.columns - 1;
  if ((size_.rows == 1 && !is_at_a_side) || (size_.columns == 1 && !is_top_or_bottom)) return 2;
  return is_top_or_bottom || is_at_a_side ? 1 : 0;
}

template <class Use>
void Rings::for_each_link(Cell cell, int time, Use use) const {
  for (int left = contacts_with_rim(cell); left > 0; --left) use(rim);
  for (const int r : {cell.row - 1, cell.row + 1}) {
    for (const int c : {cell.column - 1, cell.column + 1}) {
      if (size_.contains({r, c}) && trail_.before(time, mark_at({r, c}, size_)) == Truth::yes)
        use(mark_at({r, c}, size_));
    }
  }
}

bool Rings::closes_a_ring(Cell cell, int time) const {
  std::array<int, 4> roots{};
  std::size_t count = 0;
  bool is_twice = false;
  for_each_link(cell, time, [&](int node) {
    const int root = root_of(node);
    for (std::size_t i = 0; i < count; ++i) is_twice |= roots[i] == root;
    roots[count++] = root;
  });
  return is_twice;
}

void Rings::notice_mark(Cell cell, int time) {
  const Variable mark = mark_at(cell, size_);
  joined_.push_back(-1);
  trail_.work += 8;
  if (closes_a_ring(cell, time)) return trail_.deduce(no(mark), {by_ring, mark, time - 1});
  has_grown_ = true;
  for_each_link(cell, time, [&](int node) {
    int small = root_of(mark);
    int large = root_of(node);
    if (weights_[small] > weights_[large]) std::swap(small, large);
    parents_[small] = large;
    weights_[large] += weights_[small];
    joined_.push_back(small);
  });
}

void Rings::forget_mark() {
  for (; joined_.back() >= 0; joined_.pop_back()) {
    const int small = joined_.back();
    weights_[std::exchange(parents_[small], small)] -= weights_[small];
  }
  joined_.pop_back();
  has_grown_ = false;
}

void Rings::apply() {
  if (!std::exchange(has_grown_, false)) return;
  const int time = trail_.now();
  const std::uint64_t board = low_bits(size_.columns);
  const std::uint64_t sides = 1 | bit_at(size_.columns - 1);
  for (int r = 0; r < size_.rows; ++r) {
    const std::uint64_t above = r > 0 ? known_.marked(rows, r - 1) : 0;
    const std::uint64_t below = r + 1 < size_.rows ? known_.marked(rows, r + 1) : 0;
    std::uint64_t once = r == 0 || r + 1 == size_.rows ? board : sides;
    std::uint64_t twice = size_.rows == 1 || size_.columns == 1 ? board : 0;
    for (const std::uint64_t links : {above << 1, above >> 1, below << 1, below >> 1}) {
      twice |= once & links;
      once |= links;
    }
    for (twice &= known_.open(rows, r); twice != 0; twice &= twice - 1) {
      const Cell cell{r, std::countr_zero(twice)};
      const Variable mark = mark_at(cell, size_);
      trail_.work += 6;
      if (closes_a_ring(cell, time)) trail_.deduce(no(mark), {by_ring, mark, time});
    }
  }
  trail_.work += size_.rows;
}

// It spreads from the cell through the marks, until two branches meet or both reach the rim.
void Rings::explain(const Cause& cause, Literals& grounds) {
  const int start = cause.first;
  const auto add_way_back = [&](int node) {
    for (; node != start; node = came_from_[node]) {
      if (node != rim) grounds.push_back(yes(node));
    }
  };
  seen_.clear(size_.cells() + 1);
  make_room(came_from_, size_.cells() + 1);
  seen_.add(start);
  queue_.assign(1, start);
  bool is_closed = false;
  for (std::size_t next = 0; next < queue_.size() && !is_closed; ++next) {
    const int node = queue_[next];
    for_each_link(cell_of(node), cause.second, [&](int other) {
      if (is_closed || (node != start && other == came_from_[node])) return;
      is_closed = !seen_.add(other);
      if (is_closed) {
        add_way_back(node);
        add_way_back(other);
        return;
      }
      came_from_[other] = node;
      if (other != rim) queue_.push_back(other);
    });
  }
  trail_.work += 6 * queue_.size();
}

}  // namespace gridsieve::marking
