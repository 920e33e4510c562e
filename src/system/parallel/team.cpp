#include "system/parallel/team.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include "core/board/interrupt.hpp"
#include "system/parallel/ordered.hpp"

namespace gridsieve {
namespace {

thread_local Team* current_team = nullptr;
thread_local std::size_t current_member = 0;

// It is static because a new counter would have to be handed to the other threads, and
// ThreadSanitizer would take that for a race.
OrderedSection::Counter task_counter;

// A thread that waits for a task which is never run. While it waits, it runs the arena's others.
class Helper {
 public:
  Helper(Team& team, std::size_t member, tbb::task_arena& arena)
      : never_run_(waiting_.defer([] {})),
        thread_([this, &team, member, &arena, interrupt = Interrupt::current] {
          Interrupt::current = interrupt;
          current_team = &team;
          current_member = member;
          arena.execute([this] { waiting_.wait(); });
        }) {}
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() { thread_.join(); }

  void dismiss() { never_run_ = {}; }

 private:
  tbb::task_group waiting_;
  tbb::task_handle never_run_;
  std::thread thread_;
};

}  // namespace

struct Team::Arena {
  // Every slot is reserved for our threads, so oneTBB starts none. Its own abort the program when
  // the system refuses one, and do not survive a fork.
  explicit Arena(int threads) : arena(threads, threads) { arena.initialize(); }

  void run_next_offer() {
    std::unique_lock lock(mutex);
    const std::function<void()> work = std::move(offers.front());
    offers.pop_front();
    lock.unlock();
    work();
  }

  tbb::task_arena arena;
  tbb::task_group offered;
  std::mutex mutex;
  std::deque<std::function<void()>> offers;  // taken oldest first, unlike oneTBB's tasks
  std::deque<Helper> helpers;
};

Team::Team(int threads)
    : size_(threads),
      outer_team_(std::exchange(current_team, this)),
      outer_member_(std::exchange(current_member, 0)) {}

Team::~Team() {
  if (arena_) {
    arena_->offered.cancel();
    arena_->arena.execute([this] { arena_->offered.wait(); });
    for (Helper& helper : arena_->helpers) helper.dismiss();
    arena_->helpers.clear();
  }
  current_team = outer_team_;
  current_member = outer_member_;
}

Team* Team::current() { return current_team; }
std::size_t Team::member() { return current_member; }

void Team::start_helpers() {
  if (arena_) return;
  arena_ = std::make_unique<Arena>(size_);
  try {
    for (int member = 1; member < size_; ++member)
      arena_->helpers.emplace_back(*this, member, arena_->arena);
  } catch (const std::system_error&) {
    // The threads that did start do all the work.
  }
}

void Team::execute(const std::function<void()>& work) {
  start_helpers();
  arena_->arena.execute(work);
}

void Team::offer(std::function<void()> work) {
  if (size_ == 1) return;
  start_helpers();
  {
    const std::lock_guard lock(arena_->mutex);
    arena_->offers.push_back(std::move(work));
  }
  arena_->arena.execute(
      [this] { arena_->offered.run([] { current_team->arena_->run_next_offer(); }); });
}

void run_shareable(const std::function<void()>& work) {
  if (current_team == nullptr || current_team->size() > 1) return work();
  const auto before = current_team->shareable_time;
  const auto start = std::chrono::steady_clock::now();
  work();
  current_team->shareable_time = before + (std::chrono::steady_clock::now() - start);
}

void share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  if (count <= 1) return work(0, count);
  if (current_team == nullptr || current_team->size() == 1)
    return run_shareable([&] { work(0, count); });
  // Parts stay small, so that a slow item holds back few others.
  const std::size_t grain = std::clamp<std::size_t>(count / 256, 1, 16);
  current_team->execute([&] {
    { const OrderedSection before(task_counter); }
    // Isolated, or a thread that waits here could take the first stage and block on a pipe.
    tbb::this_task_arena::isolate([&] {
      tbb::parallel_for(
          tbb::blocked_range<std::size_t>(0, count, grain),
          [&](const auto& part) {
            const OrderedSection section(task_counter);
            work(part.begin(), part.end());
          },
          tbb::simple_partitioner());
    });
    const OrderedSection after(task_counter);
  });
}

}  // namespace gridsieve
