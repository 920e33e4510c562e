// Valid files get one invalid record, and are then damaged as people damage them.
#include <gmock/gmock.h>
#include <cstdlib>
#include "core/board/random.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "read/formats/detect/detect.hpp"
#include "run/judging/kind_table.hpp"
#include "run/ops/convert.hpp"
#include "run/ops/generate.hpp"
#include "support/in_memory.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

struct File {
  std::string text;
  std::string planted;  // the bytes of the invalid record
};

Settings settings_for(Kind kind) {
  return {.read = {.kind = kind, .kind_given = kind != binario::kind},
          .judge = {.isa = best_isa()},
          .run = {.threads = 1}};
}

// One record as a line: valid, or with a fault that the format can hold.
std::string random_line(Kind kind, int side, bool faulty, bool pair, Random& random) {
  Settings settings = settings_for(kind);
  settings.read.size = {side, side};
  Observer silent;
  std::string line;
  generate(Config(settings),
           {.what = {.faulty = faulty && !pair ? 1.0 : 0.0, .puzzles = pair, .seed = random.next()},
            .to = Destination::memory(line)},
           silent);
  if (faulty && pair) line[line.size() - 2] ^= 1;
  return line;
}

// Starting positions, for the formats that hold no black cell.
std::string nurikabe_start(bool faulty, Random& random) {
  std::string rows = faulty ? "23../..../..../...." : "2.../..../..../....";
  rows[10 + random.below(4)] = static_cast<char>('1' + random.below(5));
  return rows + '\n';
}

std::string spelt(const std::string& lines, Kind kind, const Format& format) {
  Settings settings = settings_for(kind);
  settings.read.format = &lines_format;
  ByteSource source = ByteSource::memory(lines);
  Observer silent;
  std::string text;
  convert(Config(settings), source, {.format = &format, .to = Destination::memory(text)}, silent);
  return text;
}

File make_file(Kind kind, const Format& format, int side, Random& random) {
  const bool pairs =
      kind->is_marking() || (kind == binario::kind && format.holds_solutions && random.chance(0.5));
  const bool starts =
      kind == nurikabe::kind && (&format == &classic_format || &format == &puzzlink_format);
  const bool labels = format.holds_labels && random.chance(0.5);
  const int count = 2 + random.below(5);
  const int planted = random.below(count);
  std::string lines;
  std::string before;
  std::string with;
  for (int i = 0; i < count; ++i) {
    if (i == planted) before = lines;
    lines += starts ? nurikabe_start(i == planted, random)
                    : random_line(kind, side, i == planted, pairs, random);
    if (labels) lines.insert(lines.size() - 1, " p" + std::to_string(random.below(1000)));
    if (i == planted) with = lines;
  }
  // What the planted record adds to the file, without the format's head and tail.
  const std::size_t tail = &format == &json_format ? 3 : 0;
  const std::size_t begin = spelt(before, kind, format).size() - tail;
  const std::string longer = spelt(with, kind, format);
  const std::string_view bytes =
      std::string_view(longer).substr(begin, longer.size() - tail - begin);
  return {spelt(lines, kind, format),
          std::string(format.is_text ? trim(bytes, [](char c) { return c == '\n' || (c == ','); })
                                     : bytes)};
}

void damage(std::string& text, Random& random) {
  const std::size_t at = random.below(static_cast<int>(text.size()));
  const std::size_t begin = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  const std::size_t end = std::min(text.size(), after_line(text, at));
  const std::size_t separator = text.find_first_of(" ,/\n", at);
  switch (random.below(6)) {
    case 0: text.erase(begin, end - begin); break;
    case 1: text.insert(begin, text.substr(begin, end - begin)); break;
    case 2: text.erase(end - 1, 1); break;
    case 3: text.resize(at); break;
    case 4:
      if (separator != npos) text[separator] = " ,;\t/|"[random.below(6)];
      break;
    default: text.replace(at, random.below(2), 1, "#2x?\"'-a\xC3"[random.below(9)]);
  }
}

TEST(Damage, NeverHidesAnInvalidRecord) {
  const int rounds = std::getenv("GRIDSIEVE_EXHAUSTIVE") != nullptr ? 400 : 40;
  int still_there = 0;
  for (const Format* format : all_formats()) {
    for (std::size_t k = 0; k < all_kinds().size(); ++k) {
      const Kind kind = all_kinds()[k];
      // The fault of a marking kind is in its solution.
      const bool can_hold =
          format->holds(kind) &&
          (!kind->is_marking() || (format->holds_parts && format->holds_solutions));
      for (int round = 0; round < (kind->is_marking() ? rounds / 4 : rounds) && can_hold; ++round) {
        Random random(k, round);
        const int side = 4 + 2 * random.below(3);
        const File file = make_file(kind, *format, side, random);
        Settings settings = settings_for(kind);
        if (format == &masks_format)
          settings.read = {.format = format, .kind = kind, .size = Size{side, side}};
        for (int trial = 0; trial < 25; ++trial) {
          std::string text = file.text;
          for (int times = trial % 3; times > 0 && !text.empty(); --times) damage(text, random);
          if (text.find(file.planted) == npos) continue;
          ++still_there;
          Listener listener;
          std::string verdicts;
          const Summary summary = check_in_memory(text, settings, verdicts, listener);
          const bool passes = summary.any_record && !summary.had_errors() &&
                              summary.tally.with(Status::valid) == summary.tally.records;
          // A line end that became a slash joins two grids into a taller one, which is judged as
          // that.
          const bool is_joined =
              text.find(file.planted + '/') != npos || text.find('/' + file.planted) != npos;
          const bool is_judged_as_joined =
              is_joined && summary.tally.sizes.contains({2 * side, side});
          EXPECT_FALSE(passes && listener.warnings.empty() && !is_judged_as_joined)
              << format->name << ", " << kind->name << ":\n"
              << text << "\nhides\n"
              << file.planted;
        }
      }
    }
  }
  EXPECT_GT(still_there, 400 * rounds);
}

}  // namespace
}  // namespace gridsieve
