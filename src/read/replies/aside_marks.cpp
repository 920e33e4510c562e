#include "read/replies/aside_marks.hpp"

#include <array>

namespace gridsieve {
namespace {

using MarkOf = AsideMark::Of;

struct AsideTag {
  std::string letters;  // of its name, in lower case
  bool has_slash = false;
  bool has_bar = false;  // as special tokens have
  std::size_t length = 0;
};

// Such as <name>, </name>, <|name|>, <name key="value">, [name] or ◁name▷.
std::optional<AsideTag> tag_at_start(std::string_view text) {
  constexpr std::size_t longest_name = 64;
  static constexpr CharacterSet ends_name("<>[]() \t\r\n,=\"");
  std::string_view rest = text;
  const std::string_view closer = take_start(rest, "<")   ? ">"
                                  : take_start(rest, "[") ? "]"
                                  : take_start(rest, "◁") ? "▷"
                                                          : "";
  if (closer.empty()) return std::nullopt;
  std::string_view name = rest.substr(0, longest_name);
  name = {name.begin(), std::ranges::find_if(name, ends_name)};
  if (closer.size() > 1) name = name.substr(0, name.find(closer));
  rest.remove_prefix(name.size());
  if (closer == ">" && rest.starts_with(' ')) {
    const std::string_view attributes = rest.substr(0, rest.find_first_of("<>"));
    const bool are_attributes = contains(attributes, '=') || trim(attributes).empty();
    if (!are_attributes || attributes.ends_with('/')) return std::nullopt;
    rest.remove_prefix(attributes.size());
  }
  if (name.ends_with('/') || !take_start(rest, closer)) return std::nullopt;
  AsideTag tag{.has_slash = contains(name.substr(0, 2), '/'),
               .has_bar = contains(name, '|') || contains(name, "｜"),
               .length = text.size() - rest.size()};
  for (const char c : name) {
    if (is_letter(c)) tag.letters += to_lower(c);
  }
  return tag;
}

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

// Takes such a word off either end of a name.
bool take_word_of_name(std::string_view& name, std::string_view word) {
  if (take_start(name, word)) {
    take_start(name, "of");
    return true;
  }
  const bool is_last = name.ends_with(word);
  if (is_last) name.remove_suffix(word.size());
  return is_last;
}

// A token that is followed by the name of a channel or of a speaker.
AsideMark mark_of_header(const AsideTag& tag, std::string_view text) {
  const std::string_view rest = text.substr(tag.length);
  const auto starts = [&](std::string_view word) { return starts_ignoring_case(rest, word); };
  if (tag.letters == channel_mark && tag.has_bar) {
    const bool is_final = starts("final");
    const bool closes = is_final || text[1] != '|';
    return {MarkOf::thought, closes, std::string(channel_mark),
            false,           0,      tag.length + (is_final ? 5 : 0)};
  }
  const bool is_start = tag.has_bar
                            ? is_one_of(tag.letters, {"imstart", "start", "startheaderid",
                                                      "headerstart", "startofrole", "turn"}) &&
                                  text[1] == '|'
                            : tag.letters == "startofturn";
  if (!is_start || rest.empty() || !is_letter(rest[0])) return {};

  const std::string_view role(rest.begin(), std::ranges::find_if_not(rest, is_letter));

  return {
      MarkOf::turn, is_the_model(role) || starts("answer"), {}, false, 0, tag.length + role.size()};
}

AsideMark mark_of_tag(std::string_view text) {
  const std::optional<AsideTag> tag = tag_at_start(text);
  if (!tag) return {};
  std::string_view name = tag->letters;
  if (name.ends_with("token")) name.remove_suffix(5);
  if (tag->has_bar &&
      (is_the_model(name) || is_one_of(name, {"chatbot", "user", "system", "observation"})))
    return {MarkOf::turn, is_the_model(name) || name == "chatbot", {}, false, 0, tag->length};
  const MarkOf of = has_any_of(name, {"think", "thought", "reason"})           ? MarkOf::thought
                    : has_any_of(name, {"tool", "function"}) || name == "inst" ? MarkOf::tool
                                                                               : MarkOf::nothing;
  if (of == MarkOf::nothing) return mark_of_header(*tag, text);
  const bool is_end = take_word_of_name(name, "end");
  const bool is_start =
      !is_end && (take_word_of_name(name, "start") || take_word_of_name(name, "begin"));
  const bool may_be_heading = text[0] == '[' && !is_start && name != "think" && name != "toolcalls";
  return {of,         tag->has_slash || is_end, text[0] + std::string(name), may_be_heading, 0,
          tag->length};
}

// Where special tokens were stripped, a speaker's name is a line, or starts one with a colon.
AsideMark mark_of_line(std::string_view line) {
  const std::string_view role(line.begin(),
                              std::ranges::find_if_not(line.substr(0, 10), is_letter));
  const std::string_view after = line.substr(role.size());
  const bool is_header =
      !role.empty() && (is_lower(role[0]) ? after.starts_with('\n') : after.starts_with(':'));
  const bool is_other = is_one_of(role, {"user", "User", "human", "Human"});
  if (!is_header || !(is_other || is_the_model(role))) return {};
  return {MarkOf::plain_turn, !is_other, {}, false, 0, role.size() + 1};
}

AsideMark mark_at(std::string_view reply, std::size_t at) {
  constexpr std::string_view bare_final = "assistantfinal";
  const std::string_view rest = reply.substr(at);
  AsideMark mark =
      starts_ignoring_case(rest, bare_final)
          ? AsideMark{MarkOf::thought, true, std::string(channel_mark), false, 0, bare_final.size()}
      : is_letter(rest[0]) ? mark_of_line(at == 0 || reply[at - 1] == '\n' ? rest : "")
                           : mark_of_tag(rest);
  mark.begin += at;
  mark.end += at;
  return mark;
}

// It has no branch, so that a block of bytes is looked at in vectors. The "tf" is that of
// "assistantfinal", and the others are those of "user" and "human".
constexpr std::size_t bytes_to_see = 10;
std::uint8_t may_start_mark(const char* at) {
  const auto is = [&](int offset, char c) { return static_cast<std::uint8_t>(at[offset] == c); };
  const auto is_letter = [&](int offset, char c) {
    return static_cast<std::uint8_t>(static_cast<char>(at[offset] | ' ') == c);
  };
  return is(0, '<') | is(0, '[') | is(0, '\xE2') | (is_letter(8, 't') & is_letter(9, 'f')) |
         (is(-1, '\n') & (is(1, 's') | is(1, 'u')));
}

template <std::size_t Bytes>
bool may_have_mark(std::string_view reply, std::size_t at) {
  if (at == 0 || at + Bytes + bytes_to_see > reply.size()) return true;
  std::uint8_t may_have_one = 0;
  for (std::size_t i = 0; i < Bytes; ++i) may_have_one |= may_start_mark(&reply[at + i]);
  return may_have_one != 0;
}

bool may_be_mark(std::string_view reply, std::size_t at) {
  static constexpr CharacterSet is_first(
      "<[\xE2"
      "aAuUhHmMgG");
  const char first = reply[at];
  const char second = reply[at + 1];
  if (!is_first(first)) return false;
  if (!is_letter(first))
    return first == '\xE2' ? second == '\x97' : is_letter(second) || contains("/|\xEF", second);
  return at == 0 || reply[at - 1] == '\n' || (to_lower(first) == 'a' && to_lower(second) == 's');
}

}  // namespace

bool is_the_model(std::string_view role) {
  constexpr std::array<std::string_view, 4> roles{"assistant", "model", "gpt", "ai"};
  return is_any_name(role, roles);
}

AsideMark next_mark_like(const AsideMark& open, std::string_view reply, std::size_t at) {
  if (open.of >= MarkOf::turn || open.name == channel_mark)
    return next_aside_mark(reply, at, open.of == MarkOf::plain_turn);
  // The name of a tag starts with its bracket.
  for (; (at = reply.find(open.name[0], at)) != npos; ++at) {
    if (AsideMark mark = mark_at(reply, at); mark.of != MarkOf::nothing) return mark;
  }
  return {};
}

AsideMark next_aside_mark(std::string_view reply, std::size_t at, bool seeks_plain_model) {
  constexpr std::size_t block = 16;
  constexpr std::size_t wide_block = 256;
  for (std::size_t wide_end = at + block; at + 1 < reply.size();) {
    if (at >= wide_end && !seeks_plain_model) {
      while (!may_have_mark<wide_block>(reply, at)) at += wide_block;
      wide_end = at + wide_block;
    }
    const bool may_have_one = seeks_plain_model || may_have_mark<block>(reply, at);
    const std::size_t end = std::min(at + block, reply.size() - 1);
    for (; may_have_one && at < end; ++at) {
      if (!may_be_mark(reply, at)) continue;
      AsideMark mark = mark_at(reply, at);
      const bool is_plain_model = mark.of == MarkOf::plain_turn && mark.closes;
      if (mark.of != MarkOf::nothing && (seeks_plain_model || !is_plain_model)) return mark;
    }
    at = end;
  }
  return {};
}

}  // namespace gridsieve
