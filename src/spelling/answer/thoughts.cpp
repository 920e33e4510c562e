#include "spelling/answer/thoughts.hpp"

#include "io/text.hpp"
#include "spelling/answer/words.hpp"

namespace gridsieve {
namespace {

struct Thought {
  std::string_view opens;
  std::string_view closes;
};

constexpr std::array<Thought, 10> thoughts{{{"<think>", "</think>"},
                                            {"<thinking>", "</thinking>"},
                                            {"<thought>", "</thought>"},
                                            {"<reasoning>", "</reasoning>"},
                                            {"<seed:think>", "</seed:think>"},
                                            {"[think]", "[/think]"},
                                            {"◁think▷", "◁/think▷"},
                                            {"<|begin_of_thought|>", "<|end_of_thought|>"},
                                            {"<|channel>thought", "<channel|>"},
                                            {"<|channel|>analysis", "<|channel|>final"}}};

// What is left of the last one's marks where special tokens were stripped.
constexpr const Thought* analysis = &thoughts.back();
constexpr Thought bare_analysis{"analysis", "assistantfinal"};

struct Mark {
  std::size_t begin = npos;
  std::size_t end = npos;
  const Thought* thought = nullptr;
  bool closes = false;
};

Mark mark_at(std::string_view reply, std::size_t at) {
  const std::string_view rest = reply.substr(at);
  if (starts_ignoring_case(rest, bare_analysis.closes))
    return {at, at + bare_analysis.closes.size(), analysis, true};
  for (const Thought& thought : thoughts) {
    for (const bool closes : {false, true}) {
      const std::string_view mark = closes ? thought.closes : thought.opens;
      if (starts_ignoring_case(rest, mark)) return {at, at + mark.size(), &thought, closes};
    }
  }
  return {};
}

// It has no branch, so that a block of bytes is looked at in vectors. The "tf" is that of
// "assistantfinal".
constexpr std::size_t bytes_to_see = 10;
std::uint8_t may_start_mark(const char* at) {
  const auto is = [&](int offset, char c) { return static_cast<std::uint8_t>(at[offset] == c); };
  const auto is_letter = [&](int offset, char c) {
    return static_cast<std::uint8_t>(static_cast<char>(at[offset] | ' ') == c);
  };
  return is(0, '<') | is(0, '[') | is(0, '\xE2') | (is_letter(8, 't') & is_letter(9, 'f'));
}

template <std::size_t Bytes>
bool may_have_mark(std::string_view reply, std::size_t at) {
  if (at + Bytes + bytes_to_see > reply.size()) return true;
  std::uint8_t may_have_one = 0;
  for (std::size_t i = 0; i < Bytes; ++i) may_have_one |= may_start_mark(&reply[at + i]);
  return may_have_one != 0;
}

Mark next_mark(std::string_view reply, std::size_t at) {
  constexpr std::size_t block = 16;
  constexpr std::size_t wide_block = 256;
  static constexpr CharacterSet is_first(
      "<[\xE2"
      "aA");
  static constexpr CharacterSet is_second("/|tTrRsScC\x97");
  for (std::size_t wide_end = at; at + 1 < reply.size();) {
    if (at >= wide_end) {
      while (!may_have_mark<wide_block>(reply, at)) at += wide_block;
      wide_end = at + wide_block;
    }
    const bool may_have_one = may_have_mark<block>(reply, at);
    const std::size_t end = std::min(at + block, reply.size() - 1);
    for (; may_have_one && at < end; ++at) {
      if (!is_first(reply[at]) || !is_second(reply[at + 1])) continue;
      if (const Mark mark = mark_at(reply, at); mark.thought != nullptr) return mark;
    }
    at = end;
  }
  return {};
}

bool starts_with_bare_analysis(std::string_view reply) {
  if (!starts_ignoring_case(reply, bare_analysis.opens)) return false;
  reply.remove_prefix(bare_analysis.opens.size());
  return !reply.empty() && (is_digit(reply[0]) || letter_length(reply) > 0);
}

}  // namespace

std::string_view without_thoughts(std::string_view reply, std::size_t from, std::string& storage) {
  storage.clear();
  const Thought* open = starts_with_bare_analysis(reply) ? analysis : nullptr;
  for (Mark mark = next_mark(reply, 0); mark.thought != nullptr;
       mark = next_mark(reply, mark.end)) {
    if (open != nullptr) {
      // Only its own mark ends a thought. It may speak of others.
      if (mark.closes && mark.thought == open) open = nullptr;
    } else if (mark.closes) {
      storage.clear();
    } else {
      open = mark.thought;
      if (mark.begin > from)
        storage.append(reply.substr(from, mark.begin - from)).append(parting_line);
    }
    from = std::max(from, mark.end);
  }
  const std::string_view rest = open != nullptr ? "" : reply.substr(from);
  return storage.empty() ? rest : storage += rest;
}

}  // namespace gridsieve
