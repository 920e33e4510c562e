#include "read/formats/edit/literals.hpp"

#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

constexpr CharacterSet opens_literal("[({");
constexpr CharacterSet closes_literal("])}");
constexpr CharacterSet ends_literal_word(",:[](){}\"' \t\r\n");

// Of the value that starts the text.
std::size_t length_of_literal(std::string_view text) {
  if (is_quoted(text)) return std::min(end_of_string(text, 0) + 1, text.size());
  std::size_t at = std::ranges::find_if(text, ends_literal_word) - text.begin();
  if (at > 0 && !text.substr(at).starts_with('(')) return at;
  for (int depth = 0; at < text.size(); ++at) {
    if (is_quoted(text.substr(at))) {
      at = end_of_string(text, at);
    } else {
      depth += int{opens_literal(text[at])} - int{closes_literal(text[at])};
      if (depth <= 0) return at + 1;
    }
  }
  return text.size();
}

}  // namespace

std::vector<LiteralItem> items_of_literal(std::string_view value) {
  std::vector<LiteralItem> items;
  const std::size_t open = value.find_first_of("[({");
  if (is_quoted(value) || open == npos) return items;
  const auto skip_spaces = [&] {
    while (!value.empty() && (is_space(value[0]) || value[0] == ',')) value.remove_prefix(1);
  };
  const auto take_value = [&] {
    const std::string_view taken = value.substr(0, length_of_literal(value));
    value.remove_prefix(taken.size());
    skip_spaces();
    return taken;
  };
  value.remove_prefix(open + 1);
  for (skip_spaces(); !value.empty() && !closes_literal(value[0]);) {
    LiteralItem& item = items.emplace_back(LiteralItem{{}, take_value()});
    if (!take_start(value, ":")) continue;
    skip_spaces();
    item = {item.value, take_value()};
  }
  return items;
}

Unquoted::Unquoted(const Unquoted& outer, std::string_view quoted, Quoting quoting)
    : outer_(&outer), quoting_(quoting), text_(quoted) {
  if (quoting == Quoting::none) return;
  quote_ = quoted[0];
  text_ = quoted.substr(1, quoted.size() - 2);
  const char escape = quoting == Quoting::doubled ? '"' : '\\';
  if (!contains(text_, escape)) return;
  for (std::string_view rest = text_; !rest.empty();) {
    const char* source = rest.data();
    if (rest[0] == '\\' && escape == '\\' && !rest.starts_with("\\'")) {
      std::array<char, 4> bytes{};
      decoded_.append(bytes.data(), decode_escape(rest, bytes.data()));
    } else {
      rest.remove_prefix(rest[0] == escape && rest.size() > 1 ? 1 : 0);
      decoded_ += rest[0];
      rest.remove_prefix(1);
    }
    sources_.resize(decoded_.size(), source);
  }
  sources_.push_back(text_.data() + text_.size());
  text_ = decoded_;
}

std::string_view Unquoted::source_of(std::string_view piece) const {
  if (!sources_.empty()) {
    const auto begin = static_cast<std::size_t>(piece.data() - text_.data());
    piece = {sources_[begin], sources_[begin + piece.size()]};
  }
  return outer_ != nullptr ? outer_->source_of(piece) : piece;
}

std::string Unquoted::requoted(std::string_view text) const {
  std::string spelt;
  for (const char c : text) {
    if (quoting_ == Quoting::backslashes && contains("\n\r\t", c)) {
      spelt += c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t";
      continue;
    }
    if (quoting_ == Quoting::backslashes && (c == quote_ || c == '\\')) spelt += '\\';
    spelt.append(quoting_ == Quoting::doubled && c == quote_ ? 2 : 1, c);
  }
  return outer_ != nullptr ? outer_->requoted(spelt) : spelt;
}

}  // namespace gridsieve
