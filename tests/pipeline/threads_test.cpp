#include "run/pipeline/thread_count.hpp"

#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class CpuQuota : public ProgramTest {
 protected:
  // `files` sets up a mock of /proc and /sys, with `put TEXT FILE`.
  std::optional<int> cores_with(const std::string& files) const {
    return cgroup_core_limit(split(
        out("rm -rf proc sys; put() { mkdir -p ${2%/*}; echo $1 > $2; }\n" + files + "\npwd"))[0]);
  }
};

TEST_F(CpuQuota, IsTheTightestOnTheWayUpRoundedUp) {
  const std::string nested =
      "put 0::/a/b proc/self/cgroup; put 'max 100000' sys/fs/cgroup/a/b/cpu.max;";
  EXPECT_EQ(cores_with(nested), std::nullopt);
  EXPECT_EQ(
      cores_with(
          nested +
          "put '250000 100000' sys/fs/cgroup/a/cpu.max; put '800000 100000' sys/fs/cgroup/cpu.max"),
      3);
  const std::string old =
      "put 4:cpu,cpuacct:/docker/1 proc/self/cgroup; put 100000 "
      "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us;";
  EXPECT_EQ(cores_with(old + "put 50000 sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us"), 1);
  EXPECT_EQ(cores_with(old + "put -1 sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us"), std::nullopt);
}

}  // namespace
}  // namespace gridsieve
