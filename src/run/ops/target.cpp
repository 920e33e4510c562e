#include "run/ops/target.hpp"

#include <fmt/format.h>
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {

void require_kind(const Format& format, Kind kind) {
  if (!format.holds(kind)) {
    throw CannotHold(
        fmt::format("{} does not hold {} grids. Choose another format for " OPTION(to) ".",
                    format.name, kind->name));
  }
}

WriteOptions write_options_for(const Format& format, const Config& config) {
  if (config->as_arrays && !format.has_arrays)
    throw Failure(OPTION(layout) " is for JSON. Pass " OPTION_SET(to, "json") " or " OPTION_SET(
        to, "jsonl") ".");
  return {.size_given = config->read.size.has_value(), .as_arrays = config->as_arrays};
}

bool holds_label(const Format& format, std::string_view label) {
  return format.holds_labels && std::ranges::none_of(label, is_control);
}

Envelope envelope_for(const Format& format, Size size) {
  return format.envelope != nullptr ? format.envelope(size)
                                    : Envelope{.format = std::string(format.name)};
}

void note_lost_repeat_rule(const Format& format, Observer& observer) {
  if (format.holds_repeat_rule) return;
  observer.tell(Notice::note,
                fmt::format("{} cannot say that repeats are allowed. "
                            "Pass " OPTION(allow_repeats) " when you read the output.",
                            format.name));
}

void note_lost_keys(const Input& input, Observer& observer) {
  observer.tell(Notice::note,
                fmt::format("{}: the records are written without their keys, such as {}. `convert` "
                            "to csv, jsonl or json keeps the keys as ids, "
                            "unless " OPTION(id_field) " names others.",
                            for_terminal(input.name), in_quotes(input.reader->keys.front())));
}

}  // namespace gridsieve
