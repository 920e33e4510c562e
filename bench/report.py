"""All of one run's figures as Markdown."""

import platform
import re
from pathlib import Path

from ratios import JOBS, Ratio, Run, other_figures, ratio, ratios_by_heading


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


def machine(run: Run) -> str:
    repetitions = max(len(each) for each in run.times.values())
    return (
        f"{processor()}, {run.context['num_cpus']} cores, {run.context['isa']}; "
        f"compiler {run.context['compiler']}; {repetitions} repetitions."
    )


def markdown(run: Run) -> str:
    lines = [machine(run)]
    for heading, ratios in ratios_by_heading(run).items():
        lines += ["", f"## {heading}", "", *ratio_table(run, ratios)]
    lines += ["", "## More cores", "", *scaling_table(run)]
    lines += ["", "## Other figures", "", "| Figure | Value |", "|---|--:|"]
    lines += [f"| {label} | {value} |" for label, value in other_figures(run)]
    return "\n".join(lines) + "\n"
