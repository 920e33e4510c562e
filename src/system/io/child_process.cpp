#include "system/io/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/signals.hpp"

namespace gridsieve {
namespace {

struct Pipe {
  Pipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw Failure("cannot make a pipe: " + last_error() + ".");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
  Descriptor reader;
  Descriptor writer;
};

// In the forked child. If it cannot run the command, `errors` gets its errno.
[[noreturn]] void become(char* const* arguments, int input, int output, int errors) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGXFSZ, SIG_DFL);
  // Its group is not the terminal's, but it may still print there.
  std::signal(SIGTTOU, SIG_IGN);
  if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
    execvp(arguments[0], arguments);
  const int error = errno;
  _exit(::write(errors, &error, sizeof(error)) < 0 ? 126 : 127);
}

// The children of this process, which include the orphans that it has adopted.
std::vector<pid_t> children(const std::vector<pid_t>& except) {
  std::vector<pid_t> found;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status, '\0');
    // "PID (NAME) STATE PARENT ...", where the name may hold anything.
    const std::size_t name_end = status.rfind(") ");
    if (name_end != std::string::npos &&
        std::strtol(&status[name_end + 3], nullptr, 10) == getpid())
      found.push_back(std::stoi(status));
  }
  std::erase_if(found, [&](pid_t pid) { return std::ranges::count(except, pid) > 0; });
  return found;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  Pipe to_child;
  Pipe from_child;
  Pipe errors;
  // Descendants that leave the group come back to us as orphans, where they can be found.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  earlier_children_ = children({});
  pid_ = fork();
  if (pid_ < 0) throw Failure("cannot start a process: " + last_error() + ".");
  if (pid_ == 0)
    become(arguments.data(), to_child.reader.get(), from_child.writer.get(), errors.writer.get());
  kill_on_signal(pid_);
  errors.writer.close();
  if (int error = 0; read(errors.reader.get(), &error, sizeof(error)) > 0) {
    kill_on_signal(0);
    waitpid(pid_, nullptr, 0);
    errno = error;
    throw Failure("cannot run " + in_quotes(command[0], PATH_MAX) + ": " + last_error() +
                  ". Check the command; no shell reads it.");
  }
  input_ = std::move(to_child.writer);
  fcntl(input_.get(), F_SETFL, O_NONBLOCK);
  output_ = std::make_unique<InputFile>(std::move(from_child.reader));
}

ChildProcess::~ChildProcess() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  kill_on_signal(0);
  waitpid(pid_, nullptr, 0);
  try {
    for (auto orphans = children(earlier_children_); !orphans.empty();
         orphans = children(earlier_children_)) {
      for (const pid_t orphan : orphans) {
        if (kill(orphan, SIGKILL) != 0 || waitpid(orphan, nullptr, 0) < 0) return;
      }
    }
  } catch (const std::exception&) {
    return;  // the group is gone, and the rest cannot be found
  }
}

bool ChildProcess::write(std::string_view bytes, Clock::time_point deadline) {
  const auto on_closed_pipe = std::signal(SIGPIPE, SIG_IGN);
  while (!bytes.empty()) {
    const ssize_t written = ::write(input_.get(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EAGAIN && errno != EINTR) {
      bytes = {};
    } else if (Clock::now() < deadline) {
      pollfd watch{input_.get(), POLLOUT, 0};
      poll(&watch, 1, 50);
    } else {
      break;
    }
  }
  std::signal(SIGPIPE, on_closed_pipe);
  return bytes.empty();
}

std::optional<ChildProcess::End> ChildProcess::wait_until(Clock::time_point deadline) const {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    // It is not reaped yet, so that its number cannot go to another process before it is killed.
    siginfo_t info{};
    waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) return End{info.si_code != CLD_EXITED, info.si_status};
    if (Clock::now() >= deadline) return std::nullopt;
  }
}

}  // namespace gridsieve
