// All the rules and shortcuts on one type of plane, of which a puzzle opens those that it has.
#pragma once

#include "kinds/marking/rules/connection.hpp"
#include "kinds/marking/rules/light.hpp"
#include "kinds/marking/rules/places.hpp"
#include "kinds/marking/rules/regions.hpp"
#include "kinds/marking/rules/runs.hpp"
#include "kinds/marking/rules/sums.hpp"
#include "kinds/marking/shortcuts/one_star.hpp"
#include "kinds/marking/shortcuts/partners.hpp"
#include "kinds/marking/shortcuts/rings.hpp"
#include "kinds/marking/shortcuts/room.hpp"
#include "kinds/marking/shortcuts/twins.hpp"
#include "kinds/marking/shortcuts/wall_corners.hpp"

namespace gridsieve::marking {

// False for a hook that an entry leaves as it is, which does nothing.
template <class Hook>
inline constexpr bool is_own = true;
template <class Hook, class Plane, RuleSet rules>
inline constexpr bool is_own<Hook RuleOn<Plane, rules>::*> = false;

enum class Shortcuts : bool { without, with };

// It serves the rule sets within `widest`, and has no code for the other rules.
template <class Plane, RuleSet widest, class... Entries>
class Book {
 public:
  // The first rule that the marks break. It takes no shortcut.
  Verdict judge(const Clues& clues, RuleSet rules, const Plane& marks, const Plane& board) {
    Verdict verdict;
    for_each([&]<class Entry>(Entry& entry, unsigned) {
      if constexpr (is_rule<Entry>) {
        if ((rules & Entry::needs) == 0 || verdict.reason != Reason::none) return;
        constexpr Reason reason = reason_of(static_cast<Rule>(Entry::needs));
        read(entry, clues, board);
        run([&] { verdict = verdict_on(entry.faults(marks), reason); });
      }
    });
    return verdict;
  }

  // Readies the calls below, and gives what is known from the start.
  Known<Plane> open(const Clues& clues, RuleSet rules, const Plane& board, Shortcuts shortcuts) {
    Known<Plane> known = Known<Plane>::nothing(board);
    RuleSet replaced = 0;
    passes = in_use_ = first_forcing_ = 0;
    for_each([&]<class Entry>(Entry& entry, unsigned bit) {
      if (!has_all(rules, Entry::needs) || !Entry::suits(clues) ||
          (!is_rule<Entry> && shortcuts == Shortcuts::without) ||
          (replaced & (is_rule<Entry> ? Entry::needs : Entry::replaces)) != 0)
        return;
      replaced |= Entry::replaces;
      in_use_ |= bit;
      if (is_own<decltype(&Entry::force)> && first_forcing_ == 0) first_forcing_ = bit;
      read(entry, clues, board);
      entry.begin(known);
    });
    return known;
  }

  // With what each condition of a rule forces by itself. A `place` says that no round would have
  // found anything before that cell was decided.
  Known<Plane> after_a_round(const Known<Plane>& now, int place = -1) {
    Known<Plane> next = now;
    ++passes;
    for_each_in_use([&]<class Entry>(Entry& entry, unsigned) {
      if constexpr (is_rule<Entry> && requires { entry.force_after(place, now, next); }) {
        if (place >= 0) return run([&] { entry.force_after(place, now, next); });
      }
      if constexpr (is_rule<Entry> && is_own<decltype(&Entry::force)>)
        run([&] { entry.force(now, next); });
    });
    return next;
  }

  // Adds what any number of rounds would. False if that shows that there is no solution.
  bool deduce(Known<Plane>& known) {
    for (;;) {
      Known<Plane> before = known;
      ++passes;
      for_each_in_use([&]<class Entry>(Entry& entry, unsigned bit) {
        if (Entry::is_slow && has_grown(before, known)) return;
        if constexpr (is_own<decltype(&Entry::force)>) run([&] { entry.force(known, known); });
        // What only the first one finds, all the others see in the same pass.
        if (Entry::is_thorough && bit == first_forcing_) before = known;
      });
      if (known.is_refuted()) return false;
      if (!has_grown(before, known)) return true;
    }
  }
  void review(Known<Plane>& known) {
    for_each_in_use([&]<class Entry>(Entry& entry, unsigned) {
      if constexpr (is_own<decltype(&Entry::review)>) run([&] { entry.review(known); });
    });
  }
  // Both, until neither finds more.
  bool narrow(Known<Plane>& known) {
    while (deduce(known)) {
      const Known<Plane> before = known;
      review(known);
      if (known.is_refuted()) return false;
      if (!has_grown(before, known)) return true;
    }
    return false;
  }

  // Open cells, or none if no rule minds which is guessed.
  Plane choices(const Known<Plane>& known) {
    Plane cells = Plane::none();
    for_each_in_use([&]<class Entry>(Entry& entry, unsigned) {
      if constexpr (is_own<decltype(&Entry::choices)>) {
        if (!cells.any()) run([&] { cells = entry.choices(known); });
      }
    });
    return cells;
  }
  bool leaves_rest_free() {
    bool is_free = false;
    for_each_in_use([&]<class Entry>(Entry&, unsigned) { is_free |= Entry::leaves_rest_free; });
    return is_free;
  }

  std::uint64_t passes;  // over its rules, since it was opened

 private:
  template <class Entry>
  static constexpr bool is_rule = Entry::replaces == 0;

  // On a large plane, each hook is a function of its own. One for all would take long to compile.
  template <class Hook>
  static void run(Hook hook) {
    if constexpr (Plane::bands > 2) {
      run_apart(hook);
    } else {
      hook();
    }
  }
  template <class Hook>
  [[gnu::noinline, gnu::flatten]] static void run_apart(Hook hook) {
    hook();
  }
  template <class Entry>
  static void read(Entry& entry, const Clues& clues, const Plane& board) {
    run([&] { entry.read(clues, board); });
  }

  template <class Entry, bool is_served = has_all(widest, Entry::needs)>
  struct Page {
    Entry entry;
  };
  template <class Entry>
  struct Page<Entry, false> {};
  struct Pages : Page<Entries>... {};

  template <class Use>
  void for_each(Use use) {
    unsigned bit = 1;
    const auto turn_to = [&]<class Entry, bool is_served>(Page<Entry, is_served>& page) {
      if constexpr (is_served) use(page.entry, bit);
      bit <<= 1;
    };
    static_assert(sizeof...(Entries) <= 8 * sizeof(bit));
    (turn_to(static_cast<Page<Entries>&>(pages_)), ...);
  }
  template <class Use>
  void for_each_in_use(Use use) {
    for_each([&, in_use = in_use_](auto& entry, unsigned bit) {
      if ((in_use & bit) != 0) use(entry, bit);
    });
  }

  static bool has_grown(const Known<Plane>& before, const Known<Plane>& now) {
    return ((before.marked ^ now.marked) | (before.cleared ^ now.cleared) |
            (before.paired ^ now.paired))
        .any();
  }

  static Verdict verdict_on(Verdict on_a_line, Reason /*reason*/) { return on_a_line; }
  static Verdict verdict_on(bool is_broken, Reason reason) {
    return {is_broken ? reason : Reason::none};
  }
  static Verdict verdict_on(const Plane& cells, Reason reason) {
    if (!cells.any()) return {};
    return {reason, Place::cell, static_cast<std::uint8_t>(cells.first() / Plane::side),
            static_cast<std::uint8_t>(cells.first() % Plane::side)};
  }

  unsigned in_use_;
  unsigned first_forcing_;
  Pages pages_;
};

// The rules are in the order of `Rule`. A shortcut comes before the rules that it replaces.
template <class Plane, RuleSet widest>
using Rulebook = Book<Plane, widest,                                  //
                      NoMarkOnWalls<Plane>,                           //
                      NoMarkOnHoles<Plane>,                           //
                      EdgesApart<Plane>,                              //
                      OneStar<Plane>,                                 //
                      CornersApart<Plane>,                            //
                      MarksUnseen<Plane>,                             //
                      WallCorners<Plane>,                             //
                      MarksBesideWalls<Plane>,                        //
                      RoomInLines<Plane, stars_in_lines>,             //
                      MarksInLines<Plane, stars_in_lines, rows>,      //
                      MarksInLines<Plane, stars_in_lines, columns>,   //
                      RoomInLines<Plane, counts_in_lines>,            //
                      MarksInLines<Plane, counts_in_lines, rows>,     //
                      MarksInLines<Plane, counts_in_lines, columns>,  //
                      SumsInLines<Plane, rows>,                       //
                      SumsInLines<Plane, columns>,                    //
                      RunsInLines<Plane, rows>,                       //
                      RunsInLines<Plane, columns>,                    //
                      RegionsShareLines<Plane>,                       //
                      StarsInRegions<Plane>,                          //
                      NearTwins<Plane>,                               //
                      UnmarkedLabelsDiffer<Plane>,                    //
                      OpenRings<Plane>,                               //
                      UnmarkedConnected<Plane>,                       //
                      AllLit<Plane>,                                  //
                      Partners<Plane>,                                //
                      MarksPairWithTrees<Plane>,                      //
                      MarksBesideTrees<Plane>>;

}  // namespace gridsieve::marking
