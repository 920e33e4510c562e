#pragma once

#include <atomic>

namespace gridsieve {

// oneTBB orders its tasks in code that ThreadSanitizer cannot see. This states that order: what was
// done in an earlier section with the same counter happened before this one.
class OrderedSection {
 public:
  using Counter = std::atomic<unsigned>;

  explicit OrderedSection(Counter& counter) : counter_(counter) {
    counter_.fetch_add(1, std::memory_order_acquire);
  }
  OrderedSection(const OrderedSection&) = delete;
  OrderedSection& operator=(const OrderedSection&) = delete;
  ~OrderedSection() { counter_.fetch_add(1, std::memory_order_release); }

 private:
  Counter& counter_;
};

}  // namespace gridsieve
