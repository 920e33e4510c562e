"""The figures that a user would ask about, for the performance page and the README."""

from dataclasses import dataclass
from pathlib import Path

from ratios import JOBS, Ratio, Run, all_ratios, other_figures, ratio, ratios_by_heading
from report import machine, missed, processor, times

START, END = "<!-- ./dev bench writes from here -->\n", "<!-- to here -->\n"


@dataclass(frozen=True)
class Row:
    job: str
    work: str  # these two find its ratio
    baseline: str
    headline: str = ""  # the job as the README has it, if it does


def marking_row(label: str, headline: str = "") -> Row:
    return Row(f"{label}, generated", f"{label}: proofs", "CaDiCaL, solving alone", headline)


def reading_row(job: str, work: str = "", headline: str = "") -> Row:
    return Row(job, work or job, "wc -l", headline)


SECTIONS = {
    "Checking files": [
        reading_row(
            "Finished 14×14 grids, a line each",
            "14×14 lines",
            "Check a file of finished 14×14 Binario grids",
        ),
        reading_row("The same in shuffled sizes", "Shuffled lines"),
        reading_row("As blocks under titles", "Shuffled blocks under titles"),
        reading_row(
            "Real pairs, each proved unique",
            "check, binarypuzzle.com's pairs, shuffled",
            "Check a file of real Binario puzzles, each proved unique",
        ),
        reading_row("Pairs in CSV, not proved", "Shuffled csv, bare or quoted"),
        reading_row(
            "Pairs in JSON Lines, as strings, not proved",
            "Shuffled jsonl, packed strings, alone or beside a prompt",
        ),
        reading_row("The same as arrays", "Shuffled jsonl, arrays in five spellings"),
        reading_row(
            "The same beside a list, or 50 more keys",
            "A list of ids, floats or objects, or 50 more keys",
        ),
        reading_row("The same as one JSON document", "A json document, compact or indented"),
        reading_row("Finished 10×10 Nurikabe grids", "10×10 Nurikabe"),
        Row("Tango pairs, each proved", "Pairs, each proved: 6×6, 14×14 or shuffled", "Binario's"),
        Row("Tents pairs in shuffled sizes, not proved", "Tents pairs as lines", "0.3.0"),
        Row("Finished grids in gzip", "14×14 lines, gzip", "gzip -t"),
    ],
    "Proving puzzles unique": [
        Row(
            "Binario, real 14×14",
            "prove_batch, real 14×14 puzzles",
            "CaDiCaL, solving alone",
            "Prove real 14×14 Binario puzzles",
        ),
        Row(
            "Binario, minimal 14×14, which need guesses",
            "prove_batch, minimal 14×14 puzzles",
            "CaDiCaL, solving alone",
            "Prove minimal ones, which need guesses",
        ),
        Row("Nurikabe, generated", "The same", "clingo, solving alone", "Prove Nurikabe puzzles"),
        marking_row("Hitori"),
        marking_row("Star Battle", "Prove Star Battles"),
        marking_row("Akari"),
        marking_row("Nonogram", "Prove Nonograms"),
        marking_row("Kakurasu"),
        marking_row("Tents"),
        Row(
            "Binario, 14×14 pairs with random givens, and reading them",
            "Binario 14×14 pairs with 45% given, whole process",
            "0.3.0",
        ),
        Row("Tents, 10×10 candidates", "Candidates, Tents 10×10", "0.3.0"),
        Row(
            "Queens, 8×8 candidates from arrays",
            "Queens 8×8 from arrays, candidates",
            "a plain backtracker",
        ),
        Row("Nonogram, random 25×25", "Random 25×25 Nonograms", "0.3.0"),
    ],
    "Other jobs": [
        Row(
            "`score`, replies of 4 KB",
            "score, replies of 4 KB",
            "a Python verifier",
            "Score replies of 4 KB",
        ),
        Row("One call of `gridsieve.score`", "One call of score, 4 KB", "a Python verifier"),
        Row(
            "`check_batch` of an array of 14×14 grids",
            "check_batch, a million valid int8 14×14",
            "a NumPy checker",
            "Check an array of 14×14 grids in Python",
        ),
        Row("`generate --puzzles`, 14×14", "generate --puzzles, 14×14", "sgt-unruly"),
        Row("`convert` of pairs", "Pairs to lines, csv, jsonl, json, task", "check"),
        Row("`repair`, on all cores", "repair, 10×10 with 45% of the cells at random", "check"),
        Row("`dedupe`, on all cores", "dedupe, ten million lines", "sort -u"),
        Row("`check` of finished grids, on two threads", "check, two threads", "one thread"),
        Row("Proofs, on two threads", "Proofs, two threads", "one thread"),
    ],
}


def ratio_of(row: Row, run: Run) -> Ratio:
    (found,) = (r for r in all_ratios(run) if (r.work, r.baseline) == (row.work, row.baseline))
    return found


def in_words(rate: float | None) -> str:
    if rate is None:
        return ""
    return f"{times(rate / 1e6)} million" if rate >= 1e6 else f"{float(f'{rate:.2g}'):,.0f}"


def other_misses(run: Run, shown: list[Ratio]) -> list[str]:
    """A line for each group of the run's rows that has any."""
    groups = {
        heading: [
            f"{each.work}, beside {each.baseline} ({times(measured[0])}, not {times(each.target)})"
            for each in ratios
            if each not in shown
            and each.target is not None
            and (measured := each.measure(run))
            and measured[0] < each.target
        ]
        for heading, ratios in ratios_by_heading(run).items()
    }
    cores = groups["More cores"] = []
    for name, label, most_serial, least_gain in JOBS:
        serial = run.counter(f"file/{name}/stages", "serial")
        gain = ratio(label, "", f"{name}/threads-2", f"{name}/threads-1", None).measure(run)
        if serial and most_serial and serial > most_serial:
            cores.append(f"{label} ({serial:.0%} serial, not {most_serial:.0%})")
        if gain and least_gain and gain[0] < least_gain:
            cores.append(f"{label}, two threads beside one ({times(gain[0])}, not {least_gain})")
    return [
        f"- **{heading}.** {'; '.join(misses)}." for heading, misses in groups.items() if misses
    ]


def performance_page(run: Run) -> str:
    lines = [machine(run)]
    shown = []
    for heading, rows in SECTIONS.items():
        lines += ["", f"## {heading}", ""]
        lines += ["| Job | Records a second | Beside | Times as fast | Spread | Target |"]
        lines += ["|---|--:|---|--:|--:|--:|"]
        for row in rows:
            shown.append(each := ratio_of(row, run))
            if measured := each.measure(run):
                middle, least, most = measured
                target = missed(times(each.target), middle < each.target) if each.target else ""
                lines.append(
                    f"| {row.job} | {in_words(each.rate(run))} | {row.baseline} | {times(middle)} "
                    f"| {times(least)} to {times(most)} | {target} |"
                )
    lines += ["", "## Memory and starting", "", "| Figure | Value |", "|---|--:|"]
    lines += [
        f"| {label} | {value} |"
        for label, value in other_figures(run)
        if "memory" in label or "small file" in label
    ]
    lines += ["", "## Other targets that were missed", "", *(other_misses(run, shown) or ["None."])]
    return "\n".join(lines) + "\n"


def headlines(run: Run) -> str:
    lines = ["| Job | Records a second | Peer | The peer's |", "|---|--:|---|--:|"]
    for row in (row for rows in SECTIONS.values() for row in rows if row.headline):
        each = ratio_of(row, run)
        if (measured := each.measure(run)) and (rate := each.rate(run)):
            peer = f"{row.baseline} | {in_words(rate / measured[0])}"
            lines.append(f"| {row.headline} | {in_words(rate)} | {peer} |")
    lines += ["", f"Measured on one thread: {processor()}, with {run.context['isa'].upper()}."]
    return "\n".join(lines) + "\n"


def rewritten(run: Run, root: Path) -> dict[Path, str]:
    """The pages, with this run's figures between their marks."""
    pages = {}
    for name, figures in (("README.md", headlines), ("docs/performance.md", performance_page)):
        before, rest = (root / name).read_text().split(START)
        pages[root / name] = before + START + figures(run) + END + rest.split(END)[1]
    return pages
