#pragma once

#include <map>
#include "read/formats/fast/hole_reader.hpp"
#include "read/formats/table/other_fields.hpp"
#include "read/formats/values/field_names.hpp"
#include "read/replies/answer.hpp"
#include "read/replies/reply.hpp"

namespace gridsieve {

// Reads for the fast path the few fields that it cannot pass at a glance. It decodes just that
// field, and asks the general reader's own functions.
class FieldHoles final : public HoleReader {
 public:
  explicit FieldHoles(const ReadOptions& options);

  bool passes_over(const HoleText& hole, FastParser& record) override;
  void set_up(Watch& watch) override;
  Meets meets(const HoleText& value, unsigned condition) override;
  std::optional<Id> id_in(const HoleText& value) override;
  bool read_reply(const HoleText& reply, ParsedRecord& parsed, Records& records) override;

  // The keys that have a say in how a record is read, or with Doubt::nothing in whether it is
  // skipped. Null if they are too many.
  const KeyNames* names_for(Doubt doubt);
  // Whether the line is one object or list that the walk can scan.
  bool can_scan(std::string_view line);

 private:
  struct Answered {
    std::array<std::uint64_t, 4> key{};
    Meets meets = Meets::unknown;
  };

  // These, and `passes_over` and `set_up`, are in field_doubts.cpp.
  bool passes(const HoleText& hole, FastParser& record, bool is_in_text);
  bool may_be_part_of_signs(const HoleText& list, Size size);
  bool passes_text(const HoleText& hole, FastParser& record, bool is_in_text);
  // Nothing unless the text is JSON that the walk can scan.
  std::optional<bool> passes_json(std::string_view text, Doubt doubt, FastParser& record);
  std::optional<bool> passes_known_grid(const HoleText& hole, FastParser& record) const;
  bool passes_search(const HoleText& hole, const Value& value, FastParser& record);

  std::string_view text_of(const HoleText& hole, Buffer& storage, std::size_t enough = npos) const;
  std::optional<Value> value_of(const HoleText& hole);
  Meets weigh(const HoleText& value, unsigned condition);

  const ReadOptions& options_;
  const PatternKernels& kernels_;
  BoardBuilder builder_{options_};
  ValueReader values_{builder_};
  FieldSearch search_{values_};
  SignReader signs_;
  ReplyReader replies_{options_};
  simdjson::dom::parser parser_;
  std::map<bool, std::optional<KeyNames>> names_;  // by whether they are for skipped records
  std::map<Doubt, Watch> watches_;                 // for JSON within text
  std::vector<Answered> answered_;                 // recent values of conditions
  Buffer text_, inner_json_, inner_doubts_;
  std::string id_;
};

}  // namespace gridsieve
