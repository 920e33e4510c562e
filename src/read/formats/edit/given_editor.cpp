// A puzzle that is a list of its givens gets further items.
#include <fmt/format.h>

#include "read/formats/edit/record_editor.hpp"
#include "read/formats/values/lists.hpp"

namespace gridsieve {

bool RecordEditor::is_the_given(const RecordText& list, const std::string& item, Change wanted) {
  const Size size = old_->shape.size;
  const bool is_object = list.text.starts_with('{');
  const std::string alone = is_object ? '{' + item + '}' : '[' + item + ']';
  values_.next_record();
  const bool is_read =
      list.items == nullptr
          ? read_given_lines(builder_, item, size, board_)
          : read_list_of_givens(values_, builder_, values_.opened(Value(alone)), size, board_);
  const auto [row, column] = wanted.cell;
  return is_read && has_bit(board_.known[row], column) &&
         has_bit(board_.ones[row], column) == wanted.is_one();
}

// Two of the model's numbers are its row and column, and reading it shows which.
std::optional<std::string> RecordEditor::given_like(const RecordText& list, std::string_view model,
                                                    Change wanted) {
  constexpr std::size_t most_numbers = 6;
  std::vector<std::string_view> numbers;
  for (std::string_view rest = model; numbers.size() < most_numbers;) {
    const std::string_view number = take_word(rest, [](char c) { return !is_digit(c); });
    if (number.empty()) break;
    numbers.push_back(number);
  }
  const int origin = options_.origin.value_or(0);
  const std::array places{wanted.cell.row + origin, wanted.cell.column + origin};
  for (const int first : {0, 1}) {
    for (auto a = numbers.begin(); a != numbers.end(); ++a) {
      for (auto b = a + 1; b != numbers.end(); ++b) {
        std::string item(model);
        item.replace(b->data() - model.data(), b->size(), std::to_string(places[1 - first]));
        item.replace(a->data() - model.data(), a->size(), std::to_string(places[first]));
        if (is_the_given(list, item, wanted)) return item;
      }
    }
  }
  return std::nullopt;
}

bool RecordEditor::try_givens(const RecordText& place) {
  const bool has_lines = place.items == nullptr;
  std::vector<std::string_view> items;
  for (const LiteralItem& item : has_lines ? std::vector<LiteralItem>() : *place.items)
    items.push_back(item.whole());
  for (std::string_view rest = has_lines ? place.text : ""; !rest.empty();) {
    const std::string_view line = content(take_until(rest, '\n'));
    if (is_given_line(line)) items.push_back(line);
  }
  if (std::ssize(items) != count_cells(old_->grid.known, old_->shape.size.rows) ||
      (has_lines && items.empty()))
    return false;
  values_.next_record();
  const Size size = old_->shape.size;
  const Value list = values_.opened(Value(place.text));
  if (!is_the_puzzle(has_lines ? read_given_lines(builder_, place.text, size, board_)
                               : is_list_of_givens(list) &&
                                     read_list_of_givens(values_, builder_, list, size, board_)))
    return false;
  const std::string_view between =
      has_lines          ? (contains(place.text, '\r') ? "\r\n" : "\n")
      : items.size() > 1 ? std::string_view(items[0].data() + items[0].size(), items[1].data())
                         : ", ";
  const std::string_view end = items.empty() ? place.text.substr(place.text.size() - 1, 0)
                                             : items.back().substr(items.back().size());

  // Only where no given has the colour is an item made from nothing.
  const auto plain_item = [&](Change change, const Colours& colours) {
    const std::string& colour = colours[change.is_one() ? 1 : 0];
    const int origin = options_.origin.value_or(0);
    return fmt::format(fmt::runtime(has_lines                     ? "{} {} {}"
                                    : place.text.starts_with('{') ? "\"{},{}\": {}"
                                                                  : "[{}, {}, {}]"),
                       change.cell.row + origin, change.cell.column + origin,
                       has_lines || parse_number(colour) ? colour : '"' + colour + '"');
  };
  std::string more;
  for (const Change change : changes_) {
    std::optional<std::string> item;
    for (auto model = items.begin(); model != items.end() && !item; ++model)
      item = given_like(place, *model, change);
    for (auto colours = spellings_.begin(); colours != spellings_.end() && !item; ++colours) {
      // A grid has one pair of colours, so it is read beside a given.
      std::string plain = plain_item(change, *colours);
      const std::string before = items.empty() ? "" : std::string(items[0]).append(between);
      if (is_the_given(place, before + plain, change)) item = std::move(plain);
    }
    if (!item) return false;
    more.append(items.empty() && more.empty() ? "" : between).append(*item);
  }
  replacements_.push_back({place.within.source_of(end), place.within.requoted(more)});
  claim(place.within.source_of(place.text));
  return true;
}

}  // namespace gridsieve
