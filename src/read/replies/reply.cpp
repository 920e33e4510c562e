// It reads only what is known to be the model's speech.
#include "read/replies/reply.hpp"

#include <fmt/format.h>

#include "read/formats/values/field_names.hpp"
#include "read/formats/values/lists.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/replies/envelope.hpp"
#include "read/replies/thoughts.hpp"
#include "read/replies/words.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// As the key of a structured answer, or the type of an object that is in no list.
bool is_aside(std::string_view name) {
  const std::string lower = in_lower_case(name);
  return lower == "input" || lower == "system" || lower == "user" ||
         std::ranges::any_of(std::array{"reason", "think", "thought", "tool", "call", "human",
                                        "prompt", "instruction", "question"},
                             [&](std::string_view part) { return contains(lower, part); });
}

// An object that is neither an envelope nor a turn.
bool is_own_structure(const Value& value) {
  const Wrapping wrapping(value);
  return value.is_object() && wrapping.key.empty() && !wrapping.speaker;
}

// What holds a value says what a list in it may be.
enum class Under : std::uint8_t { field, alternatives, speech, structure };

Under under_key(const Wrapping& wrapping) {
  constexpr std::array<std::string_view, 3> of_alternatives{"choices", "candidates", "outputs"};
  constexpr std::array<std::string_view, 2> of_speech{"content", "parts"};
  return is_any_name(wrapping.key, of_alternatives) ? Under::alternatives
         : is_any_name(wrapping.key, of_speech)     ? Under::speech
                                                    : Under::field;
}

class Transcript {
 public:
  Transcript(ValueReader& values, Size puzzle, std::string& storage, std::string& doubt)
      : values_(values),
        options_(values.options()),
        puzzle_(puzzle),
        storage_(storage),
        doubt_(doubt) {}

  void add(const Value& value, Under under) {
    if (!value.present || value.datum.type == Datum::Type::foreign) return;
    if (value.is_text()) {
      add_text_or_json(value, under);
    } else if (value.is_object()) {
      add_object(value, Wrapping(value));
    } else if (value.is_list() && !is_grid(value) && !is_list_of_pairs(value)) {
      add_list(value, under);
    } else {
      add_spelt(value);
    }
  }

  Reply reply;

 private:
  struct Item {
    Value value;
    Wrapping wrapping;
    std::size_t index;
  };

  void add_copy(std::string_view text) {
    if (reply.text.data() != storage_.data() || reply.text.empty()) storage_ = reply.text;
    if (!storage_.empty() && !storage_.ends_with('\n')) storage_ += '\n';
    reply.text = storage_ += text;
  }

  void add_spelt(const Value& value) {
    std::string spelt;
    add_copy(value.spelt(spelt));
  }

  void add_parting_line() {
    if (!reply.text.empty()) add_copy(parting_line);
  }

  // Without a quote, JSON has no key and no text. Most replies are one text, which is not copied.
  void add_text_or_json(const Value& text, Under under) {
    if (may_hold_json(text.text) && text.text.find_first_of("\"'") != npos) {
      if (!values_.may_open_more()) return;
      const Value json = values_.opened(text);
      // The mark of `after` may be one of its keys.
      if (json.json && (options_.after.empty() || !is_own_structure(json))) return add(json, under);
    }
    if (!reply.text.empty()) return add_copy(text.text);
    reply.text = text.text;
  }

  void add_at(std::string_view step, const Value& value, Under under) {
    steps_.emplace_back(step);
    add(value, under);
    steps_.pop_back();
  }

  [[nodiscard]] std::string field_at(std::string_view last_step) const {
    std::string path = options_.solution_field;
    for (const std::string& step : steps_) path.append(path.empty() ? "" : ".").append(step);
    path.append(path.empty() ? "" : ".").append(last_step);
    return in_message({Setting::solution_field, path});
  }

  // Cells or rows, as against replies.
  [[nodiscard]] bool is_grid(const Value& list, int depth = 0) const {
    return list.all_items([&](const auto& each) {
      const Value item(each);
      if (item.is_list()) return depth == 0 ? is_grid(item, 1) : list.size() == 1;
      if (!item.is_text()) return !item.is_object();
      const std::size_t length = count_characters(item.text);
      if (std::cmp_equal(length, puzzle_.columns) && std::cmp_equal(list.size(), puzzle_.rows))
        return true;
      return trim(item.text).find_first_of("/\n[<") == npos &&
             first_word(item.text, options_.alphabet).empty() &&
             (length == list.size() || item.text.find_first_of(" ,") != npos ||
              !is_whole_grid(length, options_));
    });
  }

  [[nodiscard]] bool is_list_of_pairs(const Value& list) const {
    return options_.kind->is_marking() && list.is_list() && list.all_items([](const auto& item) {
      return !Value(item).is_text() && coordinates_in(Value(item));
    });
  }

  // Such as {"answer": [[0, 1, ...], ...]}. Its lists of cells keep their keys, which tell them
  // apart.
  void add_structure(const Value& object) {
    std::string spelt;
    const bool may_list_cells = options_.kind->is_marking();
    if (may_list_cells) add_copy("{");
    object.for_each_member([&](std::string_view name, const Value& member) {
      if (is_aside(name)) return;
      add_parting_line();
      const bool is_of_cells = may_list_cells && (is_list_of_pairs(member) ||
                                                  (!member.is_text() && coordinates_in(member)));
      if (!is_of_cells) return add_at(name, member, Under::structure);
      std::string text = ",";
      append_json_string(text, name);
      add_copy(text.append(":").append(member.spelt(spelt)));
    });
    add_parting_line();
    if (may_list_cells) add_copy("}");
  }

  void add_object(const Value& object, const Wrapping& wrapping) {
    reply.is_cut_off |= wrapping.is_cut_off;
    if (!wrapping.is_from_model() || wrapping.is_thought || is_aside(wrapping.type)) return;
    if (wrapping.key.empty() && wrapping.speaker) return;
    if (wrapping.key.empty() ||
        (!wrapping.inside.present && !wrapping.answer_key.empty() && !wrapping.speaker))
      return add_structure(object);
    if (!wrapping.answer_key.empty() && doubt_.empty())
      doubt_ = fmt::format("the reply has both {} and {}. Say which is meant: {} or {}.",
                           in_quotes(wrapping.key), in_quotes(wrapping.answer_key),
                           field_at(wrapping.key), field_at(wrapping.answer_key));
    add_at(wrapping.key, wrapping.inside, under_key(wrapping));
  }

  void add_item(const Item& item, Under under) {
    add_at(std::to_string(item.index), item.value,
           under == Under::structure ? under : Under::field);
  }

  // In a list, an object that wraps nothing is a call of a tool, or some other part that is no
  // speech.
  static bool counts(const Item& item, Under under) {
    const Wrapping& its = item.wrapping;
    const bool may_be_answer =
        under == Under::structure || (under == Under::field && !its.answer_key.empty());
    return !item.value.is_object() ||
           (its.is_from_model() && its.has_type_of_speech() && !its.is_thought &&
            (!its.key.empty() || its.speaker || may_be_answer || under == Under::alternatives));
  }

  static bool is_turn(const Item& item) {
    return item.wrapping.speaker || is_name(item.wrapping.key, "content") ||
           item.wrapping.type == "message";
  }

  // Only the model's last turn counts, even if that is all thought.
  void add_last_turn(std::span<const Item> items) {
    const Item* last = nullptr;
    bool has_other_spoken = false;
    for (const Item& item : items) {
      const Wrapping& its = item.wrapping;
      has_other_spoken |= !its.is_from_model() || its.type == "human";
      if (!is_turn(item) || !its.is_from_model() || !its.has_type_of_speech()) continue;
      if (std::exchange(has_other_spoken, false)) last = nullptr;
      if (!its.is_thought) last = &item;
    }
    if (last != nullptr) add_item(*last, Under::field);
  }

  void add_list(const Value& list, Under under) {
    // Arrays of many axes are no replies.
    if (list.item(0).item(0).item(0).is_list()) return add_spelt(list);
    std::vector<Item> items;
    list.all_items([&](const auto& each) {
      items.push_back({Value(each), Wrapping(Value(each)), items.size()});
      return true;
    });
    const auto is_counted = [&](const Item& item) { return counts(item, under); };
    const auto is_counted_turn = [&](const Item& item) {
      return is_turn(item) && item.wrapping.has_type_of_speech();
    };
    if (under != Under::alternatives && std::ranges::any_of(items, is_counted_turn))
      return add_last_turn(items);
    const auto is_part = [&](const Item& item) {
      return item.wrapping.marks_thoughts || (is_counted(item) && !item.wrapping.type.empty());
    };
    const bool are_parts = under >= Under::speech || std::ranges::any_of(items, is_part);
    if (const auto count = std::ranges::count_if(items, is_counted);
        !are_parts && count > 1 && doubt_.empty())
      doubt_ =
          fmt::format("it has several replies. To score each, pass {}, or name one by its index.",
                      field_at("*"));
    for (const Item& item : items) {
      const bool wraps_nothing =
          under == Under::alternatives && item.value.is_object() && item.wrapping.key.empty();
      if (!is_counted(item) || under == Under::structure) add_parting_line();
      if (is_counted(item) && !wraps_nothing) add_item(item, under);
    }
  }

  ValueReader& values_;
  const ReadOptions& options_;

  Size puzzle_;
  std::string& storage_;
  std::string& doubt_;
  std::vector<std::string> steps_;  // from the field to the value at hand
};

}  // namespace

bool ReplyReader::read(const Value& value, ParsedRecord& parsed) {
  values_.next_record();
  doubt_.clear();
  Transcript transcript(values_, parsed.shape.size, storage_, doubt_);
  transcript.add(value, Under::field);
  if (doubt_.empty()) answers_.read(transcript.reply, parsed);
  return doubt_.empty();
}

}  // namespace gridsieve
