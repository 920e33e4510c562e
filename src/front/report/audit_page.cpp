// The report `html`. All text that is not ours goes through `for_xml`.
#include <fmt/ranges.h>
#include <numeric>
#include "front/report/audit_reports.hpp"
#include "front/report/audit_style.hpp"
#include "front/report/picture.hpp"
#include "front/report/summary.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// A browser would end a line at any hyphen, so each flag is a box of its own.
std::string with_whole_flags(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    html +=
        word.starts_with('-') ? "<span class=\"flag\">" + for_xml(word) + "</span>" : for_xml(word);
    text.remove_prefix(word.size());
    if (take_start(text, " ")) html += ' ';
  }
  return html;
}

// A message may quote the name of a field, which may be as long as a record.
std::string html_of(std::string_view text) {
  constexpr std::size_t longest = 1000;
  return with_whole_flags(shortened(text, longest)) + (text.size() > longest ? "…" : "");
}

std::string list_of(std::string_view heading, const std::vector<Assessment::Item>& items,
                    std::string_view list, bool are_commands = false) {
  if (items.empty()) return {};
  std::string html = fmt::format("<section><h2>{}</h2><{}>\n", heading, list);
  for (const auto& [title, detail] : items) {
    html += are_commands ? "<li>" + html_of(title) : "<li><b>" + html_of(title) + "</b>";
    if (!detail.empty())
      html += are_commands ? "<code>" + with_whole_flags(detail) + "</code>"
                           : R"(<p class="faint">)" + html_of(detail) + "</p>";
    html += "</li>\n";
  }
  return html + fmt::format("</{}></section>\n", list);
}

std::string chart_of_levels(const SizeAudits& sizes) {
  std::uint64_t longest = 1;
  bool has_grades = false;
  for (const auto& [size, counts] : sizes) {
    longest = std::max(longest, counts->tally.records);
    has_grades |= std::ranges::max(counts->tally.difficulties) > 0;
  }
  std::string html = fmt::format("<section><h2>Sizes{}</h2>", has_grades ? " by level" : "");
  if (has_grades) {
    html += R"(<p class="faint key">)";
    for (const std::string_view level : grade_levels)
      html += fmt::format(R"(<span><i class="{0}"></i>{0}</span>)", level);
    html += R"(<span><i class="none"></i>no grade</span></p>)";
  }
  html += R"(<div class="bars">)";
  for (const auto& [size, counts] : sizes) {
    const std::uint64_t records = counts->tally.records;
    html += fmt::format(R"(<span>{}</span><div><div class="bar" style="width:{}">)",
                        to_string(size), as_percent(share_of(records, longest)));
    const auto add = [&](std::string_view style, std::string_view name, std::uint64_t count) {
      if (count > 0)
        html += fmt::format(R"(<i class="{}" style="flex:{}" title="{}: {}"></i>)", style, count,
                            name, with_commas(count));
    };
    const auto by_level = counts_by_level(counts->tally);
    for (std::size_t i = 0; i < by_level.size(); ++i)
      add(grade_levels[i], grade_levels[i], by_level[i]);
    add(has_grades ? "none" : "medium", has_grades ? "no grade" : "records",
        records - std::reduce(by_level.begin(), by_level.end()));
    html += fmt::format("</div></div><span>{}</span>\n", with_commas(records));
  }
  return html + "</div></section>\n";
}

std::string histogram_of_givens(Size size, const SizeAudit& counts) {
  constexpr std::size_t most_columns = 30;
  const GivenCounts givens(counts);
  const std::size_t step = (givens.most - givens.fewest) / most_columns + 1;
  std::vector<std::uint64_t> columns((givens.most - givens.fewest) / step + 1);
  for (std::size_t each = givens.fewest; each <= givens.most; ++each)
    columns[(each - givens.fewest) / step] += counts.by_givens[each];
  std::string html = fmt::format(
      R"(<figure><figcaption>{} <span class="faint">mean {:.1f}</span></figcaption><div class="columns">)",
      to_string(size), givens.mean);
  const std::uint64_t tallest = std::ranges::max(columns);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::size_t from = givens.fewest + i * step;
    constexpr double least_visible = 0.02;
    html += fmt::format(
        R"(<i style="height:{}" title="{}{} givens: {}"></i>)",
        as_percent(columns[i] > 0 ? std::max(share_of(columns[i], tallest), least_visible) : 0),
        from, step > 1 ? fmt::format("-{}", from + step - 1) : "", counted(columns[i], "record"));
  }
  return html + fmt::format(
                    R"(</div><div class="ends faint"><span>{}</span><span>{}</span></div></figure>)"
                    "\n",
                    givens.fewest, givens.most);
}

std::string sizes_in_html(const AuditSummary& audit) {
  constexpr std::size_t sizes_in_page = 24;
  const SizeAudits sizes = commonest_sizes(audit, sizes_in_page);
  if (sizes.empty()) return {};
  std::string html = R"(<div class="beside">)" + chart_of_levels(sizes);
  if (audit.has_givens()) {
    html += R"(<section><h2>Givens in a record</h2><div class="many">)";
    for (const auto& [size, counts] : sizes) html += histogram_of_givens(size, *counts);
    html += "</div></section>";
  }
  html += R"(</div><h2>Counts by size</h2><div class="scrolls" tabindex="0"><table>)";
  const TextTable table = table_of_sizes(sizes, audit);
  html += fmt::format("<tr><th>{}</th></tr>\n", fmt::join(table[0], "</th><th>"));
  for (const auto& row : std::span(table).subspan(1))
    html += fmt::format("<tr><td>{}</td></tr>\n", fmt::join(row, "</td><td>"));
  html += R"(</table></div><p class="faint">“Solutions” counts the distinct ones.)";
  if (audit.has_givens())
    html += " “Ones” is the share of ones among the cells that have a colour.";
  if (audit.by_size.size() > sizes.size())
    html += fmt::format(" The page leaves out {}.",
                        counted(audit.by_size.size() - sizes.size(), "rarer size"));
  return html + "</p>\n";
}

std::string lines_in_html(std::string_view heading, const std::string& about,
                          const std::vector<std::string>& lines) {
  constexpr std::size_t always_shown = 4;
  if (lines.empty()) return {};
  std::string html = fmt::format(R"(<h2>{}</h2><p class="faint">{}</p><ul>)", heading, about);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == always_shown)
      html += fmt::format("</ul><details><summary>{} more</summary><ul>", lines.size() - i);
    html += "<li>" + html_of(lines[i]) + "</li>\n";
  }
  return html + (lines.size() > always_shown ? "</ul></details>\n" : "</ul>\n");
}

// Each panel is a picture of its own, so that two can stand one above the other on a phone. A large
// grid is drawn in text, which takes a fortieth of the bytes.
std::string figure_of(const Picture& picture) {
  constexpr int most_cells_in_svg = 20 * 20;
  std::string html =
      fmt::format(R"(<figure><figcaption><p class="faint">{}</p><p>{}</p></figcaption>)",
                  html_of(picture.heading), html_of(picture.words));
  for (const Panel& panel : picture.panels) {
    const Picture alone{.marks_mean = picture.marks_mean, .panels = {panel}};
    if (panel.size.cells() <= most_cells_in_svg) {
      html += draw_svg(alone);
      continue;
    }
    html += R"(<pre class="scrolls" tabindex="0">)";
    const std::string drawn = draw_text(alone, false);
    for (std::string_view rest = drawn; !rest.empty();)
      html += for_xml(take_until(rest, '\n')) + '\n';
    html += "</pre>";
  }
  return html + "</figure>\n";
}

// Every reason gets a picture before any gets a second.
std::string faults_in_html(const AuditSummary& audit, const JudgeOptions& rules,
                           const Dialect& dialect) {
  constexpr std::size_t most_bytes = 1'000'000;
  std::map<Reason, std::string> figures;
  std::size_t bytes = 0;
  for (std::size_t round = 0, added = 1; std::exchange(added, 0) > 0; ++round) {
    for (const auto& [reason, records] : audit.first_faults) {
      if (round >= records.size()) continue;
      Picture picture = picture_of(records[round], rules);
      picture.words = dialect.spell(picture.words);
      if (bytes > most_bytes) picture.panels.clear();
      const std::string figure = figure_of(picture);
      bytes += figure.size();
      figures[reason] += figure;
      ++added;
    }
  }
  std::string html = figures.empty() ? "" : "<h2>The first faults of each reason</h2>\n";
  for (const auto& [reason, figure] : figures)
    html += fmt::format("<h3>{}: {}</h3><div class=\"pictures\">\n{}</div>\n", name(reason),
                        counted(audit.read.tally.with(reason), "record"), figure);
  return html;
}

}  // namespace

std::string audit_page(const AuditSummary& audit, const JudgeOptions& rules,
                       const Dialect& dialect) {
  const Assessment found = assess(audit, rules, dialect);
  std::string html = fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Audit of {0}</title>
<style>{1}</style></head><body style="margin:0"><main class="gs">
<header class="{2}"><p class="faint">Audit of the puzzles in {0}</p><h1>{3}</h1><p>{4}</p>{5}</header>
<div class="beside">
)",
                                 html_of(found.subject), audit_style,
                                 found.is_fit ? "fit" : "unfit", found.headline, found.counts,
                                 found.is_fit ? "" : "<p>Next: " + html_of(found.next) + "</p>");
  html += list_of("What to fix first", found.faults, "ol") +
          list_of("What to do next", found.steps, "ol", true) + "</div>\n" +
          list_of("Worth knowing", found.doubts, "ul") + sizes_in_html(audit);
  std::vector<std::string> groups;
  groups.reserve(audit.most_repeated.size());
  for (const Deduper::Repeated& group : audit.most_repeated) groups.push_back(group.in_words());
  html += lines_in_html("Groups of repeats",
                        counted(audit.with(Deduper::Fate::repeat), "repeat") +
                            " in all. These are the largest groups, by file and line.",
                        groups);
  html += lines_in_html("Leaks",
                        counted(audit.with(Deduper::Fate::leak), "leak") +
                            " in all. These are the first, by file and line.",
                        audit.leaks);
  html += faults_in_html(audit, rules, dialect);
  html += fmt::format(R"(<h2>How it was judged</h2><p class="faint">By gridsieve, as {}. {}.</p>)",
                      html_of(fmt::format("{}", fmt::join(found.rules, ", and as "))),
                      verdict_counts(audit.read.tally));
  return html + "\n</main></body></html>\n";
}

}  // namespace gridsieve
