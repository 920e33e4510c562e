// The fast path's kernels ask this too, so it uses nothing of the standard library.
#pragma once

namespace gridsieve {

// In a namespace without a name, so that no build lends its copy to another.
namespace {

// Whether three bytes may start a game ID, such as 6x6u:. An escape may stand for the x.
inline bool may_start_game_id(const char* text) {
  const auto may_be_times = [](char c) { return int{c == 'x'} | int{c == '\\'}; };
  return (int{text[0] >= '0' && text[0] <= '9'} &
          (may_be_times(text[1]) | may_be_times(text[2]))) != 0;
}

}  // namespace
}  // namespace gridsieve
