#include "read/formats/memory/arrow_type.hpp"

#include <simdjson.h>
#include <vector>
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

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

// "tdD" is a date in days, "ttu" a time in microseconds, "tsn:UTC" a timestamp. A duration counts
// as the integer that it is stored as.
ArrowType type_of_moments(std::string_view format) {
  constexpr std::array<std::int64_t, 5> ticks{0, 1, 1000, 1'000'000, 1'000'000'000};
  constexpr std::array layouts{Layout::dates, Layout::times, Layout::timestamps, Layout::numbers};
  const std::size_t layout = std::string_view("dtsD").find(format[1]);
  const std::size_t unit = std::string_view("Dsmun").find(format[2]);
  if (layout == npos || unit == npos) return {};
  return {.layout = layouts[layout],
          .number = {'i', format == "tdD" || format == "tts" || format == "ttm" ? 4U : 8U},
          .ticks_in_a_second = ticks[unit],
          .has_zone = format.size() > 4};
}

ArrowType type_named(std::string_view format) {
  static constexpr std::array<std::pair<std::string_view, Layout>, 18> layouts{
      {{"n", Layout::null},
       {"b", Layout::bits},
       {"d", Layout::decimals},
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
  if (format.starts_with('t') && format.size() >= 3) return type_of_moments(format);
  for (const auto& [letters, kind] : {std::pair{"csil", 'i'}, {"CSIL", 'u'}, {" efg", 'f'}}) {
    if (const std::size_t at = std::string_view(letters).find(format);
        at != npos && format.size() == 1)
      return {Layout::numbers, {kind, std::size_t{1} << at}};
  }
  ArrowType type;
  const std::string_view code = take_until(format, ':');
  for (const auto& [its_code, layout] : layouts)
    type.layout = code == its_code ? layout : type.layout;
  type.has_long_offsets = code.ends_with('U') || code.ends_with('Z') || code.ends_with('L');
  type.width = parse_number<std::size_t>(take_until(format, ',')).value_or(0);
  if (type.layout != Layout::decimals) return type;
  type.scale = parse_number(take_until(format, ',')).value_or(0);
  type.width = parse_number<std::size_t>(format).value_or(128) / 8;
  return type;
}

// Arrow writes {"shape": [4, 16]}. Ray Data writes [4, 16], or that tuple as a pickle. Empty if it
// cannot be read, or the axes are stored in another order.
std::vector<std::size_t> shape_in(std::string_view metadata) {
  std::vector<std::size_t> shape;
  if (constexpr std::size_t pickle_head = 11; metadata.starts_with('\x80')) {
    metadata.remove_prefix(std::min(pickle_head, metadata.size()));
    for (; metadata.size() > 2 && metadata[0] == 'K'; metadata.remove_prefix(2))
      shape.push_back(static_cast<std::uint8_t>(metadata[1]));
    return metadata.size() <= 3 ? shape : std::vector<std::size_t>();
  }
  simdjson::dom::parser parser;
  const auto document = parser.parse(metadata.data(), metadata.size());
  simdjson::dom::array sides;
  if (std::uint64_t first_axis = 0;
      (document["permutation"].at(0).get(first_axis) == simdjson::SUCCESS && first_axis != 0) ||
      (document["shape"].get(sides) != simdjson::SUCCESS &&
       document.get(sides) != simdjson::SUCCESS))
    return {};
  for (const simdjson::dom::element side : sides)
    shape.push_back(side.is_uint64() ? side.get_uint64().value_unsafe() : 0);
  return shape;
}

}  // namespace

ArrowType ArrowType::of(const ArrowSchema& schema) {
  ArrowType type = type_named(schema.format);
  if (schema.dictionary != nullptr) type.layout = Layout::dictionary;
  const std::string_view extension = metadata_of(schema, "ARROW:extension:name");
  if (extension == "arrow.uuid" && type.layout == Layout::fixed_texts) type.layout = Layout::uuids;
  if (!contains(extension, "tensor") ||
      (type.layout != Layout::lists && type.layout != Layout::fixed_lists))
    return type;
  const std::vector<std::size_t> shape = shape_in(metadata_of(schema, "ARROW:extension:metadata"));
  if (shape.empty() || shape.size() > 2 || std::ranges::count(shape, 0) > 0) {
    type.layout = Layout::unknown;
  } else if (shape.size() == 2) {
    type.tensor_rows = shape[0];
    type.tensor_columns = shape[1];
  }
  return type;
}

}  // namespace gridsieve
