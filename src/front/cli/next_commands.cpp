#include "front/cli/next_commands.hpp"

#include <fmt/format.h>
#include <filesystem>
#include "front/report/flag_names.hpp"

namespace gridsieve {
namespace {

std::string words_of(const GivenFlags& flags, const std::vector<std::string_view>& but = {}) {
  std::string words;
  for (const auto& [name, value] : flags.list()) {
    if (std::ranges::count(but, name) == 0)
      words += ' ' + name + (value ? ' ' + for_shell(for_terminal(*value)) : "");
  }
  return words;
}

// An output has its input's format, but a document's records become lines.
std::string ending_for(const AuditSummary& audit) {
  const std::string format = audit.read.formats.empty() ? "" : *audit.read.formats.begin();
  return format.starts_with("json")           ? ".jsonl"
         : format == "csv"                    ? ".csv"
         : format == "npy"                    ? ".npy"
         : format == "webpbn"                 ? ".xml"
         : format == "non" || format == "nin" ? "." + format
         : format == "masks"                  ? ".bin"
                                              : ".txt";
}

// A pasted command must not replace a file.
std::string unused_name(const std::string& stem, const std::string& ending) {
  std::string name = stem + ending;
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(name, ignored); ++number)
    name = fmt::format("{}-{}{}", stem, number, ending);
  return name;
}

}  // namespace

std::vector<std::string> commands_for(const SharedFlags& shared, const FlagsToRepeat& given,
                                      std::span<const Tool> tools, const AuditSummary& audit) {
  constexpr std::size_t most_files = 8;
  const std::vector<std::string> files = shared.inputs();
  std::string ending = ending_for(audit);
  std::string input;
  for (const std::string& file : files)
    input += file == "-"
                 ? " FILE"
                 : ' ' + for_shell((file.starts_with('-') ? "./" : "") + for_terminal(file));
  if (files.size() > most_files) input = " FILE...";
  std::string reading = words_of(given.reading, {"--require"});
  std::string before;
  if (!shared.solutions.empty()) {
    // To drop puzzles alone would part them from their solutions.
    before = fmt::format("gridsieve convert{}{} --to jsonl -o {} && ", input, reading,
                         unused_name("joined", ".jsonl"));
    input = ' ' + unused_name("joined", ".jsonl");
    ending = ".jsonl";
    reading = words_of(given.reading, {"--require", "--solutions", "--format", "--symbols",
                                       "--words", "--origin", "--puzzle-field", "--solution-field",
                                       "--field", "--id-field", "--records", "--where"});
  }
  const auto unused = [&](const std::string& stem) { return unused_name(stem, ending); };
  std::vector<std::string> commands;
  for (const Tool tool : tools) {
    const std::string output = unused(tool == Tool::dedupe ? "distinct" : "valid");
    const std::string level =
        tool == Tool::filter
            ? fmt::format(" --require {}", name(level_of(*audit.read.kinds.begin(), shared.judge)))
            : "";
    commands.push_back(
        std::exchange(before, {}) +
        (tool == Tool::split ? fmt::format("gridsieve split{}{} --into {}=0.9 --into {}=0.1", input,
                                           reading, unused("train"), unused("test"))
         : tool == Tool::dedupe
             ? fmt::format("gridsieve dedupe{}{}{} -o {}", input, reading,
                           words_of(given.comparing), output)
             : fmt::format("gridsieve {}{}{}{}{} --rejects {} -o {}",
                           tool == Tool::repair ? "repair" : "filter", input, reading,
                           words_of(given.grading), level, unused("rejects"), output)));
    input = ' ' + output;
    if (audit.read.formats.contains("json") && shared.solutions.empty())
      reading = words_of(given.reading, {"--require", "--records", "--format"});
  }
  return commands;
}

}  // namespace gridsieve
