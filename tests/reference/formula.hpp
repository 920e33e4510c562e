// What the encodings for CaDiCaL share.
#pragma once

#include <cadical.hpp>
#include <chrono>
#include <span>
#include <vector>

namespace reference {

using Literals = std::vector<int>;

class Formula {
 protected:
  static constexpr int satisfiable = 10;

  Formula() { solver_.set("quiet", 1); }

  // A literal of 0 is left out.
  void add(std::span<const int> clause) {
    for (const int literal : clause) {
      if (literal != 0) solver_.add(literal);
    }
    solver_.add(0);
  }
  void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.end())); }

  // Element k of the result is true exactly if more than k of the inputs are.
  Literals totalize(std::span<const int> inputs) {
    if (inputs.size() == 1) return {inputs[0]};
    const Literals left = totalize(inputs.first(inputs.size() / 2));
    const Literals right = totalize(inputs.subspan(inputs.size() / 2));
    Literals sum(inputs.size());
    for (int& output : sum) output = ++variables_;
    for (std::size_t a = 0; a <= left.size(); ++a) {
      for (std::size_t b = 0; b <= right.size(); ++b) {
        if (a + b > 0) add({a > 0 ? -left[a - 1] : 0, b > 0 ? -right[b - 1] : 0, sum[a + b - 1]});
        if (a + b < sum.size())
          add({a < left.size() ? left[a] : 0, b < right.size() ? right[b] : 0, -sum[a + b]});
      }
    }
    return sum;
  }

  CaDiCaL::Solver solver_;
  int variables_ = 0;
};

template <class Count>
int timed(double* seconds, Count count) {
  const auto start = std::chrono::steady_clock::now();
  const int found = count();
  if (seconds != nullptr)
    *seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return found;
}

}  // namespace reference
