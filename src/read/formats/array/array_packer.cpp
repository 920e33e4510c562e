#include "read/formats/array/array_packer.hpp"

#include "core/simd/dispatch.hpp"
#include "read/formats/fast/pattern_kernels.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

Size size_of(const NumberArray& grids) {
  const auto side = [&](int axis) {
    return static_cast<int>(std::min<std::size_t>(grids.shape[axis], max_side + 1));
  };
  return {side(1), side(2)};
}

std::optional<char> number_of(Symbol symbol, const Alphabet& alphabet) {
  for (char number = 0; number <= 9; ++number) {
    if (alphabet[static_cast<char>('0' + number)] == symbol) return number;
  }
  return std::nullopt;
}

}  // namespace

ArrayPacker::ArrayPacker(const ReadOptions& options)
    : options_(options),
      zero_(number_of(Symbol::zero, options.alphabet)),
      one_(number_of(Symbol::one, options.alphabet)),
      blank_(number_of(Symbol::blank, options.alphabet)),
      grids_{Narrower(options.isa)},
      solutions_{Narrower(options.isa)} {}

void ArrayPacker::load(const NumberArray& numbers, bool can_be_read, Half& half) const {
  const bool is_usual = zero_ == 0 && one_ == 1 && !blank_;
  half.may_have_blanks = options_.kind->has_puzzles() && (numbers.may_have_blanks() || blank_);
  if (can_be_read && is_usual && numbers.type.bytes == 1 && numbers.is_packed() &&
      numbers.present == nullptr) {
    half.cells = numbers.data;
    return;
  }
  char* const cells = half.narrower.narrow(numbers);
  half.cells = cells;
  if (is_usual) return;
  constexpr char minus_one = '\xFF';
  std::transform(cells, cells + numbers.count(), cells,
                 [zero = *zero_, one = *one_, blank = blank_.value_or(minus_one)](char cell) {
                   const char unless_colour =
                       cell == blank || cell == minus_one ? minus_one : '\x7F';
                   return cell == zero ? '\0' : cell == one ? '\1' : unless_colour;
                 });
}

void ArrayPacker::load(const NumberArray& grids, const NumberArray* solutions, bool can_be_read) {
  size_ = size_of(grids);
  const bool fits = !options_.general_reader_only && zero_ && one_ &&
                    options_.kind->parts.empty() &&
                    options_.kind->finished == Finished::without_blank &&
                    options_.size.value_or(size_) == size_ &&
                    size_problem(size_, options_.kind, options_.rules).empty() &&
                    (!options_.hidden || size_.contains(*options_.hidden)) &&
                    (solutions != nullptr ? size_of(*solutions) == size_ : !options_.pairs);
  count_ = fits ? grids.shape[0] : 0;
  solutions_.cells = nullptr;
  if (count_ > 0) load(grids, can_be_read, grids_);
  if (count_ > 0 && solutions != nullptr) load(*solutions, can_be_read, solutions_);
}

std::size_t ArrayPacker::pack(std::size_t first, std::size_t count, Batch& batch,
                              std::size_t pending) const {
  batch.reserve(count, pending);
  const std::size_t place = batch.count + pending;
  const auto pack_half = [&](const Half& half, Boards& boards) {
    const std::size_t at = place * batch.board_bytes;
    const char* const cells = half.cells + first * size_.cells();
    char* const known = batch.shape.has_known() ? boards.known.data() + at : nullptr;
    // In a type without a sign, 255 is no blank.
    if (known != nullptr && !half.may_have_blanks &&
        contains({cells, count * size_.cells()}, '\xFF'))
      return false;
    return simd::pick<PatternKernels>(options_.isa)
        .pack_array(cells, count * size_.rows, size_.columns, line_bytes(size_),
                    boards.ones.data() + at, known);
  };
  if (!pack_half(grids_, batch.grids) ||
      (batch.shape.has_solution() && !pack_half(solutions_, batch.solutions)))
    return 0;
  return batch.count_with_zeros(
      place, batch.shape.form == Form::puzzle ? batch.count_with_blanks(place, count) : count);
}

std::size_t ArrayPacker::take(std::size_t first, Location location, Records& records) const {
  if (first >= count_) return 0;
  const std::string_view cells(grids_.cells + first * size_.cells(), size_.cells());
  const Shape shape{.size = size_,
                    .kind = options_.kind,
                    .form = solutions_.cells != nullptr ? Form::pair
                            : contains(cells, '\xFF')   ? Form::puzzle
                                                        : Form::grid,
                    .allow_repeats = options_.rules.allow_repeats};
  // No batch may stay empty, so the first record is tried by itself.
  const auto is_cell = [](const Half& half) {
    return [least = half.may_have_blanks ? -1 : 0](signed char cell) {
      return cell >= least && cell <= 1;
    };
  };
  const auto fits = [&](const Half& half) {
    if (half.cells == nullptr) return true;
    const std::string_view own(half.cells + first * cells.size(), cells.size());
    // Without a zero, -1 may be the other colour, which the general reader weighs.
    const bool may_be_signed = shape.has_known() && !contains(own, '\0') && contains(own, '\1');
    return !may_be_signed && std::ranges::all_of(own, is_cell(half));
  };
  if (!fits(grids_) || !fits(solutions_)) return 0;

  // Blocks grow while they fit, so a short run wastes little. Then they halve, down to the misfit.
  Batch& batch = records.batch_for(shape);
  std::size_t total = 0;
  bool is_growing = true;
  for (std::size_t block = 4; block > 0 && first + total < count_;) {
    block = std::min(block, count_ - first - total);
    const std::size_t count = pack(first + total, block, batch, total);
    total += count;
    if (count > 0 && count < block) break;
    is_growing = is_growing && count > 0;
    block = is_growing ? 4 * block : count > 0 ? block : block / 2;
  }
  location.count = static_cast<std::uint32_t>(total);
  location.stride = location.length;
  location.line_stride = 1;
  if (total > 0) records.commit(location, batch);
  return total;
}

}  // namespace gridsieve
