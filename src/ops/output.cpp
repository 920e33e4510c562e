#include "ops/output.hpp"

namespace gridsieve {

Output::Output(const Destination& destination, Observer& observer)
    : observer_(observer), memory_(destination.bytes) {
  if (memory_ == nullptr) {
    file_.emplace(destination.path);
  } else {
    start_ = memory_->size();
  }
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (!file_) {
    memory_->append(bytes);
  } else if (file_->is_terminal()) {
    observer_.use_terminal([&] { file_->write(bytes); });
  } else {
    file_->write(bytes);
  }
}

void Output::overwrite_start(std::string_view bytes) {
  if (file_) return file_->overwrite_start(bytes);
  memory_->replace(start_, bytes.size(), bytes);
}

}  // namespace gridsieve
