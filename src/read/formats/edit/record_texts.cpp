#include "read/formats/edit/record_texts.hpp"

#include "read/formats/format.hpp"
#include "read/formats/table/csv_row.hpp"
#include "read/formats/values/loose_json.hpp"
#include "read/spelling/line_fields.hpp"

namespace gridsieve {
namespace {

using Quoting = Unquoted::Quoting;

struct TextWalk {
  static constexpr int deepest = 32;

  bool in_text(const std::string& path, const Unquoted& within, int depth) const {
    const std::string_view text = within.text();
    return use({path, within, text}) ||
           (may_hold_json(text) && in_value(path, within, trim(text), depth + 1));
  }

  bool in_value(const std::string& path, const Unquoted& within, std::string_view value,
                int depth) const {
    if (depth > deepest) return false;
    if (is_quoted(value)) return in_text(path, {within, value, Quoting::backslashes}, depth);
    const std::vector<LiteralItem> items = items_of_literal(value);
    if (!contains("])}", value.empty() ? ' ' : value.back())) return false;
    if (use({path, within, value, &items})) return true;
    for (std::size_t index = 0; index < items.size(); ++index) {
      const auto [key, item] = items[index];
      if (!is_quoted(item) && (item.empty() || !contains("])}", item.back()))) continue;
      const std::string step = is_quoted(key)
                                   ? std::string(Unquoted(within, key, Quoting::backslashes).text())
                               : key.empty() ? std::to_string(index)
                                             : std::string(key);
      const std::string inner = std::string(path).append(path.empty() ? "" : ".").append(step);
      if (in_value(inner, within, item, depth + 1)) return true;
    }
    return false;
  }

  const std::function<bool(const RecordText&)>& use;
};

}  // namespace

bool any_text_of(std::string_view record, const Reader& reader,
                 const std::function<bool(const RecordText&)>& use) {
  const TextWalk walk{use};
  const Unquoted whole(record);
  if (!reader.columns.empty()) {
    CsvRow row;
    row.split(content(record), reader.delimiter);
    for (std::size_t i = 0; i < std::min(row.texts().size(), reader.columns.size()); ++i) {
      const std::string_view field = row.texts()[i];
      const Quoting quoting = field.starts_with('"') ? Quoting::doubled : Quoting::none;
      const Unquoted guarded(whole, field, quoting);
      if (walk.in_text(reader.columns[i], {guarded, without_guard(guarded.text()), Quoting::none},
                       0))
        return true;
    }
    return false;
  }
  if (reader.options.format->has_fields) return walk.in_value({}, whole, trim(content(record)), 0);
  // A line may stand under its size.
  std::string_view line = content(record);
  line.remove_prefix(line.rfind('\n') + 1);
  std::string_view rest = line;
  const std::string_view grid = take_grid_field(rest, reader.options);
  return use({{}, whole, grid}) || use({{}, whole, line}) || use({{}, whole, content(record)});
}

}  // namespace gridsieve
