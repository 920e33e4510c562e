#include "fuzz/properties.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include "cli/sieve.hpp"
#include "formats/format.hpp"
#include "formats/spell.hpp"
#include "report/picture.hpp"
#include "report/verdicts.hpp"
#include "support/shell.hpp"

namespace gridsieve {
namespace {

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = {}) : file_(memfd_create("fuzz", 0)) {
    if (::write(file_.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
      throw std::runtime_error("cannot write to memory");
  }
  [[nodiscard]] std::string path() const { return fmt::format("/proc/self/fd/{}", file_.get()); }

 private:
  Descriptor file_;
};

struct Seen {
  std::uint64_t line;
  Verdict verdict;
  std::string bytes;
  std::string words;
  std::string cells;

  friend bool operator==(const Seen&, const Seen&) = default;
};

struct Reading {
  std::vector<Seen> records;
  std::string fault;
  std::uint64_t titles = 0;
  ReadOptions options;  // as detection settled them
  std::string passed;   // by `filter`
  std::string rejected;
};

Seen see(const Record& record, const JudgeOptions& options) {
  Seen seen{record.line(), record.verdict(), std::string(record.bytes()),
            record.verdict().valid() ? "" : fault_in_words(record, options)};
  seen.words.append("|").append(record.id().text);
  if (record.malformed()) return seen;
  Entry entry;
  record.load(entry);
  spell_line_grid(entry.grid, entry.shape.kind, seen.cells, true);
  if (entry.shape.has_solution())
    spell_line_grid(entry.solution, entry.shape.kind, seen.cells, true);
  if (record.number() == 1) draw_svg(picture_of("-", record, options));
  return seen;
}

Reading filter(std::string_view bytes, Settings settings) {
  const MemoryFile input(bytes);
  const MemoryFile passed;
  const MemoryFile rejected;
  settings.files = {input.path()};
  Reading reading;
  RecordRun run(settings);
  Sieve sieve(run, passed.path(), rejected.path());
  const auto deliver = [&](Chunk& chunk, Rendered& rendered) {
    chunk.records.for_each([&](const Record& record) {
      reading.records.push_back(see(record, settings.judge));
      sieve.sort(chunk, record, record.verdict().valid(), rendered);
    });
    reading.fault += std::exchange(chunk.fault, {});
    reading.titles += chunk.frames.titles;
    if (chunk.input->reader) reading.options = chunk.input->reader->options;
    // An array needs a file that can be sought in, which these are not.
    if (reading.options.format != &npy_format) sieve.deliver(chunk, rendered);
  };
  run.run({.names_malformed = false, .deliver = deliver});
  sieve.finish();
  reading.passed = read_file(passed.path());
  reading.rejected = read_file(rejected.path());
  return reading;
}

Settings settings_from(std::string_view choices, std::string_view formats) {
  const auto choice = [&](std::size_t index) { return static_cast<unsigned char>(choices[index]); };
  std::vector<std::string> names = split(std::string(formats), ',');
  if (names.empty()) {
    names.emplace_back("detect");
    for (const Format* format : all_formats()) names.emplace_back(format->name);
  }
  Settings settings;
  const std::string& format = names[choice(0) % names.size()];
  if (format != "detect") settings.read.format = &format_named(format);
  settings.read.kind = static_cast<Kind>(choice(1) % 3);
  settings.read.kind_given = settings.read.kind != Kind::binario;
  const unsigned flags = choice(2);
  constexpr std::array<Size, 3> sizes{{{4, 4}, {6, 6}, {6, 4}}};
  if (flags % 4 != 0) settings.read.size = sizes[flags % 4 - 1];
  if (settings.read.kind == Kind::binario) settings.judge.rules.allow_odd = (flags & 4U) != 0;
  settings.read.pairs = (flags & 8U) != 0 && settings.read.kind != Kind::path;
  if ((flags & 64U) != 0) settings.read.id_field = "id";
  settings.judge.max_steps = 500;
  settings.run.threads = 1;
  settings.run.chunk_bytes = 4096;
  settings.quiet = true;
  settings.settle();
  if ((flags & 128U) != 0 && settings.read.kind == Kind::binario)
    settings.read.alphabet = Alphabet(Kind::binario, "120");
  return settings;
}

std::string compare(const Reading& expected, const Reading& found, std::string_view property) {
  // How much of a damaged stream can be decoded depends on the steps that it is taken in.
  if (expected.fault.find("corrupt") != npos && found.fault.find("corrupt") != npos) return {};
  if (expected.records == found.records && expected.fault == found.fault &&
      expected.titles == found.titles && expected.passed == found.passed &&
      expected.rejected == found.rejected) {
    return {};
  }
  return std::string(property);
}

std::string check_outputs(const Reading& reading, Settings settings) {
  if (reading.options.format == nullptr || reading.options.format == &npy_format) return {};
  std::array<std::size_t, 2> searched{};
  std::vector<std::string> valid;
  for (const Seen& record : reading.records) {
    const bool passes = record.verdict.valid();
    const std::size_t at =
        (passes ? reading.passed : reading.rejected).find(record.bytes, searched[passes]);
    if (at == npos) return "filter and its rejects together hold every record";
    searched[passes] = at + record.bytes.size();
    if (passes) valid.push_back(record.cells);
  }
  settings.read = reading.options;
  if (settings.read.format == &json_format) settings.read.format = &jsonl_format;
  std::vector<std::string> again;
  for (const Seen& record : filter(reading.passed, settings).records)
    again.push_back(record.verdict.valid() ? record.cells : "");
  return again == valid ? "" : "what filter passes is read back as the same valid records";
}

}  // namespace

std::string broken_property(std::string_view bytes, std::string_view formats) {
  constexpr std::size_t choices = 4;
  if (bytes.size() < choices) return {};
  const Settings settings = settings_from(bytes, formats);
  const std::string_view input = bytes.substr(choices);
  const Reading usual = filter(input, settings);

  Settings general = settings;
  general.read.general_reader_only = true;
  Settings scalar = settings;
  scalar.read.isa = scalar.judge.isa = Isa::scalar;
  Settings small_chunks = settings;
  small_chunks.run.chunk_bytes = 1 + static_cast<unsigned char>(bytes[3]) + input.size() / 256;
  for (const std::string& broken :
       {compare(usual, filter(input, general), "the fast and the general reader agree"),
        compare(usual, filter(input, scalar), "the back ends agree"),
        compare(usual, filter(input, small_chunks), "chunk borders change nothing"),
        check_outputs(usual, settings)}) {
    if (!broken.empty()) return broken;
  }
  return {};
}

}  // namespace gridsieve
