#include "run/pipeline/thread_count.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <string>
#include <thread>

#include "system/io/text.hpp"

namespace gridsieve {
namespace {

namespace fs = std::filesystem;

std::string first_line_of(const fs::path& file) {
  std::string line;
  std::getline(std::ifstream(file), line);
  return line;
}

// Version 2 has "QUOTA PERIOD" in one file, and version 1 a file for each.
std::optional<int> cores_in(const fs::path& group, bool version_2) {
  const std::string both = version_2 ? first_line_of(group / "cpu.max")
                                     : first_line_of(group / "cpu.cfs_quota_us") + " " +
                                           first_line_of(group / "cpu.cfs_period_us");
  std::string_view rest = both;
  const std::int64_t quota = parse_number<std::int64_t>(take_word(rest)).value_or(0);
  const std::int64_t period = parse_number<std::int64_t>(take_word(rest)).value_or(0);
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<std::int64_t>((quota - 1) / period + 1, INT32_MAX));
}

}  // namespace

std::optional<int> cgroup_core_limit(const fs::path& root) {
  std::optional<int> tightest;
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    std::string_view path = line;
    take_until(path, ':');
    const std::string controllers(take_until(path, ':'));
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == npos) continue;
    // A container sees only the top of this path, so every level is tried.
    for (fs::path group = path;; group = group.parent_path()) {
      const auto cores = cores_in(root / "sys/fs/cgroup" / controllers / group.relative_path(),
                                  controllers.empty());
      if (cores) tightest = std::min(*cores, tightest.value_or(*cores));
      if (!group.has_relative_path()) break;
    }
  }
  return tightest;
}

int default_thread_count() {
  // oneTBB knows this too, but asking it makes it search for libraries.
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof(allowed), &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  // Reading it takes longer than a small run, of which a library may do many.
  static std::atomic<int> quota = 0;
  if (quota == 0) quota = cgroup_core_limit().value_or(INT32_MAX);
  return std::min(cores, quota.load());
}

int affordable_threads(int wanted) {
  // A thread's stack, its malloc arena and its chunks.
  constexpr rlim_t bytes_per_thread = rlim_t{96} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return wanted;
  return static_cast<int>(std::clamp<rlim_t>(limit.rlim_cur / bytes_per_thread, 1, wanted));
}

}  // namespace gridsieve
