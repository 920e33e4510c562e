#pragma once

#include <atomic>

namespace gridsieve {

// oneTBB orders its tasks in code that ThreadSanitizer cannot see. A Turn states that order: what
// was done in an earlier turn with the same baton happened before this one.
class Turn {
 public:
  using Baton = std::atomic<unsigned>;
  explicit Turn(Baton& baton) : baton_(baton) { baton_.fetch_add(1, std::memory_order_acquire); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { baton_.fetch_add(1, std::memory_order_release); }

 private:
  Baton& baton_;
};

}  // namespace gridsieve
