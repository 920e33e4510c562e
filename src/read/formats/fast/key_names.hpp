// The keys that a scan of an object must not pass over. Kernels use this too, so it is plain data.
#pragma once

#include <cstdint>
#include <cstring>

namespace gridsieve {

// A table of tags, which keep a key's length and its first bytes, without their letter case and
// without dashes, underscores and spaces. So it may take another key for a name, but it misses
// none.
struct KeyNames {
  static constexpr unsigned slots = 256;
  enum Is : std::uint8_t { named = 1, rule = 2 };

  std::uint64_t tags[slots];  // 0 in a free slot
  std::uint8_t sorts[slots];  // what each Is
  bool may_start[256];        // most keys are ruled out by their first byte
  int rule_lengths[2];
  bool has_odd_name;  // one that any escape may be part of
};

// In a namespace without a name, so that no build lends its copy to another.
namespace {

inline std::uint64_t tag_of_key(const char* key, std::size_t length) {
  std::uint64_t tag = 0;
  unsigned kept = 0;
  for (const char* at = key; at != key + length; ++at) {
    if (*at == '_' || *at == '-' || *at == ' ') continue;
    if (kept < 8) tag = tag << 8 | static_cast<std::uint8_t>(*at | 0x20);
    ++kept;
  }
  return tag + kept + 1;
}

// Where the tag is, or would go.
inline unsigned slot_of_tag(const KeyNames& names, std::uint64_t tag) {
  auto slot = static_cast<unsigned>(tag * 0x9E3779B97F4A7C15 >> 56);
  while (names.tags[slot] != 0 && names.tags[slot] != tag) slot = (slot + 1) % KeyNames::slots;
  return slot;
}

// Such as \u0061, which writers seldom use.
inline bool is_escaped_ascii(const char* at) {
  return std::memcmp(at, "\\u00", 4) == 0 && at[4] >= '2' && at[4] < '8';
}

// What it may be, as bits.
inline unsigned sort_of_key(const KeyNames& names, const char* key, std::size_t length) {
  if (length > 0 && !names.may_start[static_cast<std::uint8_t>(*key)]) return 0;
  return names.sorts[slot_of_tag(names, tag_of_key(key, length))];
}

// The same for a key as JSON writes it.
inline unsigned sort_of_key(const KeyNames& names, const char* key, const char* end,
                            bool may_have_escapes) {
  bool has_escapes = false;
  for (const char* at = key; may_have_escapes && at != end; ++at) {
    if (is_escaped_ascii(at)) return KeyNames::named | KeyNames::rule;
    has_escapes |= *at == '\\';
  }
  if (has_escapes) return names.has_odd_name ? KeyNames::named : 0;
  return sort_of_key(names, key, end - key);
}

}  // namespace
}  // namespace gridsieve
