#pragma once

#include <any>
#include <map>
#include <optional>
#include <string_view>
#include <typeindex>
#include <vector>

#include "read/spelling/board_builder.hpp"
#include "system/io/lookahead.hpp"

namespace gridsieve {

// The first lines of an input, read only as far as detection asks.
class Sample {
 public:
  Sample(Lookahead& input, const ReadOptions& read_options)
      : stream(input), options(read_options), builder(read_options) {}

  // A line's content, or nothing past the end of the input or of the lookahead.
  std::optional<std::string_view> line(std::size_t index);

  // The first line from `index` on that is not blank or a comment. It may not exist.
  std::size_t next_filled(std::size_t index);

  // Whether a line is a title, given the lines beside it.
  bool is_title(std::size_t index);

  bool starts_drawing(std::size_t index);
  // A list of givens, or a grid with signs.
  bool starts_other_block(std::size_t index);

  // Lines `first` to `end`, which have been read, with their ends.
  [[nodiscard]] std::string_view text(std::size_t first, std::size_t end) const {
    return stream.seen().substr(starts_[first], starts_[end] - starts_[first]);
  }

  // Whether a line that has been read runs on past the lookahead.
  [[nodiscard]] bool is_cut_short(std::size_t index) const {
    return cut_short_ && index + 2 == starts_.size();
  }

  // What a format has worked out about these lines, so that it need not do so for each line below.
  template <class Notes>
  Notes& notes() {
    std::any& kept = notes_[typeid(Notes)];
    return kept.has_value() ? std::any_cast<Notes&>(kept) : kept.emplace<Notes>();
  }

  Lookahead& stream;
  const ReadOptions& options;
  BoardBuilder builder;
  Board board;
  // Set once no clean record has been found: now the shape of a record is enough.
  bool lenient = false;

 private:
  std::vector<std::size_t> starts_{0};
  bool cut_short_ = false;
  std::map<std::type_index, std::any> notes_;
};

}  // namespace gridsieve
