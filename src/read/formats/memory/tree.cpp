#include "read/formats/memory/tree.hpp"

namespace gridsieve {
namespace {

struct Branch final : Container {
  [[nodiscard]] Datum item(std::size_t place) const override { return values[place]; }
  [[nodiscard]] std::pair<std::string_view, Datum> member(std::size_t /*place*/,
                                                          std::size_t index) const override {
    return {names[index], values[index]};
  }

  std::span<const std::string_view> names;
  std::span<const Datum> values;
};

// One axis of an array. A place counts all the indices up to that axis, in reading order.
struct Axis final : Container {
  [[nodiscard]] Datum item(std::size_t place) const override {
    if (axis + 1 == numbers.axes) return Datum::of(numbers.type.read(from(place).data));
    const std::size_t length = numbers.shape[axis + 1];
    return {
        .type = Datum::Type::list, .container = this + 1, .place = place * length, .size = length};
  }
  [[nodiscard]] std::optional<NumberArray> array(std::size_t place,
                                                 std::size_t count) const override {
    return count == 0 ? std::nullopt : std::optional(from(place).part(0, count));
  }

  // The items of this axis, from that place on.
  [[nodiscard]] NumberArray from(std::size_t place) const {
    if (axis == 0) return numbers.part(place, 1);
    const std::size_t length = numbers.shape[axis];
    return (this - 1)->from(place / length)[0].part(place % length, 1);
  }

  NumberArray numbers;
  int axis = 0;
};

}  // namespace

std::string_view Tree::copy(std::string_view text) {
  const std::span<char> room = make<char>(text.size());
  return {room.data(), text.copy(room.data(), room.size())};
}

Datum Tree::list(std::span<const Datum> items) {
  Datum datum = object({}, items);
  datum.type = Datum::Type::list;
  return datum;
}

Datum Tree::object(std::span<const std::string_view> names, std::span<const Datum> values) {
  Branch& branch = make<Branch>(1)[0];
  branch.names = names;
  branch.values = values;
  return {.type = Datum::Type::object, .container = &branch, .size = values.size()};
}

Datum Tree::array(const NumberArray& numbers) {
  if (numbers.axes == 0) return Datum::of(numbers.type.read(numbers.data));
  const std::span<Axis> axes = make<Axis>(numbers.axes);
  for (int axis = 0; axis < numbers.axes; ++axis) {
    axes[axis].numbers = numbers;
    axes[axis].axis = axis;
  }
  return {.type = Datum::Type::list, .container = axes.data(), .size = numbers.shape[0]};
}

}  // namespace gridsieve
