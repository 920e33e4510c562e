#include "read/formats/memory/arrow.hpp"

#include <fmt/format.h>
#include <deque>
#include <string>
#include <vector>
#include "read/formats/memory/arrow_type.hpp"
#include "read/formats/memory/notations.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

bool bit_of(const void* bits, std::size_t index) {
  return (load<std::uint8_t>(bits, index / 8) >> index % 8 & 1) != 0;
}

// Producers have bugs, so no length, offset or index is trusted. Lengths are checked at once, and
// the rest as each value is read.
class Column final : public Container {
 public:
  // The columns within it are kept in `all`.
  void describe(const ArrowSchema& schema, const ArrowArray& array, std::deque<Column>& all) {
    name_ = schema.name != nullptr ? schema.name : "";
    type_ = ArrowType::of(schema);
    require(array.offset >= 0 && array.length >= 0 && array.child_count == schema.child_count &&
            (array.dictionary == nullptr) == (schema.dictionary == nullptr));
    buffers_ = array.buffers;
    buffer_count_ = array.buffer_count;
    offset_ = array.offset;
    length_ = array.length;
    if (array.null_count != 0 && array.buffer_count > 0 && type_.layout != Layout::unknown)
      present_ = static_cast<const std::uint8_t*>(buffers_[0]);
    const auto add_child = [&](const ArrowSchema& its_schema, const ArrowArray& its_array) {
      Column& child = all.emplace_back();
      children_.push_back(&child);
      child.describe(its_schema, its_array, all);
    };
    for (std::int64_t i = 0; i < schema.child_count; ++i)
      add_child(*schema.children[i], *array.children[i]);
    if (schema.dictionary != nullptr) add_child(*schema.dictionary, *array.dictionary);
    require(length_ == 0 || are_children_long_enough());
    if (type_.tensor_columns > 0) give_tensors_rows(all.emplace_back());
  }

  [[nodiscard]] Datum item(std::size_t place) const override {
    require(place < length_);
    const std::size_t at = offset_ + place;
    if (is_null(at)) return {};
    switch (type_.layout) {
      case Layout::null: return {};
      case Layout::bits: return Datum::of(bit_of(buffers_[1], at));
      case Layout::numbers: return Datum::of(number_at(at));
      case Layout::decimals: return decimal_at(at);
      case Layout::texts: return Datum::of({bytes(2) + start(at), size_at(at)});
      case Layout::text_views: return Datum::of(text_in_view(bytes(1) + 16 * at));
      case Layout::fixed_texts: return Datum::of(fixed_bytes(at));
      case Layout::lists:
      case Layout::fixed_lists: return list(start(at), size_at(at));
      case Layout::list_views: return list(start(at), offset_in(2, at));
      case Layout::maps: return object(start(at), size_at(at));
      case Layout::objects: return object(at, children_.size());
      case Layout::dictionary: return children_[0]->item(index_at(place));
      case Layout::runs: return children_[1]->item(run_of(at));
      default: return foreign(at);
    }
  }

  [[nodiscard]] std::string name(std::size_t at) const override {
    switch (type_.layout) {
      case Layout::dates: return spell_date(moment_at(at));
      case Layout::times: return spell_time(moment_at(at));
      case Layout::timestamps:
        return fmt::format("{} {}{}", spell_date(moment_at(at)), spell_time(moment_at(at)),
                           type_.has_zone ? "+00:00" : "");
      case Layout::decimals: return spell(Decimal::of(fixed_bytes(at), type_.scale));
      case Layout::uuids: return spell_bytes(fixed_bytes(at));
      default: return "an unknown Arrow type";
    }
  }

  [[nodiscard]] std::pair<std::string_view, Datum> member(std::size_t place,
                                                          std::size_t index) const override {
    if (type_.layout == Layout::objects)
      return {children_[index]->name_, children_[index]->item(place)};
    const Datum entry = children_[0]->item(place + index);
    require(entry.type == Datum::Type::object && entry.size == 2);
    return {entry.member(0).second.text, entry.member(1).second};
  }

  [[nodiscard]] std::optional<NumberArray> array(std::size_t place,
                                                 std::size_t count) const override {
    const std::size_t at = offset_ + place;
    if (count == 0) return std::nullopt;
    require(place <= length_ && count <= length_ - place);
    if (type_.layout == Layout::numbers) {
      NumberArray numbers =
          NumberArray::packed(bytes(1) + at * type_.number.bytes, type_.number, {count});
      numbers.present = present_;
      numbers.first_present = at;
      return numbers;
    }
    if (type_.layout != Layout::lists && type_.layout != Layout::fixed_lists) return std::nullopt;
    const std::size_t first = start(at);
    const std::size_t length = size_at(at);
    for (std::size_t i = 0; i < count && (present_ != nullptr || type_.layout == Layout::lists);
         ++i) {
      if (is_null(at + i) || start(at + i + 1) != first + (i + 1) * length) return std::nullopt;
    }
    std::optional<NumberArray> numbers = children_[0]->array(first, count * length);
    if (!numbers || numbers->axes == NumberArray::most_axes) return std::nullopt;
    numbers->split_axis(0, count, length);
    return numbers;
  }

 private:
  void require(bool is_sound) const {
    if (!is_sound) [[unlikely]]
      refuse();
  }
  [[noreturn]] void refuse() const {
    throw Failure(fmt::format(
        "the Arrow data is damaged: the lengths and offsets{} do not agree. Polars before 1.44 "
        "exports slices so. Upgrade it, or check the frame before slicing it.",
        name_.empty() ? "" : " of " + in_quotes(name_)));
  }

  [[nodiscard]] bool are_children_long_enough() const {
    const std::size_t end = offset_ + length_;
    const auto all_have = [&](std::size_t needed) {
      return std::ranges::all_of(children_,
                                 [&](const Column* child) { return child->length_ >= needed; });
    };
    switch (type_.layout) {
      case Layout::objects: return all_have(end);
      case Layout::lists:
      case Layout::fixed_lists:
      case Layout::maps: return children_.size() == 1 && all_have(start(end));
      case Layout::list_views: return children_.size() == 1;
      case Layout::runs: return children_.size() == 2 && all_have(run_of(end - 1) + 1);
      default: return true;
    }
  }

  // The rows are a column between this one and its cells.
  void give_tensors_rows(Column& rows) {
    const std::size_t width = type_.tensor_columns;
    for (std::size_t at = offset_; at < offset_ + length_; ++at)
      require(is_null(at) || (start(at) % width == 0 && size_at(at) == type_.tensor_rows * width));
    rows.type_ = {.layout = Layout::fixed_lists, .width = width};
    rows.length_ = children_[0]->length_ / width;
    rows.children_ = std::exchange(children_, {&rows});
    cells_in_an_item_ = width;
  }

  [[nodiscard]] bool is_null(std::size_t at) const {
    return present_ != nullptr && !bit_of(present_, at);
  }
  [[nodiscard]] const char* bytes(std::size_t buffer) const {
    return static_cast<const char*>(buffers_[buffer]);
  }
  [[nodiscard]] std::string_view fixed_bytes(std::size_t at) const {
    return {bytes(1) + at * type_.width, type_.width};
  }
  [[nodiscard]] std::size_t offset_in(std::size_t buffer, std::size_t at) const {
    return type_.has_long_offsets ? load<std::int64_t>(buffers_[buffer], at)
                                  : load<std::int32_t>(buffers_[buffer], at);
  }
  // These two are for a text or a list.
  [[nodiscard]] std::size_t start(std::size_t at) const {
    const std::size_t first =
        type_.layout == Layout::fixed_lists ? at * type_.width : offset_in(1, at);
    return cells_in_an_item_ == 0 ? first : first / cells_in_an_item_;
  }
  [[nodiscard]] std::size_t size_at(std::size_t at) const {
    const std::size_t first = start(at);
    const std::size_t end = start(at + 1);
    require(first <= end && end <= start(offset_ + length_));
    return end - first;
  }
  [[nodiscard]] Number number_at(std::size_t at) const {
    return type_.number.read(bytes(1) + at * type_.number.bytes);
  }
  [[nodiscard]] std::size_t index_at(std::size_t place) const {
    return std::visit([](auto index) { return static_cast<std::size_t>(index); },
                      number_at(offset_ + place));
  }
  [[nodiscard]] Moment moment_at(std::size_t at) const {
    const auto ticks = std::get<std::int64_t>(number_at(at));
    return type_.ticks_in_a_second == 0 ? Moment{ticks * seconds_in_a_day}
                                        : Moment::of(ticks, type_.ticks_in_a_second);
  }
  [[nodiscard]] Datum foreign(std::size_t at) const {
    return {.type = Datum::Type::foreign, .container = this, .place = at};
  }
  [[nodiscard]] Datum list(std::size_t first, std::size_t size) const {
    require(first <= children_[0]->length_ && size <= children_[0]->length_ - first);
    return {.type = Datum::Type::list, .container = children_[0], .place = first, .size = size};
  }
  [[nodiscard]] Datum object(std::size_t place, std::size_t size) const {
    return {.type = Datum::Type::object, .container = this, .place = place, .size = size};
  }

  // A view has the length, and then a short text itself or the buffer and offset of a long one.
  [[nodiscard]] std::string_view text_in_view(const char* view) const {
    constexpr std::size_t longest_within = 12;
    const std::size_t length = load<std::uint32_t>(view, 0);
    if (length <= longest_within) return {view + 4, length};
    // The last buffer has the sizes of those that hold texts.
    const std::size_t buffer = load<std::uint32_t>(view, 2);
    const std::size_t first = load<std::uint32_t>(view, 3);
    require(buffer + 3 < buffer_count_ &&
            first + length <= load<std::uint64_t>(buffers_[buffer_count_ - 1], buffer));
    return {bytes(2 + buffer) + first, length};
  }

  // It is a number only if it loses no digit as one.
  [[nodiscard]] Datum decimal_at(std::size_t at) const {
    const Decimal decimal = Decimal::of(fixed_bytes(at), type_.scale);
    const std::string text = spell(decimal);
    if (const auto whole = parse_number<std::int64_t>(text)) return Datum::of(*whole);
    if (decimal.digits.size() > std::numeric_limits<double>::digits10) return foreign(at);
    double real = 0;
    std::from_chars(text.data(), text.data() + text.size(), real);
    return Datum::of(real);
  }

  // The first run that ends after the place.
  [[nodiscard]] std::size_t run_of(std::size_t at) const {
    const Column& ends = *children_[0];
    std::size_t low = 0;
    for (std::size_t high = ends.length_; low < high;) {
      const std::size_t middle = (low + high) / 2;
      ends.index_at(middle) > at ? high = middle : low = middle + 1;
    }
    return low;
  }

  std::string name_;
  ArrowType type_;
  std::size_t cells_in_an_item_ = 0;  // of a tensor, whose offsets count cells and not rows
  const void** buffers_ = nullptr;
  std::size_t buffer_count_ = 0;
  const std::uint8_t* present_ = nullptr;  // null if no value is
  std::size_t offset_ = 0;
  std::size_t length_ = 0;
  std::vector<const Column*> children_;
};

}  // namespace

RecordList records_of_arrow(const ArrowSchema& schema, ArrowArray& array) {
  struct Owner {
    explicit Owner(ArrowArray& exported) : array(exported) {}
    Imported<ArrowArray> array;
    std::deque<Column> columns{1};
  };
  const auto owner = std::make_shared<Owner>(array);
  Column& column = owner->columns.front();
  column.describe(schema, owner->array, owner->columns);
  return {{.type = Datum::Type::list,
           .container = &column,
           .size = static_cast<std::size_t>(owner->array.length)},
          owner};
}

}  // namespace gridsieve
