#include "run/advice/search.hpp"

#include <utility>
#include "read/formats/detect/detect.hpp"
#include "run/advice/symbol_guesses.hpp"
#include "system/io/escape.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

Setting as_setting(const Format& format) { return {Setting::format, std::string(format.name)}; }

bool sets(const Remedy& remedy, Setting::Option option) {
  return std::ranges::count(remedy, option, &Setting::option) > 0;
}

bool is_to_marking(const Remedy& remedy) {
  const auto kind = std::ranges::find(remedy, Setting::kind, &Setting::option);
  return kind != remedy.end() && std::get<Kind>(kind->value)->is_marking();
}

// Any digits are a Hitori, and any letters a Star Battle. Most must have one solution, unless the
// puzzles have clues beside their lines. Then no grid may be left unread.
bool is_read_by_chance(const Trial& proved) {
  if (proved.has_line_clues) return proved.has_stray_grid;
  return proved.has_tiny_grid ||
         2 * (proved.count(Status::valid) + proved.ambiguous_pairs) <= proved.records.size();
}

// How the cells might be meant. Readers cannot propose these: they stop at the first odd cell.
std::vector<Remedy> other_cells(std::string_view text, const Settings& settings) {
  std::vector<Remedy> remedies;
  const auto add_for = [&](Kind kind, const Remedy& base) {
    const auto add = [&](Setting setting) {
      remedies.emplace_back(base).push_back(std::move(setting));
    };
    if (!base.empty()) remedies.push_back(base);
    if (!kind->codec.unmarked.empty() && contains(text, kind->codec.unmarked))
      add({Setting::in_play});
    if (!kind->is_marking() && ((kind->has_puzzles() && !kind->has_signs()) || base.empty())) {
      for (std::string& symbols : guess_symbols(text, kind->codec))
        add({Setting::symbols, std::move(symbols)});
    }
  };
  add_for(settings.read.kind, {});
  for (const Kind kind : all_kinds()) {
    // That would read any record, by leaving out the signs that could not be read.
    const bool drops_signs = settings.read.kind->may_lack_parts() &&
                             kind->codec.colours == settings.read.codec().colours;
    // A marking kind is never the default, so it was meant.
    if (kind != settings.read.kind && !drops_signs && !settings.read.kind->is_marking())
      add_for(kind, {{Setting::kind, kind}});
  }
  return remedies;
}

// Lower is better, and the first counts most.
struct Merit {
  // These two are negated counts of cells. Counting records would reward chopping grids up.
  std::ptrdiff_t fewer_valid;  // by the rules
  std::ptrdiff_t fewer_read;
  double faults;
  bool has_stray_grid;
  bool lacks_solutions;
  double faults_once_proved;
  std::size_t options;

  friend auto operator<=>(const Merit&, const Merit&) = default;
};

// A row of 16 or 36 cells can be folded into a grid, and often breaks no rule then. It seldom has
// just one solution.
bool folds_rows(const Remedy& remedy, const Trial& trial, const Trial& proved) {
  if (trial.has_more_than_a_row || 2 * proved.count(Status::valid) > proved.records.size())
    return false;
  if (sets(remedy, Setting::format) || sets(remedy, Setting::size)) return true;
  // A list of puzzles with several solutions is common, but is seldom as long as they have cells.
  const std::ptrdiff_t count = std::ssize(trial.records);
  return sets(remedy, Setting::records) &&
         (trial.share_of_faults() > 0 || count * count == trial.cells);
}

class AdviceSearch {
 public:
  AdviceSearch(Excerpt excerpt, const Settings& settings)
      : excerpt_(excerpt), settings_(settings), given_(attempt({})) {}

  std::optional<Advice> run() {
    if (!given_.failed && !given_.records.empty() && given_.count(Status::malformed) == 0)
      return std::nullopt;
    if (const std::optional<Advice> found = take_one_genre()) return found;
    add_layouts({}, given_);
    add_what_detection_finds();
    for (Remedy& remedy : other_cells(excerpt_.text, settings_)) add(std::move(remedy));
    // Each round adds what the readers proposed in the one before.
    for (int round = 0; round < 3 && !is_settled(); ++round) {
      // Another kind's list comes first, since the fields of its records could use up the budget.
      std::ranges::stable_partition(waiting_, [](const Remedy& each) {
        return sets(each, Setting::kind) && sets(each, Setting::records);
      });
      for (const Remedy& remedy : std::exchange(waiting_, {})) consider(remedy);
    }
    for (const auto& [remedy, trial] : std::exchange(believable_, {})) weigh(remedy, trial);
    if (!best_) return std::nullopt;
    for (Remedy best = advice_.remedies[0]; const Setting& setting : best) {
      Remedy fewer = best;
      std::erase(fewer, setting);
      if (fewer.empty()) continue;
      if (const Trial trial = attempt(fewer); is_a_remedy(fewer, trial)) weigh(fewer, trial);
    }
    return advice_;
  }

 private:
  Trial attempt(const Remedy& remedy, Level level = Level::consistent) {
    bytes_read_ += std::max<std::size_t>(excerpt_.text.size(), 32 << 10);
    return try_reading(excerpt_, settings_, remedy, level);
  }

  void add(Remedy remedy) {
    if (std::ranges::count(seen_, remedy) > 0) return;
    seen_.push_back(remedy);
    waiting_.push_back(std::move(remedy));
  }

  // A file may be sorted by genre, so it is enough that the records at its start are skipped.
  std::optional<Advice> take_one_genre() {
    std::optional<Advice> best;
    for (const Remedy& remedy : given_.proposals) {
      if (!sets(remedy, Setting::where)) continue;
      const Trial trial = attempt(remedy);
      const std::size_t valid = trial.count(Status::valid);
      if (!trial.failed && trial.skipped > 0 &&
          (valid > 0 || (trial.records.empty() && excerpt_.has_more)) &&
          (!best || valid > best->valid))
        best = {{remedy}, valid, valid, trial.records.size()};
    }
    return best;
  }

  // Where the records and their grids might be.
  void add_layouts(const Remedy& base, const Trial& trial) {
    const auto add_to_base = [&](const Remedy& more) {
      // Almost any field reads as some marking kind, so only a list of records is looked for.
      if (is_to_marking(base) && !sets(more, Setting::records)) return;
      Remedy remedy = base;
      remedy.insert(remedy.end(), more.begin(), more.end());
      if (std::ranges::none_of(more,
                               [&](const Setting& setting) { return sets(base, setting.option); }))
        add(std::move(remedy));
    };
    const auto is_about_cells = [](const Setting& setting) {
      return setting.option <= Setting::in_play;
    };
    for (const Format* format : all_formats()) {
      if (format->is_advised && format != trial.format && std::ranges::all_of(base, is_about_cells))
        add_to_base({as_setting(*format)});
    }
    std::ranges::for_each(trial.proposals, add_to_base);
    for (int side = 4; side <= 32 && base.empty() && contains(excerpt_.text, '\0'); side += 2)
      add({as_setting(masks_format), {Setting::size, Size{side, side}}});
  }

  // The options that were given may themselves be wrong.
  void add_what_detection_finds() {
    Settings settings = settings_;
    if (settings.read.format == nullptr && settings.read.records_path.empty()) return;
    settings.read.format = nullptr;
    settings.read.records_path.clear();
    const Trial detected = try_reading(excerpt_, settings, {});
    if (detected.format != nullptr) add({as_setting(*detected.format)});
    for (const Remedy& remedy : detected.proposals) add(remedy);
  }

  // A list of records that is yet to be tried may have more of them.
  [[nodiscard]] bool is_settled() const {
    const bool has_list_waiting = std::ranges::any_of(
        waiting_, [](const Remedy& each) { return sets(each, Setting::records); });
    return std::ranges::any_of(believable_, [&](const auto& each) {
      const Trial& trial = each.second;
      return trial.share_of_faults() == 0 && !trial.has_stray_grid &&
             (trial.records.size() > 1 || !has_list_waiting);
    });
  }

  // In another kind, a few records may have been readable by chance.
  [[nodiscard]] bool spoils_a_record(const Remedy& remedy, const Trial& trial) const {
    const bool by_chance =
        sets(remedy, Setting::kind) && 2 * given_.count(Status::malformed) > given_.records.size();
    return std::ranges::any_of(given_.records, [&](const Trial::Seen& before) {
      const Status now = trial.status_at(before.line);
      return before.status != Status::malformed &&
             (now == Status::malformed ||
              (before.status == Status::valid && now != Status::valid && !by_chance));
    });
  }

  [[nodiscard]] bool mends_most(const Trial& trial) const {
    const std::size_t malformed = given_.count(Status::malformed);
    if (trial.failed || 2 * trial.count(Status::malformed) >= trial.records.size() ||
        trial.titles > given_.titles + trial.records.size())
      return false;
    const auto is_mended = [&](const Trial::Seen& before) {
      return before.status == Status::malformed &&
             trial.status_at(before.line) != Status::malformed;
    };
    return malformed == given_.records.size() ||
           2 * static_cast<std::size_t>(std::ranges::count_if(given_.records, is_mended)) >
               malformed;
  }

  // Almost any text can be read in some way. A valid record shows that the way is the right one.
  [[nodiscard]] bool is_believable(const Remedy& remedy, const Trial& trial) const {
    const auto kind = std::ranges::find(remedy, Setting::kind, &Setting::option);
    const bool is_to_numbers = kind != remedy.end() && !is_to_marking(remedy) &&
                               std::get<Kind>(kind->value)->codec.has_numbers();
    const bool guesses_cells = sets(remedy, Setting::symbols) || sets(remedy, Setting::words);
    if (guesses_cells && !trial.has_both_colours) return false;
    if (trial.has_other_rules && (guesses_cells || kind != remedy.end() ||
                                  sets(remedy, Setting::allow_odd) || !settings_.read.kind_given))
      return false;
    // Any zeros and ones are a matrix, and a few of those have a path.
    if (kind != remedy.end() && !std::get<Kind>(kind->value)->has_puzzles() &&
        (trial.has_stray_grid || sets(remedy, Setting::puzzle_field) ||
         4 * trial.count(Status::valid) <= trial.records.size()))
      return false;
    if (is_to_numbers && !trial.has_mark && !trial.has_clue_above_one) return false;
    if (kind != remedy.end() && trial.lacks_parts) return false;
    if (trial.has_tiny_grid && (sets(remedy, Setting::format) || sets(remedy, Setting::size)))
      return false;
    return trial.count(Status::valid) > 0;
  }

  [[nodiscard]] bool is_a_remedy(const Remedy& remedy, const Trial& trial) const {
    return mends_most(trial) && !spoils_a_record(remedy, trial) && is_believable(remedy, trial);
  }

  void weigh(const Remedy& remedy, const Trial& trial) {
    if (best_ && -trial.valid_cells > best_->fewer_valid) return;
    const Trial proved = attempt(remedy, Level::unique);
    if (folds_rows(remedy, trial, proved)) return;
    const Merit merit{-trial.valid_cells,   -trial.cells,    trial.share_of_faults(),
                      trial.has_stray_grid, !trial.has_pair, proved.share_of_faults(),
                      remedy.size()};
    // Which way round a rectangle lies, where coordinates count from, or which of two lists is
    // meant, is for the user to say.
    const Setting::Option last = remedy.back().option;
    if (merit == best_ &&
        (last == Setting::size || last == Setting::origin || last == Setting::records) &&
        advice_.remedies[0].back().option == last &&
        std::ranges::count(advice_.remedies, remedy) == 0 &&
        (last == Setting::records ? advice_.remedies[0].back() != Setting{last, "."}
                                  : proved.records.size() == advice_.records))
      advice_.remedies.push_back(remedy);
    if (best_ && merit >= *best_) return;
    best_ = merit;
    advice_ = {
        {remedy}, proved.count(Status::valid), trial.count(Status::valid), proved.records.size()};
  }

  void consider(const Remedy& remedy) {
    constexpr std::size_t most_bytes = 12 << 20;
    if (bytes_read_ > most_bytes) return;
    const Trial trial = attempt(remedy);
    if (is_a_remedy(remedy, trial) &&
        !(is_to_marking(remedy) && is_read_by_chance(attempt(remedy, Level::unique))))
      believable_.emplace_back(remedy, trial);
    if (!spoils_a_record(remedy, trial)) add_layouts(remedy, trial);
  }

  Excerpt excerpt_;
  const Settings& settings_;
  std::size_t bytes_read_ = 0;
  Trial given_;
  std::vector<Remedy> seen_;
  std::vector<Remedy> waiting_;
  std::vector<std::pair<Remedy, Trial>> believable_;
  std::optional<Merit> best_;
  Advice advice_;
};

}  // namespace

std::optional<Advice> find_advice(Excerpt excerpt, const Settings& settings) {
  return AdviceSearch(excerpt, settings).run();
}

OtherIs weigh_other_reading(Excerpt excerpt, Settings settings, const Reader& reader) {
  const Setting& setting = reader.other_reading->setting;
  settings.read = reader.options;
  Remedy remedy{setting};
  if (setting.option == Setting::records) remedy.push_back(as_setting(json_format));
  const Trial other = try_reading(excerpt, settings, remedy);
  const bool has_valid = other.count(Status::valid) > 0;
  if (other.failed || other.has_tiny_grid || other.records.empty() ||
      other.count(Status::malformed) > 0 || (!has_valid && !excerpt.is_whole))
    return OtherIs::worse;
  const Trial detected = try_reading(excerpt, settings, {});
  // Lines that are a grid each are also a list of those grids.
  const bool is_same =
      other.records.size() == detected.records.size() && other.cells == detected.cells;
  if (is_same ||
      (!detected.records.empty() && other.share_of_faults() > detected.share_of_faults()))
    return OtherIs::worse;
  return has_valid ? OtherIs::as_good : OtherIs::as_faulty;
}

}  // namespace gridsieve
