// The keys that a scan of an object must not pass over. Kernels use this too, so it is plain data.
#pragma once

#include <cstdint>
#include <cstring>

namespace gridsieve {

// A table of tags, which keep a key's length and its first bytes without their letter case. So it
// may take another key for a name, but it misses none.
struct KeyNames {
  static constexpr unsigned slots = 256;
  enum Is : std::uint8_t { named = 1, rule = 2 };

  std::uint64_t tags[slots];  // 0 in a free slot
  std::uint8_t sorts[slots];  // what each Is
  int rule_lengths[2];
  bool has_odd_name;  // one that any escape may be part of
};

// In a namespace without a name, so that no build lends its copy to another.
namespace {

// It reads eight bytes.
inline std::uint64_t tag_of_key(const char* key, std::size_t length) {
  std::uint64_t word = 0;
  std::memcpy(&word, key, sizeof(word));
  word |= 0x2020202020202020;
  return (word & (length < 8 ? (std::uint64_t{1} << 8 * length) - 1 : ~std::uint64_t{0})) + length +
         1;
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
