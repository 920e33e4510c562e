// Errors that have one cause get one message and a count.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridsieve {

// A message without its numbers and what it quotes.
std::string cause_of(std::string_view message);

class Causes {
 public:
  struct Cause {
    std::string key;
    std::string message;              // of the first, with its place
    std::vector<std::string> places;  // of the first few
    std::uint64_t count = 0;

    [[nodiscard]] bool wants_places() const { return places.size() <= further_places; }
  };

  // With a count of 0 if it is new. It lasts until the next call.
  Cause& find(const std::string& key);
  // Returns whether the cause is new, and so is to be told. Past some number of causes, none is.
  bool add(const Cause& cause);
  // For one error.
  bool add(std::string_view message, const std::string& place) {
    return add({.key = cause_of(message), .places = {place}, .count = 1});
  }

  [[nodiscard]] const std::vector<Cause>& list() const { return causes_; }
  // A sentence for each cause with errors that were not told. `item` is what has them.
  [[nodiscard]] std::vector<std::string> counts(std::string_view item) const;

 private:
  static constexpr std::size_t further_places = 3;

  std::vector<Cause> causes_;
  std::map<std::string, std::size_t> places_in_list_;
  std::uint64_t others_ = 0;
};

}  // namespace gridsieve
