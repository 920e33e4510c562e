#include "front/report/ledger.hpp"

#include "core/board/interrupt.hpp"
#include "front/report/verdicts.hpp"

namespace gridsieve {
namespace {

constexpr std::int64_t none = -1;
constexpr std::int64_t size_base = max_side + 1;  // a size is kept as one number of two such digits

}  // namespace

void Ledger::Progression::add(std::int64_t first, std::int64_t last, std::uint32_t count) {
  if (count == 1 && !stretches_.empty()) {
    Stretch& open = stretches_.back();
    const std::int64_t step = first - open.last;
    if (step == open.step || (open.count == 1 && std::abs(step) <= INT32_MAX)) {
      open = {first, static_cast<std::int32_t>(step), open.count + 1};
      return;
    }
  }
  stretches_.push_back(
      {last, count > 1 ? static_cast<std::int32_t>((last - first) / (count - 1)) : 0, count});
}

std::int64_t* Ledger::Progression::write(std::int64_t* out) const {
  for (const auto& [last, step, count] : stretches_) {
    for (std::int64_t left = count; left > 0; --left) *out++ = last - (left - 1) * step;
  }
  return out;
}

void Ledger::SparseTexts::add(std::size_t place, std::string_view text) {
  bytes += text;
  places_and_ends.emplace_back(place, bytes.size());
}

Ledger::Ledger(const Config& config, WantedFacts wanted)
    : rules_(config->judge), wanted_(wanted), filling_(slot_count(config->run.threads)) {}

void Ledger::keep_faults(const Record& first, std::uint32_t count, std::size_t place,
                         Leaf& leaf) const {
  Verdict* const verdicts = &leaf.verdicts[place];
  *verdicts = first.verdict();
  if (count > 1) std::copy_n(&first.batch().verdicts[first.index()], count, verdicts);
  if (count_faults({verdicts, count}) == 0) return;
  if (first.malformed() || first.batch().shape.solution_fault != Reason::none) {
    for (std::uint32_t i = 0; i < count; ++i)
      leaf.messages.add(place + i, fault_in_words(first.after(i), rules_));
    return;
  }
  const Batch& from = first.batch();
  auto kept = std::ranges::find(leaf.faulty, from.shape, &Batch::shape);
  if (kept == leaf.faulty.end()) {
    kept = leaf.faulty.emplace(kept);
    kept->reset(from.shape);
    kept->reserve(count_faults(from.verdicts));
  }
  kept->append_faulty(from, first.index(), first.index() + count);
  const auto number = static_cast<std::uint32_t>(kept - leaf.faulty.begin());
  auto& stretches = leaf.faulty_stretches;
  if (stretches.empty() || stretches.back().batch != number) stretches.push_back({0, number});
  stretches.back().end = static_cast<std::uint32_t>(place + count);
}

void Ledger::keep_facts(const Record& record, std::size_t place, Leaf& leaf) {
  if (!leaf.givens.empty() && !record.malformed())
    leaf.givens[place] = record.batch().count_givens(record.index());
  if (!leaf.grades.empty()) leaf.grades[place] = record.grade();
  if (const Id id = record.name(); !id.text.empty()) {
    leaf.ids.add(place, id.text);
    (id.is_json ? leaf.has_json_id : leaf.has_text_id) = true;
  }
}

void Ledger::fill(const Chunk& chunk, Leaf& leaf) const {
  const Records& records = chunk.records;
  const std::size_t count = chunk.tally.records;
  leaf.count = count;
  const std::size_t faults = count - chunk.tally.with(Reason::none);
  if (faults > 0) leaf.verdicts.resize(count);
  const auto has_clues = [](const Batch& batch) { return batch.grids.clue_starts.size() > 1; };
  if (chunk.tally.with(Form::grid) < count || std::ranges::any_of(records.batches(), has_clues))
    leaf.givens.resize(count);
  if (rules_.grades || rules_.difficulty) leaf.grades.resize(count);
  std::size_t place = 0;
  records.for_each_stretch([&](const Record& first, std::uint32_t length) {
    const Record last = first.after(length - 1);
    leaf.lines.add(first.line(), last.line(), length);
    leaf.records.add(first.number(), last.number(), length);
    const Size size = first.malformed() ? Size{} : first.batch().shape.size;
    const std::int64_t digits = size.rows * size_base + size.columns;
    leaf.sizes.add(digits, digits, length);
    if (!leaf.givens.empty() || !leaf.grades.empty() || !first.name().text.empty()) {
      for (std::uint32_t i = 0; i < length; ++i) keep_facts(first.after(i), place + i, leaf);
    }
    if (faults > 0) keep_faults(first, length, place, leaf);
    place += length;
  });
  leaf.costly = {records, rules_, wanted_};
}

Reporter Ledger::reporter() {
  return {.names_malformed = true,
          .render = [this](const Chunk& chunk, Page&) { fill(chunk, filling_[chunk.slot]); },
          .edit =
              [this](const Chunk& chunk, Page&) {
                const Leaf& leaf = leaves_.emplace_back(std::exchange(filling_[chunk.slot], {}));
                size_ += leaf.count;
                has_json_id_ |= leaf.has_json_id;
                has_text_id_ |= leaf.has_text_id;
                return true;
              }};
}

void Ledger::write_validity(bool* are_valid) const {
  const auto is_valid = [](Verdict verdict) { return verdict.valid(); };
  for (const Leaf& leaf : leaves_) {
    are_valid = leaf.verdicts.empty()
                    ? std::fill_n(are_valid, leaf.count, true)
                    : std::ranges::transform(leaf.verdicts, are_valid, is_valid).out;
  }
}

void Ledger::write(Verdict* verdicts) const {
  for (const Leaf& leaf : leaves_) {
    verdicts = leaf.verdicts.empty() ? std::fill_n(verdicts, leaf.count, Verdict{})
                                     : std::ranges::copy(leaf.verdicts, verdicts).out;
  }
}

void Ledger::write(Numbers column, std::int64_t* numbers) const {
  for (const Leaf& leaf : leaves_) {
    const std::span<std::int64_t> out(numbers, leaf.count);
    numbers += out.size();
    if (column == Numbers::line || column == Numbers::record) {
      (column == Numbers::line ? leaf.lines : leaf.records).write(out.data());
    } else if (column == Numbers::difficulty || column == Numbers::rounds) {
      std::ranges::fill(out, none);
      std::ranges::transform(leaf.grades, out.begin(), [&](std::optional<Grade> grade) {
        if (column == Numbers::difficulty)
          return grade ? static_cast<std::int64_t>(grade->rung) : none;
        return grade && grade->rung == rung_of_rounds ? std::int64_t{grade->rounds} : none;
      });
    } else {
      leaf.sizes.write(out.data());
      for (std::size_t i = 0; i < out.size(); ++i) {
        const std::int64_t rows = out[i] / size_base;
        const std::int64_t columns = out[i] % size_base;
        const std::int64_t givens = leaf.givens.empty() ? rows * columns : leaf.givens[i];
        out[i] = rows == 0                    ? none
                 : column == Numbers::rows    ? rows
                 : column == Numbers::columns ? columns
                                              : givens;
      }
    }
  }
}

void Ledger::write_credits(double* credits) const {
  for (const Leaf& leaf : leaves_) {
    for (const std::optional<double> credit : leaf.costly.credits)
      *credits++ = credit.value_or(std::numeric_limits<double>::quiet_NaN());
  }
}

void Ledger::for_each_message(const Leaf& leaf,
                              const std::function<void(std::size_t, std::string_view)>& use) const {
  auto written = leaf.messages.places_and_ends.begin();
  auto kept = leaf.faulty_stretches.begin();
  std::vector<std::size_t> used(leaf.faulty.size());
  std::size_t begin = 0;
  ParsedRecord parsed;
  for (std::size_t place = 0; place < leaf.verdicts.size(); ++place) {
    if (leaf.verdicts[place].valid()) continue;
    if (written != leaf.messages.places_and_ends.end() && written->first == place) {
      use(place, std::string_view(leaf.messages.bytes).substr(begin, written->second - begin));
      begin = written++->second;
    } else {
      while (kept->end <= place) ++kept;
      leaf.faulty[kept->batch].load(used[kept->batch]++, parsed);
      use(place, explain(parsed, leaf.verdicts[place], rules_).words);
    }
  }
}

void Ledger::for_each(Texts column,
                      const std::function<void(std::size_t, std::string_view)>& use) const {
  std::size_t first = 0;
  for (const Leaf& leaf : leaves_) {
    poll_interrupt();
    if (column == Texts::message) {
      for_each_message(leaf,
                       [&](std::size_t place, std::string_view text) { use(first + place, text); });
    } else if (column == Texts::id) {
      for (std::size_t begin = 0; const auto& [place, end] : leaf.ids.places_and_ends) {
        use(first + place, std::string_view(leaf.ids.bytes).substr(begin, end - begin));
        begin = end;
      }
    } else if (column == Texts::answer) {
      for (std::size_t place = first; const std::string& answer : leaf.costly.answers)
        use(place++, answer);
    } else {
      const auto& keys = column == Texts::key ? leaf.costly.keys : leaf.costly.solution_keys;
      for (std::size_t place = 0; place < keys.size(); ++place) {
        if (keys[place]) use(first + place, in_hex(*keys[place]));
      }
    }
    first += leaf.count;
  }
}

}  // namespace gridsieve
