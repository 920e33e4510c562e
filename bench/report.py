"""One run's figures as Markdown, and as a chart."""

import math
import platform
import re
from html import escape
from pathlib import Path

from ratios import JOBS, Ratio, Run, all_ratios, other_figures, ratio, ratios_by_heading


def times(value: float) -> str:
    return (
        f"{value:.0f}"
        if value >= 20
        else f"{value:.1f}"
        if value >= 3
        else f"{value:#.2g}"
        if value < 1
        else f"{value:.2f}"
    )


def processor() -> str:
    fields = dict(
        re.findall(
            r"^(model name|cpu family|model)\s*: (.*)$",
            Path("/proc/cpuinfo").read_text(),
            re.MULTILINE,
        )
    )
    if len(fields) < 3:
        return platform.machine()
    return f"{fields['model name']} (family {fields['cpu family']}, model {fields['model']})"


def missed(target: str, is_missed: bool) -> str:
    return f"{target} **missed**" if is_missed else target


def ratio_table(run: Run, ratios: list[Ratio]) -> list[str]:
    lines = ["| Work | Beside | Times as fast | Spread | Target |", "|---|---|--:|--:|--:|"]
    for each in ratios:
        if measured := each.measure(run):
            middle, least, most = measured
            target = "" if each.target is None else missed(times(each.target), middle < each.target)
            lines.append(
                f"| {each.work} | {each.baseline} | {times(middle)} "
                f"| {times(least)} to {times(most)} | {target} |"
            )
    return lines


def scaling_table(run: Run) -> list[str]:
    lines = [
        "| Job | Serial share | Target | Busiest serial stage | Ceiling (an estimate) "
        "| Two threads | Target |",
        "|---|--:|--:|---|--:|--:|--:|",
    ]
    for name, label, most_serial, least_gain in JOBS:
        timed = f"file/{name}/stages"
        serial = run.counter(timed, "serial")
        gain = ratio(label, "", f"{name}/threads-2", f"{name}/threads-1", None).measure(run)
        if serial is None or gain is None:
            continue
        share, stage = max(
            (run.counter(timed, key) or 0, key.split()[1])
            for of, key in run.counters
            if of == timed and key.startswith("stage ")
        )
        cells = (
            label,
            f"{serial:.0%}",
            missed(f"{most_serial:.0%}", serial > most_serial) if most_serial else "",
            f"{stage}, {share:.0%}",
            f"{times(1 / serial)}×",
            f"{gain[0]:.2f}×",
            missed(f"{least_gain}×", gain[0] < least_gain) if least_gain else "",
        )
        lines.append(f"| {' | '.join(cells)} |")
    return lines


def markdown(run: Run) -> str:
    repetitions = max(len(each) for each in run.times.values())
    lines = [
        f"{processor()}, {run.context['num_cpus']} cores, {run.context['isa']}; "
        f"compiler {run.context['compiler']}; {repetitions} repetitions."
    ]
    for heading, ratios in ratios_by_heading(run).items():
        lines += ["", f"## {heading}", "", *ratio_table(run, ratios)]
    lines += ["", "## More cores", "", *scaling_table(run)]
    lines += ["", "## Other figures", "", "| Figure | Value |", "|---|--:|"]
    lines += [f"| {label} | {value} |" for label, value in other_figures(run)]
    return "\n".join(lines) + "\n"


def chart(run: Run) -> str:
    """A bar for each ratio that has a target, on a logarithmic scale."""

    def x(value: float) -> int:
        return round(540 + 100 * math.log10(value))

    rows = [
        (each, each.target, measured[0])
        for each in all_ratios(run)
        if each.target is not None and (measured := each.measure(run))
    ]
    bottom = 50 + 22 * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{bottom + 30}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="12" y="24" font-size="14" font-weight="bold">Times as fast as the baseline. '
        "A tick is the target; red misses it.</text>",
    ]
    for mark in (0.1, 1, 10, 100, 1000):
        parts.append(
            f'<path d="M{x(mark)} 42V{bottom}" stroke="#cbd5e1"/><text x="{x(mark)}" '
            f'y="{bottom + 16}" text-anchor="middle">{mark}×</text>'
        )
    for index, (each, target, value) in enumerate(rows):
        y = 48 + 22 * index
        left, right = sorted((x(1), x(value)))
        colour = "#2563eb" if value >= target else "#dc2626"
        parts.append(
            f'<text x="420" y="{y + 12}" text-anchor="end">{escape(each.work)} / '
            f'{escape(each.baseline)}</text><rect x="{left}" y="{y + 2}" height="12" '
            f'width="{max(right - left, 1)}" fill="{colour}"/><path d="M{x(target)} {y - 1}v18" '
            f'stroke="#0f172a" stroke-width="2"/><text x="{max(right, x(target)) + 6}" '
            f'y="{y + 12}">{times(value)}</text>'
        )
    return "\n".join(parts) + "\n</svg>\n"


def record(run: Run, docs: Path) -> None:
    """Replaces the figures and the chart in the docs."""
    page = docs / "performance.md"
    start, end = "<!-- ./dev bench writes from here -->\n", "<!-- to here -->\n"
    before, rest = page.read_text().split(start)
    page.write_text(before + start + markdown(run) + end + rest.split(end)[1])
    (docs / "performance.svg").write_text(chart(run))
