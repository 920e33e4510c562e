// The format that `convert` and `generate` write.
#pragma once

#include "read/formats/format.hpp"
#include "read/spelling/spell.hpp"
#include "run/ops/sink.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

// Throws CannotHold unless the format is for the kind.
void require_kind(const Format& format, Kind kind);

// Throws Failure if the format lacks the layout.
WriteOptions write_options_for(const Format& format, const Config& config);

// A line cannot hold control characters, so no format is trusted with them.
bool holds_label(const Format& format, std::string_view label);

Envelope envelope_for(const Format& format, Size size);

// For records that were written although their format cannot say that they allow repeats.
void note_lost_repeat_rule(const Format& format, Observer& observer);

// For records that were written without their keys in a JSON object.
void note_lost_keys(const Input& input, Observer& observer);

}  // namespace gridsieve
