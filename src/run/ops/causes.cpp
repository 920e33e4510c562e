#include "run/ops/causes.hpp"

#include <fmt/ranges.h>
#include "run/ops/observer.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

std::string cause_of(std::string_view message) {
  std::string cause;
  for (std::size_t at = 0; at < message.size(); ++at) {
    // An apostrophe within a word opens nothing.
    if (message[at] == '\'' && (at == 0 || message[at - 1] == ' ')) {
      at = std::min(message.find('\'', at + 2), message.size());
    } else if (!is_digit(message[at])) {
      cause += message[at];
    }
  }
  return cause;
}

Causes::Cause& Causes::find(const std::string& key) {
  const auto [place, is_new] = places_in_list_.try_emplace(key, causes_.size());
  return is_new ? causes_.emplace_back(Cause{key}) : causes_[place->second];
}

bool Causes::add(const Cause& cause) {
  if (causes_.size() == most_findings && !places_in_list_.contains(cause.key)) {
    others_ += cause.count;
    return false;
  }
  Cause& known = find(cause.key);
  for (const std::string& place : cause.places) {
    if (known.wants_places()) known.places.push_back(place);
  }
  return (known.count += cause.count) == cause.count;
}

std::vector<std::string> Causes::counts(std::string_view item) const {
  std::vector<std::string> sentences;
  const std::string more = fmt::format("more {}", item);
  for (const Cause& cause : causes_) {
    if (cause.count == 1) continue;
    sentences.push_back(fmt::format("{} like {}: {}{}", counted(cause.count - 1, more),
                                    cause.places[0],
                                    fmt::join(cause.places.begin() + 1, cause.places.end(), ", "),
                                    cause.count > cause.places.size() ? " and others." : "."));
  }
  if (others_ > 0) sentences.push_back(counted(others_, more) + ", for other reasons.");
  return sentences;
}

}  // namespace gridsieve
