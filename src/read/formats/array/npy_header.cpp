#include "read/formats/array/npy_header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "read/formats/reader.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";

[[noreturn]] void refuse_damaged(const Lookahead& stream) {
  stream.throw_if_failed();
  throw Failure(
      "the npy header is missing, damaged or cut off. Save the array again with numpy.save.");
}

// What follows a key in the header's Python dictionary.
std::string_view value_of(std::string_view dictionary, std::string_view key) {
  const std::size_t colon = dictionary.find(':', dictionary.find(key));
  return colon == npos ? "" : trim(dictionary.substr(colon + 1));
}

std::string number_type(std::string_view value) {
  const std::string_view type = unquote(trim(value.substr(0, value.find_first_of(",}"))));
  if (type.size() == 3 && contains("<>|=", type[0]) && contains("iubf", type[1]) &&
      contains(type[1] == 'f' ? "248" : "1248", type[2]))
    return std::string(type);
  // In an integer type, NaN and None would turn into a colour.
  throw Failure("the array's type is " + in_quotes(type) + ", but cells are numbers or booleans" +
                (contains(type, 'O')
                     ? ", not Python objects. Save array.astype('float32'), where None is NaN."
                     : ". Save 0 and 1, with -1 or NaN for a blank."));
}

// The size of the grids, if the last axis has all the cells of one.
std::optional<Size> size_if_flat(const std::vector<std::uint64_t>& shape,
                                 const ReadOptions& options) {
  if (shape.empty() || shape.size() > 2 || shape.back() > max_side * max_side) return std::nullopt;
  const auto cells = static_cast<int>(shape.back());
  if (options.size && options.size->rows > 1 && cells == options.size->cells()) return options.size;
  const bool is_one_grid =
      shape.size() == 2 && shape[0] <= max_side &&
      size_problem({static_cast<int>(shape[0]), cells}, options.kind, options.rules).empty();
  if (is_one_grid || options.size) return std::nullopt;
  const Size square{square_side(cells), square_side(cells)};
  if (square.rows >= smallest_doubtful_side) return square;
  options.propose_sizes_of(cells);
  return std::nullopt;
}

std::vector<std::uint64_t> dimensions(std::string_view value, const Lookahead& stream) {
  if (!value.starts_with('(') || !contains(value, ')')) refuse_damaged(stream);
  std::vector<std::uint64_t> lengths;
  for (value = trim(value.substr(1, value.find(')') - 1)); !value.empty();) {
    // Python 2 wrote an L behind long integers.
    const auto length = parse_number<std::uint64_t>(
        trim(take_until(value, ','), [](char c) { return c == ' ' || c == 'L'; }));
    if (!length) refuse_damaged(stream);
    lengths.push_back(*length);
  }
  return lengths;
}

}  // namespace

NpyHeader read_npy_header(Lookahead& stream, const ReadOptions& options) {
  constexpr std::size_t length_at = 8;
  if (!stream.starts_with(npy_magic) || !stream.want(length_at + 4)) refuse_damaged(stream);
  const std::size_t length_bytes = stream.seen()[npy_magic.size()] == 1 ? 2 : 4;
  std::uint32_t length = 0;
  std::memcpy(&length, stream.seen().data() + length_at, length_bytes);
  if (!stream.want(length_at + length_bytes + length)) refuse_damaged(stream);
  const std::string_view dictionary = stream.seen().substr(length_at + length_bytes, length);

  NpyHeader header{number_type(value_of(dictionary, "descr"))};
  const std::string_view order = value_of(dictionary, "fortran_order");
  if (order.starts_with("True"))
    throw Failure("the array is in Fortran order. Save numpy.ascontiguousarray(array).");
  if (!order.starts_with("False")) refuse_damaged(stream);
  std::vector<std::uint64_t> shape = dimensions(value_of(dictionary, "shape"), stream);
  const std::string spelt = fmt::format("({})", fmt::join(shape, ", "));
  if (const std::optional<Size> expected = size_if_flat(shape, options)) {
    header.axes = NpyHeader::Axes::count_cells;
    shape = {shape.size() == 2 ? shape[0] : 1, static_cast<std::uint64_t>(expected->rows),
             static_cast<std::uint64_t>(expected->columns)};
  } else if (shape.size() == 2) {
    header.axes = NpyHeader::Axes::rows_columns;
    shape.insert(shape.begin(), 1);
  }
  if (shape.size() != 3 || std::max(shape[1], shape[2]) > max_side ||
      (shape[0] > 0 && shape[1] * shape[2] == 0)) {
    throw Failure(fmt::format(
        "the array's shape is {}. Reshape it to (count, rows, columns), with sides up to {}.",
        spelt, max_side));
  }
  header.count = shape[0];
  header.size = {static_cast<int>(shape[1]), static_cast<int>(shape[2])};
  stream.skip(length_at + length_bytes + length);
  return header;
}

std::string NpyHeader::to_bytes() const {
  // NumPy aligns the data to 64 bytes; 128 leave room for any count.
  constexpr std::size_t dictionary_bytes = 128 - 10;
  const std::string dictionary =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}), }}", type, count,
                  axes == Axes::count_cells ? std::to_string(size.cells())
                                            : fmt::format("{}, {}", size.rows, size.columns));
  return std::string(npy_magic) + std::string{1, 0, dictionary_bytes, 0} +
         fmt::format("{:<{}}\n", dictionary, dictionary_bytes - 1);
}

}  // namespace gridsieve
