#include "io/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <filesystem>

#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/input_file.hpp"
#include "io/signals.hpp"

namespace gridsieve {
namespace {

namespace fs = std::filesystem;

// Renaming onto a link would replace the link, so follow it, even to a file that is not there yet.
fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool names_a_descriptor(std::string_view path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

}  // namespace

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)), compressor_(compressor_for(path_)) {
  struct stat status {};
  const bool exists = path_ != "-" && stat(path_.c_str(), &status) == 0;
  if (path_ == "-") {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && (!S_ISREG(status.st_mode) || names_a_descriptor(path_))) {
    const int append = S_ISREG(status.st_mode) ? O_APPEND : 0;
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC | append));
  } else {
    if (exists && access(path_.c_str(), W_OK) != 0) fail();
    replaces_ = exists;
    open_beside_target();
    if (exists) fchmod(file_.get(), status.st_mode & ACCESSPERMS);
  }
  if (!file_) fail();
  terminal_ = isatty(file_.get()) != 0;
  widen_pipe(file_.get());
  if (!compressor_ && (fcntl(file_.get(), F_GETFL) & O_APPEND) == 0) {
    start_ = lseek(file_.get(), 0, SEEK_CUR);
  }
}

void OutputFile::open_beside_target() {
  const fs::path target = behind_links(path_);
  target_ = target.string();
  for (int attempt = 0; !file_; ++attempt) {
    const std::string name =
        ".gridsieve-" + std::to_string(getpid()) + "-" + std::to_string(attempt) + ".tmp";
    temporary_ = (target.parent_path() / name).string();
    // Listed before it exists, so that no signal finds it unlisted.
    remove_on_signal(temporary_.c_str());
    file_ =
        Descriptor(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
    if (file_) return;
    forget_on_signal(temporary_.c_str());
    if (errno != EEXIST) fail();
  }
}

OutputFile::~OutputFile() {
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  forget_on_signal(temporary_.c_str());
}

void OutputFile::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  const bool full = errno == ENOSPC || errno == EFBIG || errno == EDQUOT;
  throw Failure(
      "cannot write " + (path_ == "-" ? "standard output" : for_terminal(path_)) + ": " +
      last_error() +
      (full ? ". Make room, or write elsewhere." : ". Check the path and its permissions."));
}

void OutputFile::write_all(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd watch{file_.get(), POLLOUT, 0};
      poll(&watch, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void OutputFile::write(std::string_view bytes) {
  if (!compressor_) return write_all(bytes);
  if (bytes.empty()) return;
  packed_.clear();
  compressor_->compress(bytes, false, packed_);
  write_all(packed_);
}

void OutputFile::overwrite_start(std::string_view bytes) {
  if (pwrite(file_.get(), bytes.data(), bytes.size(), start_) != std::ssize(bytes)) fail();
}

void OutputFile::close() {
  if (!file_) return;
  if (compressor_) {
    packed_.clear();
    compressor_->compress({}, true, packed_);
    write_all(packed_);
  }
  // The old contents are about to go, so the new must be on the disk.
  if (replaces_ && fsync(file_.get()) != 0 && errno != EINVAL) fail();
  if (!file_.close()) fail();
}

void OutputFile::commit() {
  close();
  if (temporary_.empty()) return;
  if (rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  forget_on_signal(temporary_.c_str());
  temporary_.clear();
}

bool same_file(const std::string& input, const std::string& output) {
  struct stat a {};
  struct stat b {};
  if ((input == "-" ? fstat(STDIN_FILENO, &a) : stat(input.c_str(), &a)) == 0 &&
      stat(output.c_str(), &b) == 0) {
    return S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
  }
  std::error_code error;
  const auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(behind_links(path), error), error);
  };
  return input != "-" && resolved(input) == resolved(output) && !error;
}

}  // namespace gridsieve
