// Where the values of JSON and of Python's literals are in a record's bytes, which simdjson does
// not tell. Nothing is verified: the record has been read already.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsieve {

struct LiteralItem {
  std::string_view key;    // with its quotes; empty in a list
  std::string_view value;  // as it is written

  [[nodiscard]] std::string_view whole() const {
    return {key.empty() ? value.data() : key.data(), value.data() + value.size()};
  }
};

inline bool is_quoted(std::string_view value) {
  return value.size() > 1 && (value[0] == '"' || value[0] == '\'');
}

// Of a list, a tuple, an object, or a call such as array(...). Any other value has none.
std::vector<LiteralItem> items_of_literal(std::string_view value);

// A part of a record without its quotes and escapes. It knows where each of its bytes came from.
class Unquoted {
 public:
  enum class Quoting : std::uint8_t { none, backslashes, doubled };

  explicit Unquoted(std::string_view record) : text_(record) {}
  // `quoted` is in the text of `outer`, which must outlive this.
  Unquoted(const Unquoted& outer, std::string_view quoted, Quoting quoting);
  Unquoted(const Unquoted&) = delete;
  Unquoted& operator=(const Unquoted&) = delete;

  [[nodiscard]] std::string_view text() const { return text_; }
  // The record's bytes for a piece of the text.
  [[nodiscard]] std::string_view source_of(std::string_view piece) const;
  // New text, as it would be written in this part of the record.
  [[nodiscard]] std::string requoted(std::string_view text) const;

 private:
  const Unquoted* outer_ = nullptr;
  Quoting quoting_ = Quoting::none;
  char quote_ = '"';
  std::string_view text_;
  std::string decoded_;
  std::vector<const char*> sources_;  // in the outer text; empty if there is no escape
};

}  // namespace gridsieve
