"""One run's figures as Markdown, and as a chart."""

import math
import platform
import re
from html import escape
from pathlib import Path

from ratios import Run, all_ratios, other_figures


def times(ratio: float) -> str:
    return f"{ratio:.0f}" if ratio >= 20 else f"{ratio:.1f}" if ratio >= 3 else f"{ratio:#.2g}" \
        if ratio < 1 else f"{ratio:.2f}"


def processor() -> str:
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.*)$",
                             Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    if len(fields) < 3:
        return platform.machine()
    return f"{fields['model name']} (family {fields['cpu family']}, model {fields['model']})"


def markdown(run: Run) -> str:
    repetitions = max(len(each) for each in run.times.values())
    lines = [f"{processor()}, {run.context['num_cpus']} cores, {run.context['isa']}; "
             f"compiler {run.context['compiler']}; {repetitions} repetitions.", "",
             "| Work | Beside | Times as fast | Spread | Target |", "|---|---|--:|--:|--:|"]
    for ratio in all_ratios(run):
        if measured := ratio.measure(run):
            middle, least, most = measured
            target = "" if ratio.target is None else times(ratio.target)
            if ratio.target is not None and middle < ratio.target:
                target += " **missed**"
            lines.append(f"| {ratio.work} | {ratio.baseline} | {times(middle)} "
                         f"| {times(least)} to {times(most)} | {target} |")
    lines += ["", "| Figure | Value |", "|---|--:|"]
    lines += [f"| {label} | {value} |" for label, value in other_figures(run)]
    return "\n".join(lines) + "\n"


def chart(run: Run) -> str:
    """A bar for each ratio that has a target, on a logarithmic scale."""
    def x(ratio: float) -> int:
        return round(540 + 100 * math.log10(ratio))

    rows = [(ratio, ratio.target, measured[0]) for ratio in all_ratios(run)
            if ratio.target is not None and (measured := ratio.measure(run))]
    bottom = 50 + 22 * len(rows)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{bottom + 30}" '
             'font-family="sans-serif" font-size="12">',
             '<rect width="100%" height="100%" fill="#fff"/>',
             '<text x="12" y="24" font-size="14" font-weight="bold">Times as fast as the baseline. '
             'A tick is the target; red misses it.</text>']
    for mark in (0.1, 1, 10, 100, 1000):
        parts.append(f'<path d="M{x(mark)} 42V{bottom}" stroke="#cbd5e1"/><text x="{x(mark)}" '
                     f'y="{bottom + 16}" text-anchor="middle">{mark}×</text>')
    for index, (ratio, target, value) in enumerate(rows):
        y = 48 + 22 * index
        left, right = sorted((x(1), x(value)))
        colour = "#2563eb" if value >= target else "#dc2626"
        parts.append(
            f'<text x="420" y="{y + 12}" text-anchor="end">{escape(ratio.work)} / '
            f'{escape(ratio.baseline)}</text><rect x="{left}" y="{y + 2}" height="12" '
            f'width="{max(right - left, 1)}" fill="{colour}"/><path d="M{x(target)} {y - 1}v18" '
            f'stroke="#0f172a" stroke-width="2"/><text x="{max(right, x(target)) + 6}" '
            f'y="{y + 12}">{times(value)}</text>')
    return "\n".join(parts) + "\n</svg>\n"


def record(run: Run, docs: Path) -> None:
    """Replaces the figures and the chart in the docs."""
    page = docs / "performance.md"
    start, end = "<!-- ./dev bench writes from here -->\n", "<!-- to here -->\n"
    before, rest = page.read_text().split(start)
    page.write_text(before + start + markdown(run) + end + rest.split(end)[1])
    (docs / "performance.svg").write_text(chart(run))
