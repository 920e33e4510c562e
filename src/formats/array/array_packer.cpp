#include "formats/array/array_packer.hpp"

namespace gridsieve {
namespace {

Size size_of(const NumberArray& grids) {
  const auto side = [&](int axis) {
    return static_cast<int>(std::min<std::size_t>(grids.shape[axis], max_side + 1));
  };
  return {side(1), side(2)};
}

// Of a grid whose items have been narrowed to bytes.
std::optional<GridLayout> layout_of(const NumberArray& grids, const ReadOptions& options) {
  const Size size = size_of(grids);
  if (options.general_reader_only || size.columns < 2 || options.size.value_or(size) != size ||
      !size_problem(size, options.kind, options.rules).empty() ||
      (options.hidden && !size.contains(*options.hidden)))
    return std::nullopt;
  const auto number_of = [&](Symbol symbol) -> std::optional<char> {
    for (char number = 0; number <= 9; ++number) {
      if (options.alphabet[static_cast<char>('0' + number)] == symbol) return number;
    }
    return std::nullopt;
  };
  const std::optional<char> zero = number_of(Symbol::zero);
  const std::optional<char> one = number_of(Symbol::one);
  std::optional<char> blank = number_of(Symbol::blank);
  if (!blank && grids.may_have_blanks() && options.traits().has_puzzles) blank = -1;
  if (!zero || !one) return std::nullopt;
  return GridLayout::of_bytes(size, *zero, *one, blank, options.isa);
}

}  // namespace

ArrayPacker::ArrayPacker(const NumberArray& grids, const NumberArray* solutions,
                         const ReadOptions& options)
    : shape_{.size = size_of(grids),
             .kind = options.kind,
             .allow_repeats = options.rules.allow_repeats},
      narrower_(options.isa) {
  const std::optional<GridLayout> layout = layout_of(grids, options);
  if (!layout) return;
  std::vector<Tile::Placed> placed{{&*layout, 0}};
  const auto add_tile = [&](Form form) {
    const std::string record(placed.size() * layout->length, '\0');
    tiles_.emplace_back(form, *Tile::of(record, placed, form != Form::grid));
  };
  if (solutions == nullptr && !options.pairs) {
    add_tile(Form::grid);
    add_tile(Form::puzzle);
  } else if (solutions != nullptr && size_of(*solutions) == shape_.size) {
    const std::optional<GridLayout> second = layout_of(*solutions, options);
    placed.push_back({&*second, layout->length});
    add_tile(Form::pair);
  }
}

void ArrayPacker::load(const NumberArray& grids, const NumberArray* solutions,
                       std::size_t readable) {
  if (tiles_.empty()) return;
  const std::size_t count = grids.count();
  if (solutions == nullptr) {
    const bool is_narrow = grids.type.bytes == 1 && grids.is_packed() && grids.present == nullptr;
    cells_ = {is_narrow && count + read_slack <= readable ? grids.data : narrower_.narrow(grids),
              count};
    return;
  }
  pairs_.reserve(2 * count);
  const auto cells = static_cast<std::size_t>(shape_.size.cells());
  for (const std::size_t half : {0, 1}) {
    const char* narrowed = narrower_.narrow(half == 0 ? grids : *solutions);
    for (std::size_t at = 0; at < count; at += cells)
      std::memcpy(pairs_.data() + 2 * at + half * cells, narrowed + at, cells);
  }
  cells_ = {pairs_.data(), 2 * count};
}

std::size_t ArrayPacker::take(std::size_t first, Location location, Records& records) const {
  for (const auto& [form, tile] : tiles_) {
    const std::string_view cells = cells_.substr(std::min(first * tile.length(), cells_.size()));
    if (tile.count_fitting(cells.substr(0, tile.length())) == 0) continue;
    Shape shape = shape_;
    shape.form = form;
    Batch& batch = records.batch_for(shape);
    location.count = static_cast<std::uint32_t>(tile.take(cells, batch));
    location.stride = location.length;
    location.line_stride = 1;
    records.commit(location, batch);
    return location.count;
  }
  return 0;
}

}  // namespace gridsieve
