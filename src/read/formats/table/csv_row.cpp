#include "read/formats/table/csv_row.hpp"

#include "system/io/escape.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// The quote that closes the one at `open`, or npos.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t quote = text.find('"', open + 1);
  while (quote != npos && text.substr(quote, 2) == "\"\"") quote = text.find('"', quote + 2);
  return quote;
}

std::size_t last_of(std::string_view text, char byte) {
  const void* found = memrchr(text.data(), byte, text.size());
  return found == nullptr ? npos : static_cast<const char*>(found) - text.data();
}

// The end of the last field before `end` that shows by itself that no quote is open there, or 0. A
// lone quote behind plain text either closes its field or means nothing.
std::size_t last_sure_field_end(std::string_view text, std::size_t end, char delimiter) {
  for (std::size_t quote = end;
       (quote = last_of(text.substr(0, quote), '"')) != npos && quote > 0;) {
    const char before = text[quote - 1];
    const char after = quote + 1 < text.size() ? text[quote + 1] : '"';
    if (before != delimiter && !contains("\" \n", before) &&
        (after == delimiter || after == '\n' || after == '\r'))
      return quote + 1;
  }
  return 0;
}

}  // namespace

std::size_t after_last_csv_row(std::string_view text, char delimiter) {
  if (!contains(text, '"')) return last_of(text, '\n') + 1;
  for (std::size_t before = last_of(text, '\n') + 1;;) {
    const std::size_t start = last_sure_field_end(text, before, delimiter);
    // With no quote to come, every line is a row.
    if (!contains(text.substr(start), '"')) return last_of(text, '\n') + 1;
    std::size_t done = 0;
    for (std::size_t end = start; (end = after_csv_row(text, end, delimiter)) != npos;) done = end;
    if (done > 0 || start == 0) return done;
    // That field's row is not whole. Going back only once keeps the time linear.
    before = 0;
  }
}

std::size_t after_csv_row(std::string_view text, std::size_t at, char delimiter) {
  const std::size_t begin = at;
  for (std::size_t end = after_line(text, at); end != npos;) {
    const std::size_t quote = text.substr(0, end).find('"', at);
    if (quote == npos) return end;
    // A quote means something only at the start of a field.
    std::size_t before = quote;
    while (before > begin && text[before - 1] == ' ') --before;
    at = before == begin || text[before - 1] == delimiter ? closing_quote(text, quote) : quote;
    if (at == npos) break;
    if (++at >= end) end = after_line(text, at);
  }
  return npos;
}

std::string_view without_guard(std::string_view field) {
  return field.substr(field.starts_with('\'') && reads_as_formula(field) ? 1 : 0);
}

bool CsvRow::split(std::string_view row, char delimiter) {
  const auto is_padding = [](char c) { return c == ' '; };
  fields_.clear();
  texts_.clear();
  unescaped_.clear();
  unescaped_.reserve(row.size());  // so that the views into it stay good
  for (bool more = true; more;) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    std::optional<std::string_view> inside;
    if (row.starts_with('"')) {
      const std::size_t close = closing_quote(row, 0);
      if (close == npos) return false;
      inside = row.substr(1, close - 1);
      row.remove_prefix(close + 1);
    }
    more = contains(row, delimiter);
    const std::string_view bare = trim(take_until(row, delimiter), is_padding);
    if (inside && !bare.empty()) return false;
    texts_.push_back(inside ? std::string_view(inside->data() - 1, inside->size() + 2) : bare);
    if (inside && contains(*inside, '"')) {
      const std::size_t begin = unescaped_.size();
      for (std::size_t i = 0; i < inside->size(); i += (*inside)[i] == '"' ? 2 : 1)
        unescaped_ += (*inside)[i];
      inside = std::string_view(unescaped_).substr(begin);
    }
    fields_.push_back(inside.value_or(bare));
  }
  return true;
}

}  // namespace gridsieve
