#include "read/formats/fast/tile.hpp"

namespace gridsieve {
namespace {

void repeat_to(std::string& bytes, std::size_t size) {
  while (bytes.size() < size) bytes.append(bytes, 0, size - bytes.size());
}

}  // namespace

std::optional<Tile> Tile::of(std::string_view record, std::span<const Placed> grids, bool blanks) {
  Tile tile;
  tile.length_ = record.size();
  tile.zeros_ = tile.ones_ = tile.blanks_ = record;
  for (const auto& [layout, offset] : grids) {
    if (layout->zeros_.empty() || layout->wide.longest > 0) return std::nullopt;
    // A sign may be missing in any grid.
    const std::size_t first_blank = blanks && layout->has_blanks_ ? 0 : layout->cells_length_;
    const std::size_t open = layout->length - first_blank;
    tile.has_blanks_ = tile.has_blanks_ || open > 0;
    tile.zeros_.replace(offset, layout->length, layout->zeros_, 0, layout->length);
    tile.ones_.replace(offset, layout->length, layout->ones_, 0, layout->length);
    tile.blanks_.replace(offset, layout->length, layout->zeros_, 0, layout->length);
    if (open > 0)
      tile.blanks_.replace(offset + first_blank, open, layout->blanks_, first_blank, open);
    tile.grids_.push_back({*layout, offset});
  }
  tile.period_ = (template_overhang + record.size() - 1) / record.size() * record.size();
  for (std::string* bytes : {&tile.zeros_, &tile.ones_, &tile.blanks_})
    repeat_to(*bytes, tile.period_ + template_overhang);
  return tile;
}

std::size_t Tile::count_fitting(std::string_view text) const {
  if (text.size() < length_) return 0;
  const ByteTemplate bytes{zeros_.data(), ones_.data(), has_blanks_ ? blanks_.data() : nullptr,
                           nullptr, period_};
  return std::min(grids_[0].layout.kernels_->match_many(bytes, text.data(), text.size()),
                  text.size()) /
         length_;
}

std::size_t Tile::take(std::string_view text, Batch& batch) const {
  // A block is matched and then packed while it is still in the first-level cache. The first ones
  // are small, so that a short run wastes little.
  const std::size_t largest_block = (16 << 10) / length_ + 1;
  std::size_t total = 0;
  for (std::size_t block = 2;; block = std::min(4 * block, largest_block)) {
    const std::string_view next = text.substr(total * length_, block * length_);
    const std::size_t count = pack(next.data(), count_fitting(next), batch, total);
    total += count;
    if (count < block) return total;
  }
}

std::size_t Tile::pack(const char* text, std::size_t count, Batch& batch,
                       std::size_t pending) const {
  batch.reserve(count, pending);
  const std::size_t first = batch.count + pending;
  const std::size_t at = first * batch.board_bytes;
  for (const auto& [layout, offset] : grids_) {
    Boards& boards = &layout == &grids_[0].layout ? batch.grids : batch.solutions;
    const auto pack_many = layout.kernels_->pack_many;
    pack_many(layout.segments(), text + offset, length_, count, layout.one_, false,
              boards.ones.data() + at);
    if (batch.shape.has_known())
      pack_many(layout.segments(), text + offset, length_, count, layout.blank_, true,
                boards.known.data() + at);
    for (int part = 0; part < layout.edge_parts; ++part) {
      const Segments signs = layout.segments(1 + part);
      pack_many(signs, text + offset, length_, count, layout.different_, false,
                batch.parts[part].ones.data() + at);
      pack_many(signs, text + offset, length_, count, layout.no_sign_, true,
                batch.parts[part].known.data() + at);
    }
  }
  return batch.shape.form == Form::puzzle ? batch.count_with_blanks(first, count) : count;
}

}  // namespace gridsieve
