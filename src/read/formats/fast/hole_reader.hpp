// What the fast path asks a format about the text in its holes.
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
