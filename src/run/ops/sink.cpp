#include "run/ops/sink.hpp"

#include <fmt/format.h>

#include <utility>

#include "system/io/escape.hpp"
#include "system/io/failure.hpp"

namespace gridsieve {

void Sink::expect(const Envelope& envelope) {
  if (!envelope_) {
    if (envelope.sized_head && !output_.seekable()) {
      throw Failure(fmt::format(
          "{} starts with its count of records, so it needs a plain file to go back in. "
          "Write it to one, not to a pipe or through compression.",
          envelope.format));
    }
    envelope_ = envelope;
  } else if (envelope.layout != envelope_->layout) {
    const auto describe = [](const Envelope& of) {
      return of.layout.empty() ? of.format : of.layout;
    };
    throw Failure(fmt::format(
        "this is {}, but the output is already {}. Run them apart, or convert them to lines.",
        describe(envelope), describe(*envelope_)));
  }
}

bool Sink::expect(const Input& input, const Records& records, const Envelope& envelope) try {
  if (records.count() == 0 && envelope.layout.empty()) return false;
  expect(envelope);
  return true;
} catch (const Failure& failure) {
  throw Failure(for_terminal(input.name) + ": " + failure.what());
}

// Records keep their bytes, except on a terminal, which would obey the escape codes among them.
void Sink::put(std::string_view bytes) {
  if (!output_.is_terminal()) return output_.write(bytes);
  std::string shown;
  while (!bytes.empty()) {
    const std::size_t end = std::min(bytes.size(), bytes.find_first_of("\t\n"));
    std::string_view text = bytes.substr(0, end);
    if (text.ends_with('\r')) text.remove_suffix(1);
    shown.append(for_terminal(text)).append(bytes.substr(end, 1));
    bytes.remove_prefix(std::min(bytes.size(), end + 1));
  }
  output_.write(shown);
}

void Sink::write_head() {
  if (!envelope_ || std::exchange(head_written_, true)) return;
  put(envelope_->sized_head ? envelope_->sized_head(0) : envelope_->head);
}

void Sink::write(std::string_view records) {
  write_head();
  if (records.empty() || !envelope_) return;
  if (body_bytes_ == 0) records.remove_prefix(envelope_->first_separator);
  body_bytes_ += records.size();
  if (envelope_->own_number == '\0') return put(records);
  std::string numbered;
  for (std::size_t at = 0; (at = records.find(envelope_->own_number)) != std::string_view::npos;
       records.remove_prefix(at + 1))
    numbered.append(records.substr(0, at)).append(std::to_string(++last_number_));
  put(numbered.append(records));
}

void Sink::end() {
  write_head();
  if (envelope_) {
    output_.write(envelope_->tail);
    if (envelope_->sized_head) output_.overwrite_start(envelope_->sized_head(body_bytes_));
  }
}

}  // namespace gridsieve
