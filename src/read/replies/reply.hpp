// The answer in a field's value, which may be a message, a conversation or an API's response.
#pragma once

#include "read/formats/values/field_values.hpp"
#include "read/replies/answer.hpp"

namespace gridsieve {

class ReplyReader {
 public:
  explicit ReplyReader(const ReadOptions& options) : options_(options) {}

  // Makes the record a pair, as AnswerReader does. False if it is in doubt which text is the reply.
  bool read(const Value& value, ParsedRecord& parsed);

  // These two are about the last call.
  [[nodiscard]] const std::string& doubt() const { return doubt_; }
  [[nodiscard]] bool lacked_an_origin() const { return answers_.lacked_an_origin(); }

 private:
  const ReadOptions& options_;
  BoardBuilder builder_{options_};
  ValueReader values_{builder_};
  AnswerReader answers_{options_};
  std::string storage_, doubt_;
};

}  // namespace gridsieve
