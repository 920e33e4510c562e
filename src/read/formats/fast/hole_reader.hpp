// What the fast path asks a format about the text in its holes.
//
// A string or a list that could be another grid, or signs, is a doubt. Most strings are ruled out
// by their length and first byte, in a table that is derived from `might_be_grid`, and most lists
// by their first item. The others come here once the record's size is known. The format decodes
// that one field and asks the general reader's own `FieldSearch`. Only if that finds something does
// the general reader take the record. Where that is only a warning, the chunk is not searched for
// the same thing again. A third grid gets a layout of its own.
#pragma once

#include <span>
#include "read/formats/fast/graph.hpp"
#include "read/records/records.hpp"

namespace gridsieve {

class FastParser;

inline std::string_view view_of(const HoleText& hole) { return {hole.begin, hole.end}; }

class HoleReader {
 public:
  // Whether the general reader would pass over the text, with nothing to add to the chunk's
  // sightings. `record` tells of the record that it is in. If unsure, false.
  virtual bool passes_over(const HoleText& hole, FastParser& record) = 0;
  // Until this is done, all text is in doubt.
  virtual void set_up(Watch& /*watch*/) {}

  // These are for formats with fields.
  virtual Meets meets(const HoleText& /*value*/, unsigned /*condition*/) { return Meets::unknown; }
  virtual std::optional<Id> id_in(const HoleText& /*value*/) { return std::nullopt; }
  // Makes the record a pair. Like the two above, it may leave the field to the general reader.
  virtual bool read_reply(const HoleText& /*reply*/, ParsedRecord& /*parsed*/,
                          Records& /*records*/) {
    return false;
  }

 protected:
  ~HoleReader() = default;
};

}  // namespace gridsieve
