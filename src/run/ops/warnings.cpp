#include "run/ops/warnings.hpp"

#include <fmt/ranges.h>

#include "read/formats/table/other_fields.hpp"
#include "run/judging/kind_table.hpp"
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

std::string words_on_rules(const Sighting& first, Kind kind) {
  const bool is_sure = !first.field.empty();
  const std::string options =
      kind == nullptr ? "" : options_for_signs(is_sure ? first.field : "PATH", kind, all_kinds());
  return fmt::format(
      "{}, first in line {}. Those rules are not applied.{}",
      is_sure ? fmt::format("the field {} holds signs between cells", in_quotes(first.field))
              : "a field 'signs' or 'constraints' adds rules",
      first.line + 1,
      options.empty()
          ? ""
          : fmt::format(" {} {}.", is_sure ? "Pass" : "If they are signs between cells, pass",
                        options));
}

std::string in_words(Sight sight, const Sighting& first, Kind kind) {
  const std::uint64_t line = first.line + 1;
  const std::string field = in_quotes(first.field);
  switch (sight) {
    case Sight::grid_in_label:
      return fmt::format(
          "a label seems to hold a grid, first in line {}. Labels are not checked. If a line end "
          "is missing there, add it.",
          line);
    case Sight::grid_in_field:
      return fmt::format(
          "the field {} holds another grid, first in line {}, which is not checked. Name the one "
          "to check with " OPTION(solution_field) ".",
          field, line);
    case Sight::unapplied_rules: return words_on_rules(first, kind);
    case Sight::record_in_comment:
      return fmt::format(
          "a comment looks like a record or a row of one, first in line {}. Comments are not "
          "checked. If it is one, remove the #.",
          line);
    case Sight::list_of_marks:
      return fmt::format(
          "the answer in line {} looks like a list of cells. If it is one, pass " OPTION_SET(
              origin, "0") " or " OPTION_SET(origin, "1") ".",
          line);
    case Sight::key_twice:
      return fmt::format("the field {} is there twice, with different values, first in line {}.",
                         field, line);
    case Sight::x_as_clue:
      return fmt::format(
          "x may be a clue in line {}. If it is, then it may be one in the records that were "
          "judged too, where it was read as black.",
          line);
    default:
      return fmt::format(
          "the field {} is filled in some records and empty in others, first in line {}. Those are "
          "judged as bare puzzles. To call them invalid, pass " OPTION(pairs) ".",
          field, line);
  }
}

}  // namespace

void Warnings::warn(std::string_view text) {
  ++count_;
  observer_.tell(Notice::warning, text);
}

void Warnings::add(const Sightings& sightings, std::uint64_t lines_before) {
  for (std::size_t i = 0; i < sightings.firsts.size(); ++i) {
    if (const auto& first = sightings.firsts[i])
      input_.sightings.add(static_cast<Sight>(i), lines_before + first->line, first->field);
  }
}

void Warnings::warn_of_sightings(Kind kind) {
  std::vector<std::pair<std::uint64_t, Sight>> due;
  for (std::size_t i = 0; i < input_.warned.size(); ++i) {
    const auto sight = static_cast<Sight>(i);
    if (!input_.sightings[sight] || input_.warned[i] ||
        (sight == Sight::empty_solution && !input_.has_pairs))
      continue;
    input_.warned[i] = true;
    due.emplace_back(input_.sightings[sight]->line, sight);
  }
  std::ranges::sort(due);
  for (const auto& [line, sight] : due)
    warn(input_.name + ": " + in_words(sight, *input_.sightings[sight], kind));
}

void Warnings::warn_of_empty_inputs() {
  for (const std::string& name : empty_inputs_)
    warn(name + ": it has no record, unlike other inputs. Is it empty, or all comments?");
  empty_inputs_.clear();
}

void Warnings::warn_of_missing_grades(Kind kind) {
  // An audit grades what it can, unasked.
  if (kind == nullptr || !config_->judge.grades || config_->judge.always_proves ||
      rules_of(kind).grade != nullptr || std::exchange(has_warned_of_grades_, true))
    return;
  warn(fmt::format("{} grid has no difficulty, so no record gets one.", with_article(kind->name)));
}

void Warnings::look_at(const Chunk& chunk, const Colours& colours) {
  const Records& records = chunk.records;
  if (chunk.first) {
    input_ = {.name = for_terminal(chunk.input->name)};
    if (chunk.input->reader) add(chunk.input->reader->preamble, 0);
    warn_of_missing_grades(chunk.input->kind);
  }
  if (records.count() > 0) any_record_ = input_.has_records = true;
  if (!chunk.fault.empty()) input_.failed = true;
  for (const Batch& batch : records.batches()) {
    if (batch.shape.form == Form::pair && batch.count > 0) input_.has_pairs = true;
    input_.has_grids = true;
    input_.lacks_parts = input_.lacks_parts && batch.lacks_parts();
  }
  input_.colours.add(colours);
  add(records.sightings, records.lines_before);

  if (chunk.last && !input_.has_records && !input_.failed) empty_inputs_.push_back(input_.name);
  if (any_record_) warn_of_empty_inputs();
  warn_of_sightings(chunk.input->kind);

  if (chunk.last && input_.has_grids && input_.lacks_parts &&
      !input_.sightings[Sight::unapplied_rules]) {
    warn(input_.name +
         ": no record has signs, so only the rules of lines were applied. If the signs are in a "
         "field, say where with " OPTION_SET(field, "signs=PATH") ".");
  }
  if (chunk.last && input_.colours.suspicious()) {
    warn(input_.name +
         ": it has blanks but only one colour. If -1 or - is the other colour, write 0 for it.");
  }
}

}  // namespace gridsieve
