#include "system/io/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "core/board/interrupt.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {

void widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

// A FIFO is opened without waiting for its writer, since only `read` can be interrupted.
InputFile::InputFile(const std::string& path)
    : file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  struct stat status {};
  if (!file_ || fstat(file_.get(), &status) != 0) {
    throw Failure("cannot be opened: " + last_error() + ". Check the name and its permissions.");
  }
  if (S_ISDIR(status.st_mode))
    throw Failure(
        "the folder has no file to read. Descriptions, and names that start with . or _, are "
        "passed over.");
  if (S_ISFIFO(status.st_mode)) widen_pipe(file_.get());
  // Files that the kernel makes up on reading claim to be empty.
  const off_t start = S_ISREG(status.st_mode) ? lseek(file_.get(), 0, SEEK_CUR) : -1;
  if (start >= 0 && status.st_size > start) {
    start_ = static_cast<std::uint64_t>(start);
    size_ = static_cast<std::uint64_t>(status.st_size - start);
  }
}

std::size_t InputFile::read(std::span<char> into, Wait wait) {
  constexpr int brief_milliseconds = 100;
  if (size_) {
    into = into.first(std::min<std::uint64_t>(into.size(), *size_ - bytes_read_));
  } else {
    poll_interrupt();
    pollfd watch{file_.get(), POLLIN, 0};
    if (poll(&watch, 1, wait == Wait::no ? 0 : brief_milliseconds) <= 0) return 0;
  }
  const ssize_t got = ::read(file_.get(), into.data(), into.size());
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return 0;
  if (got < 0) throw Failure("cannot be read: " + last_error() + ".");
  if (got == 0 && size_ && !into.empty()) throw Failure(file_shrank);
  bytes_read_ += static_cast<std::uint64_t>(got);
  ended_ = got == 0 || bytes_read_ == size_;
  // Many small files may be waiting for their turn.
  if (ended_ && size_) file_.close();
  return static_cast<std::size_t>(got);
}

std::optional<std::uint64_t> InputFile::remaining() const {
  return size_ ? std::optional(*size_ - bytes_read_) : std::nullopt;
}

std::uint64_t InputFile::take_rest() {
  lseek(file_.get(), static_cast<off_t>(remaining().value_or(0)), SEEK_CUR);
  ended_ = true;
  return start_ + bytes_read_;
}

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> into) const {
  std::size_t filled = 0;
  while (filled < into.size()) {
    const ssize_t got = pread(file_.get(), into.data() + filled, into.size() - filled,
                              static_cast<off_t>(offset + filled));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) throw Failure("cannot be read: " + last_error() + ".");
    if (got > 0) filled += static_cast<std::size_t>(got);
  }
  return filled;
}

}  // namespace gridsieve
