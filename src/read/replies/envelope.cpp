#include "read/replies/envelope.hpp"

#include "read/formats/values/field_names.hpp"
#include "read/formats/values/lists.hpp"

namespace gridsieve {
namespace {

bool tells_of_cut(std::string_view name, const Value& value) {
  constexpr std::array<std::string_view, 4> reasons{"finish_reason", "stop_reason", "done_reason",
                                                    "reason"};
  constexpr std::array<std::string_view, 3> details{"incomplete_details", "response_metadata",
                                                    "meta_info"};
  constexpr std::array<std::string_view, 5> limits{"length", "max_tokens", "max_output_tokens",
                                                   "model_length", "model_context*"};
  if (is_any_name(name, reasons))
    return is_any_name(value.is_object() ? value.member("type").text : value.text, limits);
  bool is_cut = false;
  if (is_any_name(name, details))
    value.for_each_member([&](std::string_view inner, const Value& member) {
      is_cut = is_cut ||
               (!member.is_list() && is_any_name(inner, reasons) && tells_of_cut(inner, member));
    });
  return is_cut;
}

}  // namespace

Wrapping::Wrapping(const Value& value) {
  value.for_each_member([&](std::string_view name, const Value& member) {
    const auto is_this = [&](std::string_view known) { return is_name(name, known); };
    if (const std::size_t place =
            std::ranges::find_if(envelope_keys, is_this) - envelope_keys.begin();
        place < envelope_keys.size()) {
      // A table gives each of its objects the keys of all, with null for those that it lacks.
      if (member.present != inside.present ? !member.present : place > rank) return;
      key = name;
      rank = place;
      inside = member;
    }
    if (!member.present) return;
    if (is_any_name(name, solution_names)) {
      answer_key = name;
    } else if (is_this("role") || is_this("from") ||
               (is_this("author") && member.member("role").present)) {
      if (is_from_model()) speaker = member.is_object() ? member.member("role").text : member.text;
    } else if (is_this("type")) {
      type = member.is_text() ? member.text : "?";
    } else if (is_this("thought")) {
      marks_thoughts = true;
      is_thought |= truth_in(member).value_or(false);
    } else if (is_this("channel") || is_this("phase")) {
      is_thought |= !is_name(member.text, "final*");
    } else {
      is_cut_off = is_cut_off || tells_of_cut(name, member);
    }
  });
}

bool Wrapping::has_type_of_speech() const {
  constexpr std::array<std::string_view, 4> types{"message", "text", "output_text", "ai"};
  return type.empty() || is_any_name(type, types);
}

}  // namespace gridsieve
