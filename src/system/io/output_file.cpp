#include "system/io/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>

#include <filesystem>
#include <tuple>

#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/input_file.hpp"
#include "system/io/paths.hpp"
#include "system/io/signals.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

namespace fs = std::filesystem;

// Names that promise a container which is not written here.
void refuse_other_containers(std::string_view path) {
  constexpr std::array<std::string_view, 20> suffixes{
      ".xz",      ".lzma", ".lz",   ".lz4",     ".bz2",   ".br",     ".zstd",
      ".gzip",    ".zip",  ".7z",   ".rar",     ".tar",   ".tgz",    ".tar.gz",
      ".tar.zst", ".npz",  ".xlsx", ".parquet", ".arrow", ".feather"};
  for (const std::string_view suffix : suffixes) {
    if (path.size() < suffix.size() ||
        !equal_ignoring_case(path.substr(path.size() - suffix.size()), suffix))
      continue;
    throw Failure(
        fmt::format("cannot write {}: gridsieve does not make {} files. End the name in .gz or "
                    ".zst, or pipe the output to a program that does.",
                    for_terminal(path), suffix));
  }
}

// Only root may give a file away, but anyone may choose among their own groups.
void copy_ownership(const struct stat& from, int file) {
  if (fchown(file, from.st_uid, from.st_gid) != 0) std::ignore = fchown(file, -1, from.st_gid);
  fchmod(file, from.st_mode & ACCESSPERMS);
}

}  // namespace

OutputFile::OutputFile(std::string path, Compressor::Codec codec) : path_(std::move(path)) {
  refuse_other_containers(path_);
  if (const Compressor::Codec named = Compressor::codec_for(path_)) codec = named;
  if (codec != nullptr)
    compressor_.emplace(codec, [this](std::string_view packed) { write_all(packed); });
  struct stat status {};
  const bool exists = path_ != "-" && stat(path_.c_str(), &status) == 0;
  if (path_ != "-" && !exists && errno == ELOOP) fail();
  if (path_ == "-") {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && (!S_ISREG(status.st_mode) || names_a_descriptor(path_))) {
    const int append = S_ISREG(status.st_mode) ? O_APPEND : 0;
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC | append));
  } else {
    if (exists && access(path_.c_str(), W_OK) != 0) fail();
    replaces_ = exists;
    original_ = status;
    open_beside_target();
    if (exists) copy_ownership(status, file_.get());
  }
  if (!file_) fail();
  terminal_ = isatty(file_.get()) != 0;
  widen_pipe(file_.get());
  if (!compressor_ && (fcntl(file_.get(), F_GETFL) & O_APPEND) == 0) {
    start_ = lseek(file_.get(), 0, SEEK_CUR);
  }
}

void OutputFile::open_beside_target() {
  // Renaming onto a link would replace the link.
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
    if (errno != EEXIST) fail_in_folder();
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

void OutputFile::fail_in_folder() const {
  if (errno != EACCES && errno != EROFS && errno != EPERM) fail();
  const std::string error = last_error();
  const fs::path folder = fs::path(target_).parent_path();
  throw Failure(fmt::format(
      "cannot make a file in the folder {}: {}. The output is written there first, and then takes "
      "the name {}. Make the folder writable, or write elsewhere.",
      for_terminal(folder.empty() ? "." : folder.string()), error, for_terminal(path_)));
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
  compressor_->add(bytes);
}

void OutputFile::overwrite_start(std::string_view bytes) {
  if (pwrite(file_.get(), bytes.data(), bytes.size(), start_) != std::ssize(bytes)) fail();
}

void OutputFile::close() {
  if (!file_) return;
  if (compressor_) compressor_->finish();
  // The old contents are about to go, so the new must be on the disk.
  if (replaces_ && fsync(file_.get()) != 0 && errno != EINVAL) fail();
  if (!file_.close()) fail();
}

bool OutputFile::has_original_changed() const {
  const auto marks = [](const struct stat& of) {
    return std::tuple(of.st_dev, of.st_ino, of.st_size, of.st_mtim.tv_sec, of.st_mtim.tv_nsec);
  };
  struct stat now {};
  return stat(target_.c_str(), &now) != 0 || marks(now) != marks(original_);
}

std::string OutputFile::keep_original(const std::vector<std::string>& other_outputs) {
  for (int number = 1;; ++number) {
    std::string name = target_ + (number == 1 ? ".orig" : fmt::format(".orig.{}", number));
    if (std::ranges::any_of(other_outputs,
                            [&](const std::string& other) { return same_file(name, other); }))
      continue;
    std::error_code error;
    fs::create_hard_link(target_, name, error);
    // Some file systems have no links.
    if (error && error != std::errc::file_exists) fs::copy_file(target_, name, error);
    if (!error) return name;
    if (error != std::errc::file_exists) {
      throw Failure(
          fmt::format("{} is left as it was, because it cannot be kept as {}: {}. Write elsewhere.",
                      for_terminal(path_), for_terminal(name), error.message()));
    }
  }
}

void OutputFile::commit() {
  close();
  if (temporary_.empty()) return;
  if (rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  forget_on_signal(temporary_.c_str());
  temporary_.clear();
}

}  // namespace gridsieve
