// What a format tells the fast path about a record that the general reader has read.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "read/formats/fast/hole.hpp"
#include "read/records/sightings.hpp"

namespace gridsieve {

// What holds for every record with one outline.
struct OutlineFacts {
  std::uint32_t titles = 0;
  std::uint32_t gap = 0;  // the bytes of the blank lines behind it
  // A record with nothing behind it to end it is taken only if the next starts with a sure title or
  // a header.
  bool ends_itself = true;
  bool ends_previous = false;
  std::string fields;          // for the summary
  std::string empty_solution;  // the field's name
  bool has_unapplied_rules = false;
  bool lacks_a_condition = false;  // the field of one
  friend bool operator==(const OutlineFacts&, const OutlineFacts&) = default;
};

// A record's text, as holes with fixed text between them. They are added in order.
struct Outline {
  struct Piece {
    std::string_view text;  // of the hole
    HoleRule rule;
    // Two records that have come to the same state go on alike, however they came there. If this is
    // empty, the way itself is the state.
    std::string state;
    // Grids with the same place are spelt alike, wherever they stand. Likewise.
    std::string place;
  };

  void add(std::string_view hole_text, HoleRule rule) { pieces.push_back({hole_text, rule}); }

  std::string_view text;
  std::vector<Piece> pieces;
  OutlineFacts facts;
  bool has_fields = false;
  // The start of each of an object's few other members, such as `"id": `, and what parts them.
  // Wherever the outline has a hole for members, these are tried first, which is quicker.
  std::vector<std::string_view> usual_keys;
  std::string_view comma;
};

}  // namespace gridsieve
