#include "fuzz/properties.hpp"

#include <fmt/format.h>
#include <numeric>

#include "core/simd/dispatch.hpp"
#include "front/report/annotated_records.hpp"
#include "front/report/picture.hpp"
#include "front/report/verdicts.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/marking/genre.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "kinds/path/kind.hpp"
#include "read/formats/detect/detect.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/replies/answer.hpp"
#include "read/replies/thoughts.hpp"
#include "read/spelling/spell.hpp"
#include "run/ops/repair.hpp"
#include "run/ops/run.hpp"
#include "run/ops/sieve.hpp"
#include "run/pipeline/byte_source.hpp"
#include "support/shell.hpp"

namespace gridsieve {
namespace {

// The inputs that were kept choose among these.
constexpr std::array<Kind, 3> usual_kinds{binario::kind, nurikabe::kind, path::kind};

struct Seen {
  std::uint64_t line;
  Verdict verdict;
  std::string bytes;
  std::string words;
  std::string cells;

  friend bool operator==(const Seen&, const Seen&) = default;
};

struct Reading : Observer {
  void tell(Notice notice, std::string_view text) override {
    if (notice == Notice::warning) warnings.emplace(text);
  }

  [[nodiscard]] bool wants_advice() const override { return seeks_advice; }

  bool seeks_advice = false;
  std::set<std::string> warnings;
  bool has_text_between = false;
  std::vector<Seen> records;
  std::string fault;
  std::uint64_t titles = 0;
  std::uint64_t skipped = 0;
  ReadOptions options;  // as detection settled them
  std::string passed;   // by `filter`
  std::string rejected;
};

Seen see(const Record& record, const JudgeOptions& options, bool draws) {
  Seen seen{record.line(), record.verdict(), std::string(record.bytes()),
            record.verdict().valid() ? "" : fault_in_words(record, options)};
  seen.words.append("|").append(record.id().text);
  if (record.malformed()) return seen;
  ParsedRecord parsed;
  record.load(parsed);
  seen.words.append(parsed.id.is_json ? "|json|" : "|").append(parsed.faulty_solution);
  spell_line_grid(parsed.grid, parsed.shape.kind, seen.cells, true);
  if (parsed.shape.has_solution())
    spell_line_grid(parsed.solution, parsed.shape.kind, seen.cells, true);

  // Drawing is slow, so only some inputs have their first record drawn.
  if (record.number() == 1 && draws && record.bytes().size() % 8 == 0)
    draw_svg(picture_of({"-", record}, options));
  return seen;
}

Reading filter(std::string_view bytes, const Settings& settings, bool seeks_advice = false) {
  Reading reading;
  reading.seeks_advice = seeks_advice;
  const Config config(settings);
  ByteSource source = ByteSource::memory(bytes);
  const SieveDestinations to{Destination::memory(reading.passed),
                             Destination::memory(reading.rejected)};
  Run run(config, source, to.list(), Writes::bytes, reading);
  Sieve sieve(to, run.outputs(), reading);
  const auto deliver = [&](Chunk& chunk, Sieve::Sorted& sorted) {
    sieve.deal(chunk, sorted, [&](const Record& record) {
      reading.records.push_back(see(record, settings.judge, settings.read.general_reader_only));
      return record.verdict().valid();
    });
    reading.fault += chunk.fault;
    reading.skipped += chunk.records.skipped_count();
    reading.has_text_between |= chunk.records.sightings.text_between_records;
    if (chunk.first && chunk.input->reader) reading.options = chunk.input->reader->options;
    sieve.deliver(chunk, sorted);
  };
  try {
    run.read(source,
             Job<Sieve::Sorted>{
                 .names_malformed = false, .counts_like_errors = false, .deliver = deliver});
    sieve.end();
    reading.titles = run.finish(true).tally.titles;
  } catch (const Failure& failure) {
    if (!std::string_view(failure.what()).starts_with("no record has the field")) throw;
    reading.options.format = nullptr;
    reading.fault += failure.what();
  }
  return reading;
}

// Those that hold any of the usual kinds, and detection.
std::vector<std::string> usual_formats() {
  std::vector<std::string> names{"detect"};
  for (const Format* format : all_formats()) {
    if (std::ranges::any_of(usual_kinds, [&](Kind kind) { return format->holds(kind); }))
      names.emplace_back(format->name);
  }
  return names;
}

void choose_fields(std::size_t choice, Settings& settings) {
  ReadOptions& read = settings.read;
  if (choice % 2 == 1) read.conditions.push_back({"level", "easy"});
  if (choice / 2 % 4 == 1) read.conditions.push_back({"meta.0", "1"});
  if (choice / 2 % 4 == 2) read.puzzle_field = "meta.puzzle";
  if (choice / 8 % 3 == 0 || !read.kind->has_puzzles()) return;
  read.solution_field = "solution";
  read.has_replies = choice / 8 % 3 == 2;
}

Settings settings_from(std::string_view choices, std::string_view formats) {
  const auto choice = [&](std::size_t index) { return static_cast<unsigned char>(choices[index]); };
  const bool is_tango = formats == "tango";
  const bool is_marking = formats == "marking";
  const bool is_standard = formats == "standard";
  std::vector<std::string> names =
      split(std::string(is_tango || is_marking ? "detect,lines,blocks,jsonl,csv"
                        : is_standard          ? "detect,blocks,sgt,pzprv3,non,nin,taai,webpbn"
                                               : formats),
            ',');
  if (names.empty()) names = usual_formats();
  Settings settings;
  const std::string& format = names[choice(0) % names.size()];
  if (format != "detect") settings.read.format = &format_named(format);
  settings.read.kind = is_tango ? tango::kind : usual_kinds[choice(1) % usual_kinds.size()];
  if (is_marking || is_standard)
    settings.read.kind = &marking::genres[choice(1) % marking::genres.size()]->traits;
  if (const Format* own = settings.read.format;
      is_standard && own != nullptr && !own->holds(settings.read.kind))
    settings.read.kind = &marking::nonogram.traits;
  settings.read.kind_given = settings.read.kind != binario::kind;
  const unsigned flags = choice(2);
  constexpr std::array<Size, 3> sizes{{{4, 4}, {6, 6}, {6, 4}}};
  if (flags % 4 != 0) settings.read.size = sizes[flags % 4 - 1];
  if (settings.read.kind->needs_even_sides) settings.judge.rules.allow_odd = (flags & 4U) != 0;
  settings.read.pairs = (flags & 8U) != 0 && settings.read.kind != path::kind;
  if ((flags & 64U) != 0) settings.read.id_field = "id";
  settings.judge.max_steps = 500;
  settings.run.threads = 1;
  settings.run.chunk_bytes = 4096;

  if ((flags & 128U) != 0 && settings.read.kind == binario::kind)
    settings.symbols = (flags & 32U) != 0 ? "○●." : (flags & 16U) != 0 ? "0● " : "120";
  if ((flags & 128U) != 0 && settings.read.kind == nurikabe::kind) settings.symbols = "# ";
  if (choice(1) >= first_choice_of_fields) choose_fields(choice(1) / usual_kinds.size(), settings);
  if (is_tango && choice(1) % 4 > 1) settings.read.origin = choice(1) % 2;
  settings.read.rows_first = is_standard && (flags & 4U) != 0;
  if (is_marking && (flags & 4U) != 0) settings.read.origin = flags / 16 % 2;
  if (is_marking && (flags & 128U) != 0) settings.words = (flags & 32U) != 0 ? "0,1" : "W,B,lamp";
  if (is_tango && (flags & 128U) != 0) settings.words = "sun,moon,☀️";
  if (is_tango && (flags & 16U) != 0 && choice(1) % 4 == 1)
    settings.read.part_fields["signs"] = "rules";
  settings.judge.in_play = (flags & 4U) != 0 && settings.read.kind == nurikabe::kind;
  return settings;
}

// How much of a damaged stream can be decoded depends on the steps that it is taken in.
bool is_of_damaged_stream(const Reading& reading) { return reading.fault.find("corrupt") != npos; }

bool agree(const Reading& expected, const Reading& found) {
  if (is_of_damaged_stream(expected) && is_of_damaged_stream(found)) return true;
  return expected.records == found.records && expected.fault == found.fault &&
         expected.titles == found.titles && expected.skipped == found.skipped &&
         expected.warnings == found.warnings &&
         expected.has_text_between == found.has_text_between && expected.passed == found.passed &&
         expected.rejected == found.rejected;
}

std::string check_outputs(const Reading& reading, Settings settings) {
  if (reading.options.format == nullptr) return {};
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
  if (reading.passed.empty()) return {};
  settings.read = reading.options;
  settings.read.general_reader_only = settings.read.cell_by_cell = false;

  if (settings.read.format == &json_format) settings.read.format = &jsonl_format;
  std::vector<std::string> again;
  for (const Seen& record : filter(reading.passed, settings).records)
    again.push_back(record.verdict.valid() ? record.cells : "");
  return again == valid ? "" : "what filter passes is read back as the same valid records";
}

std::string check_repair(std::string_view input, const Reading& reading, Settings settings) {
  const auto count = [](const Reading& of, Reason reason) {
    return std::ranges::count(of.records, reason,
                              [](const Seen& seen) { return seen.verdict.reason; });
  };
  if (reading.options.format == nullptr || count(reading, Reason::many_solutions) == 0) return {};
  ByteSource source = ByteSource::memory(input);
  std::string passed;
  Observer silent;
  const RepairCounts counts =
      repair(Config(settings), source, {Destination::memory(passed)}, silent).counts;
  settings.read = reading.options;
  if (settings.read.format == &json_format) settings.read.format = &jsonl_format;
  const Reading again = filter(passed, settings);
  const std::ptrdiff_t sound = count(again, Reason::none) + count(again, Reason::undecided);
  return sound == std::ssize(again.records) &&
                 std::cmp_equal(sound, count(reading, Reason::none) + counts.mended)
             ? ""
             : "what repair passes is read back as that many valid records";
}

std::string check_annotations(std::string_view input, const Reading& reading,
                              const Settings& settings) {
  if (reading.options.format == nullptr || is_of_damaged_stream(reading)) return {};
  const Config config(settings);
  ByteSource source = ByteSource::memory(input);
  std::string written;
  Observer silent;
  check(config, source, annotated_records(config->judge, {}), Destination::memory(written), silent);
  std::size_t rows = 0;
  simdjson::dom::parser parser;
  if (reading.options.format == &csv_format) return {};
  for (std::string_view rest = written; !rest.empty(); ++rows) {
    const ParsedJson line = parse_json(parser, content(take_until(rest, '\n')));
    if (line.error != simdjson::SUCCESS ||
        line.value["gridsieve"]["verdict"].error() != simdjson::SUCCESS)
      return "each line of the report `records` is an object with a verdict";
  }
  return rows == reading.records.size() ? "" : "the report `records` has every record";
}

constexpr std::array<std::pair<const char*, const char*>, 11> thoughts{
    {{"<think>", "</think>"},
     {"<thinking>", "</thinking>"},
     {"<Thought>", "</Thought>"},
     {"<reasoning>", "</reasoning>"},
     {"<seed:think>", "</seed:think>"},
     {"[THINK]", "[/THINK]"},
     {"◁think▷", "◁/think▷"},
     {"<|begin_of_thought|>", "<|end_of_thought|>"},
     {"<|channel>thought", "<channel|>"},
     {"<|channel|>analysis", "<|channel|>final"},
     {"<|channel|>analysis", "assistantfinal"}}};

// Formats for a row's cells and its number.
constexpr std::array<const char*, 6> rows{
    "{0}\n",          "{0} (balanced)\n", "Zeile {1}: {0} ✓\n",
    "第{1}行：{0}\n", "{0}<br>",          "[{0}],  // row {1}\n"};

// The input is a reply to a puzzle of the size that the choices give.
std::string broken_property_of_reply(std::string_view choices, std::string_view reply) {
  const auto choice = [&](std::size_t index) { return static_cast<unsigned char>(choices[index]); };
  const Kind kind = choice(1) % 2 == 0 ? binario::kind : nurikabe::kind;
  const int least = kind->min_side;
  const Size size{least + choice(2) % 4, least + choice(2) / 4 % 4};
  ReadOptions options{
      .kind = kind, .alphabet = Alphabet(kind), .within = static_cast<Within>(choice(3) % 4)};
  const auto answer_in = [&](const std::string& text, std::uint64_t givens = 0) {
    AnswerReader reader(options);
    ParsedRecord parsed{.shape = {size, kind},
                        .grid = {.size = size, .ones = {givens}, .known = {givens}}};
    reader.read({text}, parsed);
    std::string cells(name(parsed.shape.solution_fault));
    if (parsed.shape.has_solution()) spell_line_grid(parsed.solution, kind, cells, true);
    return cells;
  };
  const std::string text(reply);
  const std::string answer = answer_in(text);
  if (answer != answer_in(text, 1)) return "the puzzle's cells do not change which answer is found";
  options.cell_by_cell = true;
  if (answer != answer_in(text)) return "the shortcuts for plain rows change nothing";
  std::string grid;
  for (int r = 0; r < size.rows; ++r)
    grid.append(size.columns, kind == binario::kind ? '1' : '#').append("\n");
  const std::string last = "<answer>```\\boxed{" + grid + "}```</answer>";
  // Only the first letters of a reply can be "analysis".
  const std::string spoken = " " + text;
  const auto [opens, closes] = thoughts[choice(0) % thoughts.size()];
  if (answer_in(spoken) != answer_in(last + closes + spoken) ||
      answer_in(spoken) != answer_in(opens + last + closes + spoken))
    return "what is thought does not count";
  std::string ended = spoken;
  for (const auto& thought : thoughts) ended += thought.second;
  // Any tag may open a thought or a turn, and those above close only the usual ones.
  std::string storage;
  const std::string probe = ended + " said";
  const bool is_ended = without_thoughts(probe, 0, storage).text.ends_with(" said");
  if ((is_ended && answer_in(last) != answer_in(ended + last)) ||
      answer_in(last) != answer_in(last + opens + grid))
    return "a grid behind all thoughts is the answer, and one in a thought that is cut off is not";

  // Without its marks, any text is a draft.
  std::string draft = spoken;
  std::erase_if(draft, [](char c) {
    return contains(
        "<[\xE2"
        "fFuUH",
        c);
  });
  if (answer_in(last) != answer_in(draft + last)) return "the last answer in tags is the only one";
  options.within = Within::anywhere;
  std::string noted = "\n\nSo this is the final grid:\n\n";
  for (int r = 0; r < size.rows; ++r) {
    noted += fmt::format(fmt::runtime(rows[choice(0) / thoughts.size() % rows.size()]),
                         grid.substr(0, size.columns), r + 1);
  }
  if (size.columns > 2 && size.rows > 1 && answer_in(last) != answer_in(draft + noted))
    return "the last grid is the answer, however its rows are spelt";
  return {};
}

}  // namespace

std::size_t format_and_kind_choices() {
  const std::size_t formats = usual_formats().size();
  if (std::gcd(formats, usual_kinds.size()) != 1)
    throw std::logic_error("one value no longer reaches every pair");
  return formats * usual_kinds.size();
}

std::string broken_property(std::string_view bytes, std::string_view formats) {
  constexpr std::size_t choices = 4;
  if (bytes.size() < choices) return {};
  if (formats == "replies") return broken_property_of_reply(bytes, bytes.substr(choices));
  const Settings settings = settings_from(bytes, formats);
  const std::string_view input = bytes.substr(choices);

  Settings plain = settings;
  plain.read.general_reader_only = plain.read.cell_by_cell = true;
  plain.run.chunk_bytes = input.size() + 1;
  const Reading expected = filter(input, plain);
  // Advice reads the input many times, so few inputs get it.
  if (input.size() % 64 == 0) filter(input, plain, true);

  // The fourth byte chooses a back end, and whether the chunks are small.
  const auto choice = static_cast<unsigned char>(bytes[3]);
  const Isa isa = simd::all_isas[choice / 2 % simd::all_isas.size()];
  Settings varied = settings;
  varied.judge.isa = available(isa) ? isa : best_isa();
  if (choice % 2 == 1) varied.run.chunk_bytes = 1 + choice / 2 + input.size() / 256;
  if (!agree(expected, filter(input, varied)))
    return "the fast path, the back ends and chunk borders change nothing";
  std::string broken = check_outputs(expected, settings);
  if (broken.empty()) broken = check_repair(input, expected, settings);
  if (broken.empty() && choice % 4 == 0) broken = check_annotations(input, expected, settings);
  return broken;
}

}  // namespace gridsieve
