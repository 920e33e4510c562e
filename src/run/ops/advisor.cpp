#include "run/ops/advisor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include "read/formats/detect/detect.hpp"
#include "read/formats/values/loose_json.hpp"
#include "run/advice/search.hpp"
#include "run/ops/summary.hpp"
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t enough_bytes = 16 << 10;
constexpr std::size_t most_bytes = 256 << 10;

std::string in_words(const Advice& found, bool is_reference) {
  std::vector<std::string> ways;
  for (const Remedy& remedy : found.remedies) {
    std::string& way = ways.emplace_back();
    for (const Setting& setting : remedy) way.append(in_message(setting, is_reference)).append(" ");
  }
  if (found.records == 0)
    return fmt::format("Pass {}if that is meant: it skips the other genres.",
                       fmt::join(ways, "or "));
  return fmt::format("Pass {}if that is meant: it reads the start of the input as {}, {} {}.",
                     fmt::join(ways, "or "), counted(found.records, "record"),
                     with_commas(found.valid > 0 ? found.valid : found.consistent),
                     found.valid > 0 ? "valid" : "within the rules");
}

}  // namespace

std::string advice_on_stand_in(std::string_view text, Settings settings) {
  if (text.size() > most_bytes || settings.read.format != nullptr) return {};
  settings.read.format = &jsonl_format;
  const std::optional<Advice> found = find_advice({text}, settings);
  const auto is_about_text = [](const Setting& setting) {
    return setting.option == Setting::format || setting.option == Setting::records;
  };
  return found && std::ranges::none_of(found->remedies[0], is_about_text) ? in_words(*found, false)
                                                                          : "";
}

void Advisor::look_at_stand_in(const Chunk& chunk) {
  if (std::exchange(input_.is_done, true) || !observer_.wants_advice()) return;
  chunk.records.for_each_in(Shard{}, [&](const Record& record) {
    if (record.malformed() && input_.first_problem.empty())
      input_.first_problem = place_of(chunk.input->name, record) + record.problem();
  });
  const std::string advice =
      settles_an_option(input_.first_problem) ? "" : advice_on_stand_in(chunk.stand_in, *config_);
  input_.has_advice = !advice.empty();
  if (input_.has_advice) observer_.tell(Notice::error, input_.first_problem + " " + advice);
}

void Advisor::collect(const Chunk& chunk) {
  const Records& records = chunk.records;
  std::string& excerpt = input_.excerpt;
  const auto append = [&](std::string_view text) {
    input_.is_cut |= excerpt.size() + text.size() > most_bytes;
    excerpt += text.substr(0, most_bytes - excerpt.size());
  };
  const bool is_one_record = chunk.last && !input_.has_records && records.count() == 1;
  if (is_one_record && records.malformed_count() == 1 && chunk.text.size() > enough_bytes)
    input_.document = abridged_json(chunk.text);
  input_.has_records |= records.count() > 0;
  if (input_.is_full && (records.malformed_count() == 0 || !input_.first_problem.empty())) return;
  if (chunk.overlong.starts && !input_.is_full) append(chunk.overlong.bytes);
  input_.is_full |= input_.is_cut;
  std::string_view text = input_.is_full ? "" : chunk.text;
  const auto look = [&](const Record& record) {
    const bool is_first_problem = record.malformed() && input_.first_problem.empty();
    if (is_first_problem)
      input_.first_problem = place_of(chunk.input->name, record) + record.problem();
    if (record.bytes().empty() || (input_.is_full && !is_first_problem)) return;
    const std::string_view piece =
        input_.is_full
            ? record.bytes()
            : std::string_view(text.data(), record.bytes().data() + record.bytes().size());
    append(piece);
    text = text.substr(std::min(piece.size(), text.size()));
    input_.is_full |= excerpt.size() >= enough_bytes;
    if (input_.is_full) append(chunk.input->reader->ending_of(piece));
  };
  records.for_each_in(Shard{}, look);
  if (!input_.is_full) append(text);
}

std::string Advisor::advice_on(const Input& input) {
  const Opening& opening = input.opening;
  const bool is_abridged = !input_.document.empty() && input_.document.size() <= most_bytes;
  std::string text = is_abridged             ? input_.document
                     : opening.leads_records ? input_.excerpt
                                             : opening.text;
  // An array's header promises more than the excerpt has.
  const bool is_cut =
      !is_abridged &&
      (opening.leads_records
           ? input_.is_cut || (input_.is_full && !input.reader->options.format->is_text)
           : !opening.is_whole);
  if (text.empty() || !observer_.wants_advice() || ++searches_ > most_findings) return {};
  if (is_cut && may_hold_json(text) && (!opening.leads_records || !contains(text, '\n')))
    text = closed_json(text);
  Settings settings = *config_;
  if (references_ != nullptr) settings.read = *references_;
  if (settings.read.format == nullptr) settings.read.format = format_of_file(input.name);
  const std::optional<Advice> found =
      find_advice({text, !is_cut, is_cut || input_.is_full}, settings);
  return found ? in_words(*found, references_ != nullptr) : "";
}

void Advisor::weigh_other_reading(Chunk& chunk) {
  constexpr std::size_t sample_bytes = 16 << 10;
  const Reader* reader = chunk.input->reader.get();
  if (reader == nullptr || !reader->other_reading || input_.is_weighed || input_.has_advice) return;
  const OtherReading& other = *reader->other_reading;
  std::string& sample = input_.sample;
  sample += chunk.text.substr(0, sample_bytes + 1 - sample.size());
  const bool is_whole = sample.size() <= sample_bytes;
  if (is_whole && !chunk.last) return;
  input_.is_weighed = true;
  const OtherIs weight = gridsieve::weigh_other_reading(
      other.input.empty() ? Excerpt{sample, is_whole} : Excerpt{other.input}, *config_, *reader);
  const std::string words = fmt::format("{}, pass {}.", other.words, in_message(other.setting));
  if (weight == OtherIs::as_good && chunk.fault.empty())
    chunk.fault = fmt::format("{} If not, pass {}.", words,
                              marked_option("format", reader->options.format->name));
  // Nothing has passed either way, and an error would cry wolf over any corpus of faults.
  if (weight == OtherIs::as_faulty)
    observer_.tell(Notice::note, for_terminal(chunk.input->name) + ": " + words);
}

void Advisor::look_at(Chunk& chunk, bool counts_like_errors) {
  const Input& input = *chunk.input;
  if (chunk.first) input_ = {.excerpt = input.opening.leads_records ? input.opening.text : ""};
  if (!chunk.stand_in.empty()) return look_at_stand_in(chunk);
  if (!input.reader) {
    if (const std::string advice = advice_on(input); !advice.empty())
      chunk.fault.append(" ").append(advice);
    return;
  }
  const bool is_small_and_clean = chunk.first && chunk.last && chunk.records.count() > 0 &&
                                  chunk.records.malformed_count() == 0;
  if (input_.is_done || is_small_and_clean) return;
  collect(chunk);
  const bool is_due = input_.first_problem.empty() ? chunk.last && !input_.has_records
                                                   : chunk.last || input_.is_full;
  if (!is_due) return;
  input_.is_done = true;
  const std::string& problem = input_.first_problem;
  if (settles_an_option(problem)) return;
  const std::string advice = advice_on(input);
  input_.has_advice = !advice.empty();
  if (!input_.has_advice && (!input.opening.has_no_clean_record || problem.empty())) return;
  const std::string name = for_terminal(input.name);
  const std::string cure =
      input_.has_advice ? advice
                        : "No grid can be read near the start of this input. " + words_on_formats();
  // The options are the cause, and their values count.
  const Causes::Cause cause{
      .key = cure.substr(0, cure.find(" if that")), .places = {name}, .count = 1};
  if (!counts_like_errors || told_.add(cause))
    observer_.tell(Notice::error,
                   (problem.empty() ? name + ": it has no record." : problem) + " " + cure);
}

}  // namespace gridsieve
