// Keeps a serial stage short: it hands work such as compressing to idle threads, and takes the
// results back in order.
#pragma once

#include <atomic>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include "system/parallel/team.hpp"

namespace gridsieve {

// Work that a serial stage hands to idle threads, and whose results it takes back in order. What no
// other thread has begun when its result is wanted, the taker does itself.
template <class Result>
class InOrder {
 public:
  InOrder() = default;
  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;
  ~InOrder() {
    for (const auto& task : tasks_) {
      if (!task->claim()) task->done.wait(false);
    }
  }

  [[nodiscard]] bool empty() const { return tasks_.empty(); }
  // Whether there is enough here to keep the current team busy.
  [[nodiscard]] bool is_full() const {
    const Team* team = Team::current();
    return std::ssize(tasks_) >= (team == nullptr || team->size() == 1 ? 1 : team->size() + 4);
  }
  [[nodiscard]] std::size_t size() const { return tasks_.size(); }
  [[nodiscard]] bool first_is_done() const { return !tasks_.empty() && tasks_.front()->done; }

  void add(std::function<Result()> work) {
    const auto task = tasks_.emplace_back(std::make_shared<Task>(std::move(work)));
    if (Team* team = Team::current()) team->offer([task] { task->try_to_run(); });
  }

  // The result of the oldest work, or its exception.
  Result take() {
    const std::shared_ptr<Task> first = tasks_.front();
    for (auto next = tasks_.begin(); next != tasks_.end() && !first->done; ++next)
      (*next)->try_to_run();
    first->done.wait(false);
    tasks_.pop_front();
    if (first->error) std::rethrow_exception(first->error);
    return std::move(*first->result);
  }

 private:
  struct Task {
    explicit Task(std::function<Result()> its_work) : work(std::move(its_work)) {}

    bool claim() { return !claimed.exchange(true); }
    void try_to_run() {
      if (!claim()) return;
      try {
        run_shareable([this] { result.emplace(work()); });
      } catch (...) {
        error = std::current_exception();
      }
      work = nullptr;
      done = true;
      done.notify_all();
    }

    std::function<Result()> work;
    std::optional<Result> result;
    std::exception_ptr error;
    std::atomic<bool> claimed = false;
    std::atomic<bool> done = false;
  };

  std::deque<std::shared_ptr<Task>> tasks_;
};

}  // namespace gridsieve
