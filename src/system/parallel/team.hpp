// The threads of one run. They are its own, working in a oneTBB arena, because oneTBB's workers
// abort the program when the system refuses one. An input of one chunk starts no thread, unless it
// has searches to share out.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>

namespace gridsieve {

// The threads of one run: the caller's, and helpers that start when there is first work to share.
// They work in a oneTBB arena of their own, so runs in one process do not limit each other. If the
// system refuses a thread, the team is smaller.
class Team {
 public:
  // While it lives, it is the current team of the thread that made it.
  explicit Team(int threads);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  // Null on a thread that is in no team.
  static Team* current();
  // Which of its team's threads this is, from 0.
  static std::size_t member();

  [[nodiscard]] int size() const { return size_; }

  // Runs `work` here, with the helpers ready to take the tasks that it makes.
  void execute(const std::function<void()>& work);
  // Leaves `work` for any idle thread. If the team ends first, it may never run.
  void offer(std::function<void()> work);

  // The time that a team of one has spent on work that a larger one would have shared.
  std::chrono::duration<double> shareable_time{};

 private:
  struct Arena;
  void start_helpers();

  int size_;
  Team* outer_team_;
  std::size_t outer_member_;
  std::unique_ptr<Arena> arena_;
};

// Shares out costly items among the current team. Calls `work(first, end)` for parts of them.
void share_out(std::size_t count,
               const std::function<void(std::size_t first, std::size_t end)>& work);

// Runs work that any thread could have run, on this one.
void run_shareable(const std::function<void()>& work);

}  // namespace gridsieve
