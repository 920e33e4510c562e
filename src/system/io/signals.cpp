#include "system/io/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace gridsieve {
namespace {

std::array<std::atomic<const char*>, 8> temporaries;
std::atomic<pid_t> child_group;

void replace_first(const char* old_path, const char* new_path) {
  for (auto& slot : temporaries) {
    const char* expected = old_path;
    if (slot.compare_exchange_strong(expected, new_path)) return;
  }
}

extern "C" void clean_up_and_die(int signal) {
  for (const auto& slot : temporaries) {
    if (const char* path = slot.load()) unlink(path);
  }
  if (const pid_t group = child_group.load(); group != 0) kill(-group, SIGKILL);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void handle_signals() {
  const auto take_over = [](int signal) {
    // A signal stays as it is if the caller ignores it, as nohup does, or a profiler handles it.
    struct sigaction before {};
    if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
      std::signal(signal, clean_up_and_die);
  };
  for (const int signal : {SIGHUP,  SIGINT,    SIGQUIT, SIGILL,  SIGTRAP, SIGABRT, SIGBUS,
                           SIGFPE,  SIGUSR1,   SIGSEGV, SIGUSR2, SIGPIPE, SIGALRM, SIGTERM,
                           SIGXCPU, SIGVTALRM, SIGPROF, SIGSYS,  SIGIO,   SIGPWR,  SIGSTKFLT})
    take_over(signal);
  for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) take_over(signal);
  std::signal(SIGXFSZ, SIG_IGN);
}

void remove_on_signal(const char* path) { replace_first(nullptr, path); }
void forget_on_signal(const char* path) { replace_first(path, nullptr); }
void kill_on_signal(pid_t group) { child_group = group; }

}  // namespace gridsieve
