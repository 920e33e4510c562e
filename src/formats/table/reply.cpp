#include "formats/table/reply.hpp"

#include "formats/table/field_values.hpp"
#include "formats/table/loose_json.hpp"
#include "spelling/answer/thoughts.hpp"
#include "spelling/answer/words.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

// As a key or a type: what is under it was not said to the user by the model.
bool is_aside(std::string_view name) {
  const std::string lower = in_lower_case(name);
  return std::ranges::any_of(std::array{"reason", "think", "thought", "tool", "human"},
                             [&](std::string_view part) { return contains(lower, part); });
}

bool is_message(const Value& value) {
  return value.member("role").exists || value.member("content").exists;
}

bool is_from_model(const Value& message) {
  const Value role = message.member("role");
  return role.present ? equal_ignoring_case(role.text, "assistant")
                      : !is_aside(message.member("type").text);
}

bool is_text_part(const Value& value) {
  const std::string_view type = value.member("type").text;
  return (type == "text" || type == "output_text") && value.member("text").present;
}

// A model may answer in JSON itself, so text counts as messages only if it surely is some.
bool surely_has_messages(const Value& value) {
  const Value first = value.is_list() ? value.item(0) : value;
  return (first.member("role").present && first.member("content").exists) ||
         first.member("choices").item(0).member("message").present;
}

class Transcript {
 public:
  Transcript(ValueReader& values, std::string& storage) : values_(values), storage_(storage) {}

  void add(const Value& value) {
    if (!value.present || value.datum.type == Datum::Type::foreign) return;
    if (value.is_text()) {
      const bool may_be_messages =
          may_hold_json(value.text) && values_.may_open_more() && contains(value.text, "content");
      const Value opened = may_be_messages ? values_.opened(value) : value;
      may_be_messages&& surely_has_messages(opened) ? add(opened) : add_text(value.text);
    } else if (value.is_object()) {
      add_object(value);
    } else if (value.is_list() && !is_grid(value)) {
      add_list(value);
    } else {
      add_spelt(value);
    }
  }

  Reply reply;

 private:
  void add_copy(std::string_view text) {
    if (reply.text.data() != storage_.data() || reply.text.empty()) storage_ = reply.text;
    if (!storage_.empty() && !storage_.ends_with('\n')) storage_ += '\n';
    reply.text = storage_ += text;
  }

  void add_spelt(const Value& value) {
    std::string spelt;
    add_copy(value.spelt(spelt));
  }

  // Most replies are one text, which is not copied.
  void add_text(std::string_view text) {
    if (!reply.text.empty()) return add_copy(text);
    reply.text = text;
  }

  void add_parting_line() {
    if (!reply.text.empty()) add_copy(parting_line);
  }

  // Cells or rows, as against replies.
  [[nodiscard]] bool is_grid(const Value& list, int depth = 0) const {
    const ReadOptions& options = values_.options();
    return list.all_items([&](const auto& each) {
      const Value item(each);
      if (item.is_list()) return depth == 0 ? is_grid(item, 1) : list.size() == 1;
      if (!item.is_text()) return !item.is_object();
      const std::size_t length = count_characters(item.text);
      return trim(item.text).find_first_of("/\n[<") == npos &&
             first_word(item.text, options.alphabet).empty() &&
             (length == list.size() || contains(item.text, ' ') || !is_whole_grid(length, options));
    });
  }

  void add_parts(const Value& parts) {
    parts.all_items([&](const auto& each) {
      const Value part(each);
      const Value text = is_text_part(part) ? part.member("text") : part;
      text.is_text() ? add_text(text.text) : add_parting_line();
      return true;
    });
  }

  void add_message(const Value& message) {
    if (!is_from_model(message)) return;
    const Value content = message.member("content");
    if (content.is_text()) return add_text(content.text);
    content.is_list() && !is_grid(content) ? add_parts(content) : add(content);
  }

  void add_object(const Value& object) {
    if (const Value choices = object.member("choices"); choices.is_list()) {
      reply.is_one_of_several |= choices.size() > 1;
      const Value first = choices.item(0);
      return add(first.member(first.member("message").present ? "message" : "text"));
    }
    if (is_message(object)) return add_message(object);
    if (is_aside(object.member("type").text)) return;
    // Such as {"answer": [[0, 1, ...], ...]}.
    object.for_each_member([&](std::string_view name, const Value& member) {
      if (is_aside(name)) return;
      add_parting_line();
      add(member);
    });
  }

  void add_list(const Value& list) {
    bool has_parts = false;
    bool has_messages = false;
    Value last;
    Value last_from_model;
    list.all_items([&](const auto& each) {
      last = Value(each);
      has_parts |= is_text_part(last);
      has_messages |= is_message(last);
      if (is_message(last) && is_from_model(last)) last_from_model = last;
      return true;
    });
    if (has_parts) return add_parts(list);
    if (has_messages) return add(last_from_model);
    // Arrays of many axes are no replies.
    if (last.is_list() && last.item(0).item(0).is_list()) return add_spelt(list);
    reply.is_one_of_several |= list.size() > 1;
    add(last);
  }

  ValueReader& values_;
  std::string& storage_;
};

}  // namespace

Reply reply_in(const Value& value, ValueReader& values, std::string& storage) {
  Transcript transcript(values, storage);
  transcript.add(value);
  return transcript.reply;
}

}  // namespace gridsieve
