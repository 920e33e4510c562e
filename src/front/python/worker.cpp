#include "front/python/worker.hpp"

#include <pthread.h>
#include <unistd.h>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include "front/python/gil.hpp"

namespace gridsieve::python {
namespace {

std::atomic<int> running = 0;
std::atomic<bool> was_forked_while_running = false;

[[maybe_unused]] const int watches_forks = pthread_atfork(nullptr, nullptr, [] {
  if (running > 0) was_forked_while_running = true;
});

class Cancellation : Interrupt {
 public:
  explicit Cancellation(const std::atomic<bool>& is_cancelled) : is_cancelled_(is_cancelled) {}

 private:
  void poll() override {
    if (is_cancelled_.load(std::memory_order_relaxed)) throw Taken();
  }

  const std::atomic<bool>& is_cancelled_;
};

}  // namespace

struct Worker::Shared {
  // Changes the state, and wakes whoever waits for that.
  template <class Change>
  void announce(Change change) {
    const std::lock_guard lock(mutex);
    change();
    changed.notify_all();
  }

  std::mutex one_errand_at_a_time;
  std::mutex mutex;
  std::condition_variable changed;
  const std::function<void()>* errand = nullptr;
  bool is_done = false;
  std::exception_ptr error;
  std::atomic<bool> is_cancelled = false;
  std::thread thread;
};

Worker::Worker() : shared_(std::make_unique<Shared>()), process_(getpid()) {}

Worker::~Worker() { stop(); }

bool Worker::may_use_threads() { return !was_forked_while_running; }

void Worker::start(std::function<void()> work) {
  shared_->thread = std::thread([&shared = *shared_, run = std::move(work)] {
    ++running;
    try {
      const Cancellation cancellation(shared.is_cancelled);
      run();
    } catch (...) {
      shared.error = std::current_exception();
    }
    shared.announce([&] { shared.is_done = true; });
  });
}

void Worker::stop() {
  if (process_ != getpid()) {
    // The thread stayed in the parent, so its state can be neither joined nor destroyed.
    [[maybe_unused]] const Shared* const abandoned = shared_.release();
  }
  if (!shared_ || !shared_->thread.joinable()) return;
  shared_->announce([&] { shared_->is_cancelled = true; });
  const Unlocked unlocked;
  shared_->thread.join();
  --running;
}

bool Worker::serve() {
  if (process_ != getpid())
    throw std::runtime_error("this was opened in another process. Open it again after the fork.");
  Shared& shared = *shared_;
  if (!shared.thread.joinable()) return false;
  const std::function<void()>* errand = nullptr;
  try {
    for (bool is_due = false; !is_due; check_signals()) {
      const Unlocked unlocked;
      std::unique_lock lock(shared.mutex);
      is_due = shared.changed.wait_for(lock, signal_interval,
                                       [&] { return shared.errand != nullptr || shared.is_done; });
      errand = shared.errand;
    }
    if (errand != nullptr) (*errand)();
  } catch (const std::exception&) {
    stop();
    throw;
  } catch (...) {
    wait_for_exit();
  }
  if (errand != nullptr) {
    shared.announce([&] { shared.errand = nullptr; });
    return true;
  }
  stop();
  if (shared.error) std::rethrow_exception(shared.error);
  return false;
}

void Worker::on_caller(const std::function<void()>& errand) {
  Shared& shared = *shared_;
  const std::lock_guard turn(shared.one_errand_at_a_time);
  shared.announce([&] { shared.errand = &errand; });
  std::unique_lock lock(shared.mutex);
  shared.changed.wait(lock, [&] { return shared.errand == nullptr || shared.is_cancelled; });
  if (shared.is_cancelled) throw Interrupt::Taken();
}

}  // namespace gridsieve::python
