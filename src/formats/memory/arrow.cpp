#include "formats/memory/arrow.hpp"

#include <simdjson.h>
#include <cmath>
#include <deque>
#include <string>
#include <vector>
#include "io/text.hpp"

namespace gridsieve {
namespace {

enum class Layout : std::uint8_t {
  null,
  bits,
  numbers,
  decimals,
  texts,
  text_views,
  fixed_texts,
  lists,
  list_views,
  fixed_lists,
  maps,
  objects,
  dictionary,
  runs,
  unknown
};

template <class Item>
Item load(const void* buffer, std::size_t index) {
  Item item;
  std::memcpy(&item, static_cast<const char*>(buffer) + index * sizeof(Item), sizeof(Item));
  return item;
}

bool bit_of(const void* bits, std::size_t index) {
  return (load<std::uint8_t>(bits, index / 8) >> index % 8 & 1) != 0;
}

// Dates, times and durations count as the integers that they are stored as.
std::optional<NumberType> number_type_of(std::string_view format) {
  if (format.starts_with('t') && !format.starts_with("ti"))
    return NumberType{'i', format == "tdD" || format == "tts" || format == "ttm" ? 4U : 8U};
  for (const auto& [letters, kind] : {std::pair{"csil", 'i'}, {"CSIL", 'u'}, {" efg", 'f'}}) {
    if (const std::size_t at = std::string_view(letters).find(format);
        at != npos && format.size() == 1)
      return NumberType{kind, std::size_t{1} << at};
  }
  return std::nullopt;
}

// Metadata is a count, and then that many keys and values, each behind its length.
std::string_view metadata_of(const ArrowSchema& schema, std::string_view key) {
  if (schema.metadata == nullptr) return {};
  const char* at = schema.metadata + sizeof(std::int32_t);
  const auto take = [&] {
    const std::string_view text(at + sizeof(std::int32_t), load<std::uint32_t>(at, 0));
    at = text.data() + text.size();
    return text;
  };
  for (auto left = load<std::int32_t>(schema.metadata, 0); left > 0; --left) {
    const bool is_wanted = take() == key;
    if (const std::string_view value = take(); is_wanted) return value;
  }
  return {};
}

class Column final : public Container {
 public:
  // The columns within it are kept in `all`.
  void describe(const ArrowSchema& schema, const ArrowArray& array, std::deque<Column>& all) {
    name_ = schema.name != nullptr ? schema.name : "";
    buffers_ = array.buffers;
    offset_ = array.offset;
    length_ = array.length;
    choose_layout(schema.format);
    if (array.null_count != 0 && array.buffer_count > 0 && layout_ != Layout::unknown)
      present_ = static_cast<const std::uint8_t*>(buffers_[0]);
    const auto add_child = [&](const ArrowSchema& its_schema, const ArrowArray& its_array) {
      Column& child = all.emplace_back();
      children_.push_back(&child);
      child.describe(its_schema, its_array, all);
    };
    for (std::int64_t i = 0; i < schema.child_count; ++i)
      add_child(*schema.children[i], *array.children[i]);
    if (schema.dictionary != nullptr) {
      layout_ = Layout::dictionary;
      add_child(*schema.dictionary, *array.dictionary);
    }
    if (metadata_of(schema, "ARROW:extension:name") == "arrow.fixed_shape_tensor")
      give_tensors_rows(metadata_of(schema, "ARROW:extension:metadata"), all);
  }

  [[nodiscard]] Datum item(std::size_t place) const override {
    const std::size_t at = offset_ + place;
    if (present_ != nullptr && !bit_of(present_, at)) return {};
    switch (layout_) {
      case Layout::null: return {};
      case Layout::bits: return Datum::of(bit_of(buffers_[1], at));
      case Layout::numbers: return Datum::of(type_.read(bytes(1) + at * type_.bytes));
      case Layout::decimals: return decimal_at(at);
      case Layout::texts: return Datum::of({bytes(2) + start(at), start(at + 1) - start(at)});
      case Layout::text_views: return Datum::of(text_in_view(bytes(1) + 16 * at));
      case Layout::fixed_texts: return Datum::of({bytes(1) + at * width_, width_});
      case Layout::lists:
      case Layout::fixed_lists: return list(start(at), start(at + 1) - start(at));
      case Layout::list_views: return list(start(at), offset_in(2, at));
      case Layout::maps: return object(start(at), start(at + 1) - start(at));
      case Layout::objects: return object(at, children_.size());
      case Layout::dictionary: return children_[0]->item(index_at(place));
      case Layout::runs: return children_[1]->item(run_of(at));
      default: return Datum::foreign("an unknown Arrow type");
    }
  }

  [[nodiscard]] std::pair<std::string_view, Datum> member(std::size_t place,
                                                          std::size_t index) const override {
    if (layout_ == Layout::objects) return {children_[index]->name_, children_[index]->item(place)};
    const Datum entry = children_[0]->item(place + index);
    return {entry.member(0).second.text, entry.member(1).second};
  }

  [[nodiscard]] std::optional<NumberArray> array(std::size_t place,
                                                 std::size_t count) const override {
    const std::size_t at = offset_ + place;
    if (count == 0) return std::nullopt;
    if (layout_ == Layout::numbers) {
      NumberArray numbers = NumberArray::packed(bytes(1) + at * type_.bytes, type_, {count});
      numbers.present = present_;
      numbers.first_present = at;
      return numbers;
    }
    if (layout_ != Layout::lists && layout_ != Layout::fixed_lists) return std::nullopt;
    const std::size_t first = start(at);
    const std::size_t length = start(at + 1) - first;
    for (std::size_t i = 0; i < count && (present_ != nullptr || layout_ == Layout::lists); ++i) {
      if ((present_ != nullptr && !bit_of(present_, at + i)) ||
          start(at + i + 1) != first + (i + 1) * length)
        return std::nullopt;
    }
    std::optional<NumberArray> numbers = children_[0]->array(first, count * length);
    if (!numbers || numbers->axes == NumberArray::most_axes) return std::nullopt;
    numbers->split_axis(0, count, length);
    return numbers;
  }

 private:
  void choose_layout(std::string_view format) {
    static constexpr std::array<std::pair<std::string_view, Layout>, 17> layouts{
        {{"n", Layout::null},
         {"b", Layout::bits},
         {"u", Layout::texts},
         {"U", Layout::texts},
         {"z", Layout::texts},
         {"Z", Layout::texts},
         {"vu", Layout::text_views},
         {"vz", Layout::text_views},
         {"w", Layout::fixed_texts},
         {"+l", Layout::lists},
         {"+L", Layout::lists},
         {"+vl", Layout::list_views},
         {"+vL", Layout::list_views},
         {"+w", Layout::fixed_lists},
         {"+m", Layout::maps},
         {"+s", Layout::objects},
         {"+r", Layout::runs}}};
    if (const std::optional<NumberType> type = number_type_of(format)) {
      layout_ = Layout::numbers;
      type_ = *type;
      return;
    }
    const std::string_view code = take_until(format, ':');
    for (const auto& [its_code, layout] : layouts) layout_ = code == its_code ? layout : layout_;
    has_long_offsets_ = code.ends_with('U') || code.ends_with('Z') || code.ends_with('L');
    width_ = parse_number<std::size_t>(take_until(format, ',')).value_or(0);
    if (code != "d") return;
    layout_ = Layout::decimals;
    scale_ = parse_number(take_until(format, ',')).value_or(0);
    width_ = parse_number<std::size_t>(format).value_or(128) / 8;
  }

  // A tensor is stored flat, and would be taken for a square.
  void give_tensors_rows(std::string_view metadata, std::deque<Column>& all) {
    simdjson::dom::parser parser;
    const auto document = parser.parse(metadata.data(), metadata.size());
    const auto number_at = [&](std::string_view key, std::size_t axis) {
      std::uint64_t number = 0;
      return document[key].at(axis).get(number) == simdjson::SUCCESS ? number : 0;
    };
    if (number_at("shape", 2) != 0 || number_at("permutation", 0) != 0) layout_ = Layout::unknown;
    if (layout_ != Layout::fixed_lists || number_at("shape", 1) == 0) return;
    Column& rows = all.emplace_back();
    rows.layout_ = Layout::fixed_lists;
    rows.width_ = number_at("shape", 1);
    rows.children_ = std::exchange(children_, {&rows});
    width_ /= rows.width_;
  }

  [[nodiscard]] const char* bytes(std::size_t buffer) const {
    return static_cast<const char*>(buffers_[buffer]);
  }
  [[nodiscard]] std::size_t offset_in(std::size_t buffer, std::size_t at) const {
    return has_long_offsets_ ? load<std::int64_t>(buffers_[buffer], at)
                             : load<std::int32_t>(buffers_[buffer], at);
  }
  // Of a text or a list.
  [[nodiscard]] std::size_t start(std::size_t at) const {
    return layout_ == Layout::fixed_lists ? at * width_ : offset_in(1, at);
  }
  [[nodiscard]] std::size_t index_at(std::size_t place) const {
    return std::visit([](auto index) { return static_cast<std::size_t>(index); },
                      type_.read(bytes(1) + (offset_ + place) * type_.bytes));
  }
  [[nodiscard]] Datum list(std::size_t first, std::size_t size) const {
    return {.type = Datum::Type::list, .container = children_[0], .place = first, .size = size};
  }
  [[nodiscard]] Datum object(std::size_t place, std::size_t size) const {
    return {.type = Datum::Type::object, .container = this, .place = place, .size = size};
  }

  // A view has the length, and then a short text itself or the buffer and offset of a long one.
  [[nodiscard]] std::string_view text_in_view(const char* view) const {
    constexpr std::size_t longest_within = 12;
    const std::size_t length = load<std::int32_t>(view, 0);
    if (length <= longest_within) return {view + 4, length};
    return {bytes(2 + load<std::int32_t>(view, 2)) + load<std::int32_t>(view, 3), length};
  }

  [[nodiscard]] Datum decimal_at(std::size_t at) const {
    const char* item = bytes(1) + at * width_;
    const NumberType low_part{'i', std::min<std::size_t>(width_, 8)};
    const auto low = std::get<std::int64_t>(low_part.read(item));
    if (std::any_of(item + low_part.bytes, item + width_,
                    [&](char byte) { return byte != (low < 0 ? '\xFF' : '\0'); }))
      return Datum::foreign("a decimal of over 18 digits");
    return scale_ == 0 ? Datum::of(low)
                       : Datum::of(static_cast<double>(low) / std::pow(10, scale_));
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
  Layout layout_ = Layout::unknown;
  NumberType type_;        // of numbers, or of the indices into a dictionary
  std::size_t width_ = 0;  // of the layouts that have one
  int scale_ = 0;
  bool has_long_offsets_ = false;
  const void** buffers_ = nullptr;
  const std::uint8_t* present_ = nullptr;  // null if no value is
  std::size_t offset_ = 0;
  std::size_t length_ = 0;
  std::vector<const Column*> children_;
};

}  // namespace

Rows rows_of_arrow(const ArrowSchema& schema, ArrowArray& array) {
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
