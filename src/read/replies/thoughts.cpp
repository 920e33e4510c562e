#include "read/replies/thoughts.hpp"

#include <set>

#include <utility>
#include "read/replies/aside_marks.hpp"
#include "read/replies/words.hpp"

namespace gridsieve {
namespace {

// What is left of a channel's token where special tokens were stripped.
bool starts_with_bare_analysis(std::string_view reply) {
  constexpr std::string_view word = "analysis";
  if (!starts_ignoring_case(reply, word)) return false;
  reply.remove_prefix(word.size());
  return !reply.empty() && (is_digit(reply[0]) || letter_length(reply) > 0);
}

// What follows a mark decides what some marks are. It is found out once, and only if it is asked.
class Outlook {
 public:
  explicit Outlook(std::string_view reply) : reply_(reply) {}

  bool is_ever_closed(const std::string& name) { return look().closed_.contains(name); }
  bool has_model_behind(std::size_t at) { return look().last_model_ > at; }

 private:
  const Outlook& look() {
    if (std::exchange(has_looked_, true)) return *this;
    for (AsideMark mark = next_aside_mark(reply_, 0, true); mark.of != AsideMark::Of::nothing;
         mark = next_aside_mark(reply_, mark.end, true)) {
      if (mark.closes && mark.of >= AsideMark::Of::turn) last_model_ = mark.end;
      if (mark.closes) closed_.insert(std::move(mark.name));
    }
    return *this;
  }

  std::string_view reply_;
  bool has_looked_ = false;
  std::set<std::string> closed_;
  std::size_t last_model_ = 0;
};

}  // namespace

Spoken without_thoughts(std::string_view reply, std::size_t from, std::string& storage) {
  using Of = AsideMark::Of;
  storage.clear();
  Spoken spoken;
  Outlook outlook(reply);
  AsideMark open;
  if (starts_with_bare_analysis(reply)) open = {Of::thought, false, std::string(channel_mark)};
  for (AsideMark mark = next_aside_mark(reply, 0); mark.of != Of::nothing;
       mark = open.of == Of::nothing ? next_aside_mark(reply, mark.end)
                                     : next_mark_like(open, reply, mark.end)) {
    const bool is_turn = mark.of >= Of::turn;
    // Then "User:" was said in a thought that the prompt had opened.
    if (open.of == Of::plain_turn && mark.of == Of::thought && mark.closes &&
        !outlook.has_model_behind(mark.end))
      open = {};
    if (open.of != Of::nothing) {
      // Only its own mark ends a thought. It may speak of others.
      if (!mark.closes || mark.name != open.name || is_turn != (open.of >= Of::turn)) continue;
      open = {};
    } else if (mark.closes && !is_turn) {
      storage.clear();
      spoken = {};
    } else if (mark.may_be_heading && !outlook.is_ever_closed(mark.name)) {
      continue;
    } else {
      if (mark.begin > from)
        storage.append(reply.substr(from, mark.begin - from)).append(parting_line);
      if (!mark.closes) open = mark;
    }
    if (mark.closes && mark.of == Of::thought)
      spoken.after_thought = std::min(spoken.after_thought, storage.size());
    from = std::max(from, mark.end);
  }
  const std::string_view rest = open.of != Of::nothing ? "" : reply.substr(from);
  spoken.text = storage.empty() ? rest : storage += rest;
  return spoken;
}

}  // namespace gridsieve
