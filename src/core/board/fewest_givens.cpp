// Each rival solution names some cells, of which one must be given. So the givens are a least
// hitting set. It is sought by branch and bound, and the solver is asked for a new rival only where
// all the known ones are hit.
#include "core/board/fewest_givens.hpp"

#include <utility>

#include "core/board/interrupt.hpp"

namespace gridsieve {
namespace {

// Cells are numbered in reading order, and a set of them is some words of bits.
class HittingSearch {
 public:
  HittingSearch(Size size, const Lines& blanks, std::uint64_t max_steps, const FindRival& find)
      : size_(size), blanks_(blanks), max_steps_(max_steps), find_(find) {}

  FewestGivens run() {
    while (find_a_rival()) chosen_.push_back(commonest_cell_of(rival_count() - 1));
    keep_chosen();
    chosen_.clear();
    steps_ = 0;
    for (std::uint32_t rival = 0; rival < rival_count(); ++rival) unhit_.push_back({0, rival});
    if (best_.size() > 1) descend(0);
    if (!is_fewest_) {
      chosen_ = best_;
      keep_chosen();
    }
    return {as_lines(best_), is_fewest_};
  }

 private:
  struct Unhit {
    std::uint32_t open_cells;
    std::uint32_t rival;
    friend auto operator<=>(const Unhit&, const Unhit&) = default;
  };

  [[nodiscard]] std::uint32_t rival_count() const {
    return static_cast<std::uint32_t>(rivals_.size() / words_);
  }
  [[nodiscard]] const std::uint64_t* cells_of(std::uint32_t rival) const {
    return &rivals_[rival * words_];
  }
  [[nodiscard]] bool has_cell(std::uint32_t rival, int cell) const {
    return has_bit(cells_of(rival)[cell / 64], cell % 64);
  }

  [[nodiscard]] Lines as_lines(const std::vector<int>& cells) const {
    Lines lines{};
    for (const int cell : cells) lines[cell / size_.columns] |= bit_at(cell % size_.columns);
    return lines;
  }

  // One that the chosen cells leave. Where the solver gives up, any other blank may be needed.
  bool find_a_rival() {
    const Lines added = as_lines(chosen_);
    const Rival rival = find_(added);
    steps_ += rival.steps;
    is_fewest_ = is_fewest_ && !rival.undecided;
    const std::size_t first = rivals_.size();
    for (int r = 0; r < size_.rows; ++r) {
      std::uint64_t left = rival.undecided ? blanks_[r] & ~added[r] : rival.differences[r];
      for (; left != 0; left &= left - 1) {
        const int cell = r * size_.columns + std::countr_zero(left);
        rivals_.resize(first + words_);
        rivals_[first + cell / 64] |= bit_at(cell % 64);
        ++uses_[cell];
      }
    }
    return rivals_.size() > first;
  }

  // Those that are not ruled out.
  void add_open_cells(std::uint32_t rival, std::vector<int>& cells) const {
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t left = cells_of(rival)[word] & ~ruled_out_[word]; left != 0;
           left &= left - 1)
        cells.push_back(static_cast<int>(64 * word) + std::countr_zero(left));
    }
  }

  [[nodiscard]] int commonest_cell_of(std::uint32_t rival) const {
    std::vector<int> cells;
    add_open_cells(rival, cells);
    return std::ranges::max(cells, {}, [&](int cell) { return uses_[cell]; });
  }

  [[nodiscard]] bool is_any_rival_unhit() const {
    for (std::uint32_t rival = 0; rival < rival_count(); ++rival) {
      if (std::ranges::none_of(chosen_, [&](int cell) { return has_cell(rival, cell); }))
        return true;
    }
    return false;
  }

  // The chosen cells will do. Those that are not spare are the best so far.
  void keep_chosen() {
    const std::vector<int> all = chosen_;
    for (const int cell : all) {
      std::erase(chosen_, cell);
      if (is_any_rival_unhit() || find_a_rival()) chosen_.push_back(cell);
    }
    best_ = std::exchange(chosen_, all);
  }

  // Rivals that share no open cell need a given each. It sorts them, the smallest first.
  std::size_t fewest_more(std::span<Unhit> rivals) {
    for (Unhit& each : rivals) {
      each.open_cells = 0;
      for (std::size_t word = 0; word < words_; ++word)
        each.open_cells += count_bits(cells_of(each.rival)[word] & ~ruled_out_[word]);
      if (each.open_cells == 0) return size_.cells();
    }
    std::ranges::sort(rivals);
    std::ranges::fill(taken_, 0);
    std::size_t apart = 0;
    for (const Unhit& each : rivals) {
      const std::uint64_t* cells = cells_of(each.rival);
      std::uint64_t shared = 0;
      for (std::size_t word = 0; word < words_; ++word) shared |= cells[word] & taken_[word];
      if (shared != 0) continue;
      for (std::size_t word = 0; word < words_; ++word)
        taken_[word] |= cells[word] & ~ruled_out_[word];
      ++apart;
    }
    return apart;
  }

  // The rivals that the chosen cells leave are in `unhit_`, from `first` on.
  void descend(std::size_t first) {
    poll_interrupt();
    if (first == unhit_.size()) {
      if (!find_a_rival()) {
        best_ = chosen_;
        return;
      }
      unhit_.push_back({0, rival_count() - 1});
    }
    std::vector<int> cells;
    std::size_t tried = 0;
    for (; is_fewest_; ++tried) {
      const std::span<Unhit> rivals = std::span(unhit_).subspan(first);
      steps_ += 1 + rivals.size() * words_ / words_in_a_step;
      if (chosen_.size() + fewest_more(rivals) >= best_.size()) break;
      is_fewest_ = steps_ <= max_steps_;
      cells.resize(tried);
      add_open_cells(rivals[0].rival, cells);
      const auto hits = [&](int cell) {
        return std::ranges::count_if(rivals,
                                     [&](Unhit each) { return has_cell(each.rival, cell); });
      };
      cells[tried] = std::ranges::max(std::span(cells).subspan(tried), {}, hits);
      try_cell(cells[tried], first);
      ruled_out_[cells[tried] / 64] |= bit_at(cells[tried] % 64);
    }
    for (const int cell : std::span(cells).first(tried)) ruled_out_[cell / 64] ^= bit_at(cell % 64);
  }

  void try_cell(int cell, std::size_t first) {
    const std::size_t end = unhit_.size();
    const std::uint32_t known = rival_count();
    for (std::size_t at = first; at < end; ++at) {
      if (const Unhit each = unhit_[at]; !has_cell(each.rival, cell)) unhit_.push_back(each);
    }
    chosen_.push_back(cell);
    // The last cell that could be an improvement must hit them all.
    if (unhit_.size() == end || chosen_.size() + 1 < best_.size()) descend(end);
    chosen_.pop_back();
    unhit_.resize(end);
    for (std::uint32_t rival = known; rival < rival_count(); ++rival) unhit_.push_back({0, rival});
  }

  static constexpr std::size_t words_in_a_step = 8;  // which takes about as long as a solver's

  Size size_;
  const Lines& blanks_;
  std::uint64_t max_steps_;
  const FindRival& find_;
  std::size_t words_ = (size_.cells() + 63) / 64;
  std::vector<std::uint64_t> rivals_;
  std::vector<std::uint32_t> uses_ = std::vector<std::uint32_t>(size_.cells());
  std::vector<std::uint64_t> ruled_out_ = std::vector<std::uint64_t>(words_);  // by a branch above
  std::vector<std::uint64_t> taken_ = ruled_out_;
  std::vector<Unhit> unhit_;  // a list for each level of the search
  std::vector<int> chosen_;
  std::vector<int> best_;
  std::uint64_t steps_ = 0;
  bool is_fewest_ = true;
};

}  // namespace

FewestGivens fewest_givens(Size size, const Lines& blanks, std::uint64_t max_steps,
                           const FindRival& find_rival) {
  return HittingSearch(size, blanks, max_steps, find_rival).run();
}

}  // namespace gridsieve
