#include "kinds/nurikabe/solver/cover_rule.hpp"

namespace gridsieve::nurikabe {

void CoverRule::reset() {
  const Size size = choices_.size();
  whites_.assign(choices_.sites(), 1);
  for (int r = 0; r + 1 < size.rows; ++r)
    std::fill_n(whites_.begin() + site_of({r, 0}), size.columns - 1, 0);
  slack_ = -(size.rows - 1) * (size.columns - 1);
  for (const Island& island : choices_.islands()) slack_ += 2 * island.largest;
}

void CoverRule::apply() {
  // With much to spare at the start, a conflict would rest on cells all over the board. The other
  // rules find it soon after, and teach more.
  constexpr int most_to_spare = 20;
  if (trail_.level() == 0) is_tight_ = slack_ <= most_to_spare;
  if (slack_ < 0 && is_tight_) trail_.deduce(yes(never), {Rule::cover});
}

// The grounds are the white cells that cover too little. The latest are left out first.
void CoverRule::explain(Literals& grounds) {
  spared_.clear();
  for (int time = trail_.now() - 1; time >= trail_.end_of(0); --time) {
    const Literal literal = trail_.at(time).literal;
    const Site site = variable_of(literal);
    if (is_yes(literal) || !choices_.is_colour(site)) continue;
    forget_white(site);
    if (slack_ < 0) {
      spared_.push_back(site);
    } else {
      notice_white(site);
      grounds.push_back(literal);
    }
  }
  for (const Site site : spared_) notice_white(site);
  trail_.work += (trail_.now() - trail_.end_of(0)) / 2;
}

}  // namespace gridsieve::nurikabe
