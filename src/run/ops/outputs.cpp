#include "run/ops/outputs.hpp"

#include <fmt/ranges.h>
#include "read/formats/format.hpp"
#include "system/io/encoding.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/paths.hpp"
#include "system/io/wrapping.hpp"

namespace gridsieve {
namespace {

std::string path_of_input(const std::string& name) { return name == "-" ? "/dev/stdin" : name; }
std::string path_of_output(const std::string& name) { return name == "-" ? "/dev/stdout" : name; }

void require_distinct(const std::vector<Destination>& destinations) {
  for (auto a = destinations.begin(); a != destinations.end(); ++a) {
    for (auto b = destinations.begin(); b != a; ++b) {
      if (a->bytes != nullptr || b->bytes != nullptr || a->path == "/dev/null") continue;
      if (a->path == b->path || same_file(path_of_output(a->path), path_of_output(b->path)))
        throw Failure(for_terminal(a->path) +
                      " is the same file as another output. Give each its own.");
    }
  }
}

}  // namespace

Outputs::Outputs(const std::vector<Destination>& destinations, Writes writes, const Reads& reads,
                 const Config& config, Observer& observer)
    : observer_(observer) {
  require_distinct(destinations);
  for (std::size_t i = 0; i < destinations.size(); ++i) {
    if (destinations[i].bytes == nullptr)
      admit(i, destinations[i].path, writes, reads, config->sharded);
  }
  for (const Destination& destination : destinations) {
    const auto input = replaced_inputs_.find(outputs_.size());
    const bool is_input = input != replaced_inputs_.end();
    const FileWrapping wrapping = is_input ? wrapping_of(destination.path) : FileWrapping{};
    Output& output = outputs_.emplace_back(destination, observer, wrapping.codec);
    if (wrapping.has_byte_order_mark && writes == Writes::bytes) output.write(byte_order_mark);
    const bool is_text = config->read.format == nullptr || config->read.format->is_text;
    if (wrapping.is_utf16 && is_text && writes == Writes::bytes)
      leave_out(input->second, "encoding, UTF-16");
  }
}

void Outputs::admit(std::size_t index, const std::string& path, Writes writes, const Reads& reads,
                    bool sharded) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path_of_output(path), error)) return;
  const auto is_output = [&](const std::string& input) {
    return same_file(path_of_input(input), path_of_output(path));
  };
  const auto refuse = [&](const std::string& input, std::string_view why) {
    throw Failure(fmt::format("{} is both read and written, {}. Write to another file.",
                              for_terminal(input == "-" ? path_of_output(path) : input), why));
  };
  for (const std::string& reference : reads.references) {
    if (is_output(reference))
      refuse(reference,
             "and a file of " OPTION(against) " or " OPTION(solutions) " is never replaced");
  }
  for (const std::string& input : reads.inputs) {
    if (!is_output(input)) continue;
    if (writes == Writes::report) refuse(input, "so its records would be lost");
    if (sharded) refuse(input, "so the records of the other shards would be lost");
    if (names_a_descriptor(path_of_output(path)))
      refuse(input, "through a stream that is already open");
    replaced_inputs_.emplace(index, input);
  }
}

void Outputs::leave_out(const std::string& input, std::string_view what) {
  if (replace_an_input()) left_out_[input].emplace(what);
}

void Outputs::keep_original(std::size_t index) {
  std::set<std::string> lost;
  for (auto [each, end] = replaced_inputs_.equal_range(index); each != end; ++each)
    lost.merge(left_out_[each->second]);
  if (lost.empty()) return;
  OutputFile& file = *outputs_[index].file();
  std::vector<std::string> paths;
  for (Output& output : outputs_) {
    if (output.file() != nullptr && output.file() != &file) paths.push_back(output.file()->path());
  }
  observer_.tell(Notice::note,
                 fmt::format("the old {} is kept as {}, because the new one lacks its {}.",
                             for_terminal(file.path()), for_terminal(file.keep_original(paths)),
                             fmt::join(lost, " and its ")));
}

void Outputs::commit(const Summary& summary, bool keep_malformed) {
  std::vector<std::size_t> files;
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    if (outputs_[i].file() != nullptr) files.push_back(i);
  }
  for (const std::size_t i : files) outputs_[i].file()->close();
  const bool drop_records = summary.tally.with(Reason::malformed) > 0 && !keep_malformed;
  for (const std::size_t i : files) {
    const OutputFile& file = *outputs_[i].file();
    const auto refuse = [&](std::string_view why) {
      throw Failure(
          fmt::format("{} is left as it was, because {}", for_terminal(file.path()), why));
    };
    if (!file.replaces_a_file()) continue;
    if (summary.unreadable_inputs > 0) refuse("an input could not be read whole.");
    if (replaced_inputs_.contains(i) && file.has_original_changed())
      refuse("it changed while it was read. Run again when nothing is writing to it.");
    if (summary.failed_strict) refuse(OPTION(strict) " allows no warning.");
    if (drop_records && replaced_inputs_.contains(i))
      refuse(
          "its malformed records would be lost. Write elsewhere, or keep them "
          "with " OPTION(rejects) ".");
  }
  for (const std::size_t i : files) keep_original(i);
  // An input goes last, so that its records are all on the disk if a rename fails.
  std::stable_partition(files.begin(), files.end(),
                        [&](std::size_t i) { return !replaced_inputs_.contains(i); });
  for (const std::size_t i : files) outputs_[i].file()->commit();
}

}  // namespace gridsieve
