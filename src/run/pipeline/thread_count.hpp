#pragma once

#include <filesystem>
#include <optional>

namespace gridsieve {

// The cores that this process may use: its affinity, capped by any cgroup CPU quota.
int default_thread_count();

// The tightest CPU quota on this process's cgroup or one above it, in cores rounded up.
// `root` is where /proc and /sys are found.
std::optional<int> cgroup_core_limit(const std::filesystem::path& root = "/");

// Fewer than `wanted` if the address space is too small for their stacks and chunks.
int affordable_threads(int wanted);

}  // namespace gridsieve
