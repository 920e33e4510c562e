"""The ratios that the project tracks, worked out from one run of the suite."""

import json
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}
SIDES = (6, 8, 10, 12, 14)
MARKING_KINDS = ("hitori", "star-battle", "akari", "nonogram", "kakurasu", "tents")
PUBLISHED = [f"published-{line}" for line in range(1, 13)]
COUNTERS = ("givens", "peak_kb", "items_per_second", "bytes_per_second", "serial")

# The file, the job in words, and the targets for its serial share and for two threads.
JOBS: tuple[tuple[str, str, float | None, float | None], ...] = (
    ("plain", "check, 14×14 lines", None, None),
    ("titled", "check, blocks under titles", 0.1, 1.6),
    ("parts", "check, 4,000 files", 0.1, 1.6),
    ("document", "check, a json document", 1 / 3, 1.4),
    ("from-ours", "check, zstd that gridsieve wrote", 0.1, 1.6),
    ("from-pzstd", "check, zstd that pzstd wrote", 0.1, 1.6),
    ("from-gzip", "check, gzip", None, None),
    ("to-gzip", "filter into .gz", 0.1, 1.6),
    ("to-zstd", "filter into .zst", 0.1, 1.6),
    ("deduped", "dedupe", 0.1, 1.6),
)


class Run:
    """A Google Benchmark report: for each benchmark, a figure from each repetition."""

    def __init__(self, report: Path) -> None:
        data = json.loads(report.read_text())
        self.context: dict[str, str] = data["context"]
        self.times: dict[str, list[float]] = {}
        self.counters: dict[tuple[str, str], list[float]] = {}
        for entry in data["benchmarks"]:
            if entry["run_type"] != "iteration":
                continue
            name = entry["run_name"].split("/iterations:")[0]
            time = entry["real_time"] * NANOSECONDS[entry["time_unit"]]
            self.times.setdefault(name, []).append(time)
            if "solving_seconds" in entry:
                self.times.setdefault(f"{name}/solving", []).append(entry["solving_seconds"] * 1e9)
            for counter in entry:
                if counter in COUNTERS or counter.startswith("stage "):
                    self.counters.setdefault((name, counter), []).append(entry[counter])

    def each(self, name: str, per_item: bool) -> list[float]:
        """The time of each repetition, or of an item in it."""
        if per_item:
            return [1 / rate for rate in self.counters[name, "items_per_second"]]
        return self.times[name]

    def counter(self, name: str, counter: str) -> float | None:
        values = self.counters.get((name, counter))
        return statistics.median(values) if values else None


@dataclass(frozen=True)
class Ratio:
    """How many times as fast some work is as its baseline: a geometric mean over the pairs."""

    work: str
    baseline: str
    pairs: list[tuple[str, str]]
    target: float | None = None
    per_item: bool = False  # the two do not handle the same number of items

    def measure(self, run: Run) -> tuple[float, float, float] | None:
        """The ratio of medians, and the least and greatest ratio of one repetition."""
        # clingo times itself in milliseconds, so on a tiny input it may report none.
        if not all(min(run.times.get(name, [0])) > 0 for pair in self.pairs for name in pair):
            return None
        times = [
            (run.each(ours, self.per_item), run.each(theirs, self.per_item))
            for ours, theirs in self.pairs
        ]
        middle = statistics.geometric_mean(
            statistics.median(theirs) / statistics.median(ours) for ours, theirs in times
        )
        each = [
            statistics.geometric_mean(theirs[i] / ours[i] for ours, theirs in times)
            for i in range(len(times[0][0]))
        ]
        return middle, min(each), max(each)

    def rates(self, run: Run) -> list[float]:
        """The items that each of ours handles in a second. A race counts none."""
        names = [ours for ours, _ in self.pairs if not ours.startswith("race/")]
        return [rate for name in names if (rate := run.counter(name, "items_per_second"))]

    def rate(self, run: Run) -> float | None:
        return statistics.geometric_mean(rates) if (rates := self.rates(run)) else None


@dataclass(frozen=True)
class Range(Ratio):
    """Like rows as one. It stands for the slowest of its pairs, and its spread is over them all."""

    def measure(self, run: Run) -> tuple[float, float, float] | None:
        each = [Ratio("", "", [pair]).measure(run) for pair in self.pairs]
        middles = [measured[0] for measured in each if measured]
        return (min(middles), min(middles), max(middles)) if len(middles) == len(each) else None

    def rate(self, run: Run) -> float | None:
        return min(self.rates(run), default=None)


def kernel_ratios(best: str) -> Iterator[Ratio]:
    def batches(ours: str, theirs: str, mixes: str) -> list[tuple[str, str]]:
        return [
            (f"batch/{ours}/{mix}/{side}", f"batch/{theirs}/{mix}/{side}")
            for mix in mixes.split()
            for side in SIDES
        ]

    for isa, target in (("avx512", 6), ("avx2", 3), ("sse4", None), ("neon", None)):
        yield Ratio(
            f"Batch call, {isa}, sides 6 to 14, valid and half-faulty",
            "scalar",
            batches(isa, "scalar", "valid mixed"),
            target,
        )
    yield Ratio(f"Batch call, {best}, random cells", "scalar", batches(best, "scalar", "random"))
    yield Ratio(f"Batch call, {best}, valid", "strings", batches(best, "strings", "valid"))
    for isa, all_pairs, sides in (
        (best, True, SIDES),
        (best, True, (32,)),
        (best, True, (64,)),
        ("scalar", True, (4, 6, 8)),
        ("scalar", False, (10, 12, 14, 16)),
        ("scalar", False, (32, 64)),
    ):
        ours, theirs = ("all pairs", "hash set") if all_pairs else ("hash set", "all pairs")
        label = f"sides {sides[0]} to {sides[-1]}" if len(sides) > 1 else f"side {sides[0]}"
        yield Ratio(
            f"Repeats by {ours}, {isa}, {label}",
            theirs,
            [(f"batch/{isa}/valid/{side}", f"other-repeats/{isa}/valid/{side}") for side in sides],
        )
    for kind, case, label, target in (
        ("nurikabe", "10", "Nurikabe batch, 10×10", 5),
        ("nurikabe", "50", "Nurikabe batch, 50×50", None),
        ("nurikabe", "snake", "Nurikabe batch, 64×64 snake", None),
        ("path", "16", "Path batch, 16×16", 30),
        ("path", "50", "Path batch, 50×50", 30),
    ):
        yield Ratio(
            label, "cell by cell", [(f"{kind}/{best}/{case}", f"{kind}/reference/{case}")], target
        )
    for case, target in (("real", 75), ("minimal", 15)):
        yield Ratio(
            f"Proofs, {case} 14×14 puzzles",
            "CaDiCaL, solving alone",
            [(f"prove/gridsieve/{case}", f"prove/cadical/{case}/solving")],
        )
        yield Ratio(
            f"Proofs, {case} 14×14 puzzles",
            "CaDiCaL, with encoding",
            [(f"prove/gridsieve/{case}", f"prove/cadical/{case}")],
            target,
        )
    for side in (10, 14):
        yield Ratio(
            f"generate --puzzles, {side}×{side}",
            "sgt-unruly",
            [(f"puzzles/gridsieve/{side}", f"puzzles/unruly/{side}")],
            3,
        )


def puzzle_ratios(best: str) -> Iterator[Ratio]:
    real = "check, binarypuzzle.com's pairs, shuffled"
    yield ratio(real, "wc -l", "binarypuzzle/check-1", "binarypuzzle/wc", 0.1)
    races = (
        ("check", "check, Unruly's Normal puzzles", 5),
        ("solve", "solve, the same puzzles", 4),
        ("grade", "check --facts difficulty, the same puzzles", 5),
        ("generate", "generate --puzzles, 14×14", 5),
        ("hard", "generate --difficulty hard, 14×14", 4),
        ("random", "check, random givens", 1),
        ("minimal", "check, minimal puzzles", 1),
    )
    alone = (("pipe", "One puzzle through a pipe", 1), ("call", "One Python call of check", 1))
    for job, label, target in (*races, *alone):
        yield Ratio(label, "0.2.0", [(f"race/{job}/threads-1", f"race/{job}/release")], target)
    yield ratio(f"{real}, two threads", "one", "binarypuzzle/check-2", "binarypuzzle/check-1", 1.7)
    for job, label, _ in races:
        pair = (f"race/{job}/threads-2", f"race/{job}/threads-1")
        yield Ratio(f"{label}, two threads", "one", [pair], 1.7)
    for case in ("real", "minimal"):
        pair = (f"prove/batch-{best}/{case}", f"prove/cadical/{case}/solving")
        yield Ratio(f"prove_batch, {case} 14×14 puzzles", "CaDiCaL, solving alone", [pair])
    for isa in ("avx512", "avx2", "sse4", "neon", "scalar"):
        for call, theirs, lone in (
            ("prove", "prove/gridsieve/real", "Solver"),
            ("grade", "grade/real", "difficulty"),
        ):
            label = f"{call}_batch, real 14×14 puzzles, {isa}"
            yield Ratio(label, f"{lone}, one at a time", [(f"{call}/batch-{isa}/real", theirs)])


def audit_ratios() -> Iterator[Ratio]:
    sets = (("pairs", "10×10 pairs"), ("puzzles", "bare puzzles"), ("grids", "14×14 grids"))
    for name, label in sets:
        pair = (f"race/audit-{name}/audit", f"race/audit-{name}/apart")
        yield Ratio(f"audit, {label}", "check --facts difficulty, then dedupe", [pair], 1 / 1.5)
    pair = ("race/repair/repair", "race/repair/check")
    yield Ratio("repair, 10×10 with 45% of the cells at random", "check", [pair], 1 / 50)


def difficulty_ratios() -> Iterator[Ratio]:
    yield Ratio(
        "Proving and grading real 14×14 puzzles",
        "proving alone",
        [("grade/real", "prove/gridsieve/real")],
        1 / 3,
    )
    yield Ratio(
        "generate --difficulty last-one, 14×14",
        "sgt-unruly",
        [("puzzles/graded/14", "puzzles/unruly/14")],
        10,
    )


def nurikabe_ratios() -> Iterator[Ratio]:
    def beside_clingo(sets: list[str], part: str = "") -> list[tuple[str, str]]:
        return [(f"islands/gridsieve/{each}", f"islands/clingo/{each}{part}") for each in sets]

    yield Ratio(
        "Nurikabe proofs, 525 generated and changed", "clingo", beside_clingo(["cases"]), 24
    )
    yield Ratio("The same", "clingo, solving alone", beside_clingo(["cases"], "/solving"))
    yield Ratio("Nurikabe proofs, 12 published", "clingo", beside_clingo(PUBLISHED), 200)
    yield Ratio(
        "Making a 10×10 Nurikabe puzzle",
        "a proof by clingo",
        [("islands/generate", "islands/clingo/generated")],
        1 / 3,
        per_item=True,
    )


def ratio(work: str, baseline: str, ours: str, theirs: str, target: float | None) -> Ratio:
    return Ratio(work, baseline, [(f"file/{ours}", f"file/{theirs}")], target)


def checks(label: str, names: str, target: float | None, baseline: str = "wc") -> Ratio:
    """`check` on one thread, beside a baseline on the same files."""
    pairs = [(f"file/{name}/check-1", f"file/{name}/{baseline}") for name in names.split()]
    row = Range if len(pairs) > 1 else Ratio
    return row(label, "wc -l" if baseline == "wc" else baseline, pairs, target)


def corpus_ratios(best: str) -> Iterator[Ratio]:
    """All on one thread."""
    strings = "real-packed real-prompt"
    arrays = "real-nested real-compact real-minus-one real-underscore"
    yield checks("14×14 lines", "lines", 1 / 1.5)
    yield checks("Shuffled lines", "real-lines", 0.45)
    yield checks("Shuffled blocks under titles", "real-blocks", 0.2)
    yield checks("Shuffled csv, bare or quoted", "real-csv real-csv-quoted", 0.3)
    yield checks("Shuffled jsonl, packed strings, alone or beside a prompt", strings, 0.3)
    yield checks("Shuffled jsonl, spaced rows in a string", "real-spaced", 0.25)
    yield checks("Shuffled jsonl, arrays in five spellings", f"{arrays} real-in-string", 0.2)
    yield checks("10×10 Nurikabe", "nurikabe", 0.07)
    yield checks("14×14 npy, int8 or int64", "npy-int8 npy-int64", 0.6)
    yield Ratio(
        "14×14 masks",
        "batch call",
        [("file/masks/check-1", f"batch/{best}/valid/14")],
        0.65,
        per_item=True,
    )
    in_strings = f"{strings} real-spaced real-in-string"
    yield checks("Shuffled jsonl, grids in strings", in_strings, 1, "simdjson")
    yield checks("Shuffled jsonl, grids as arrays", arrays, 1, "simdjson")
    for baseline, name, target in (
        ("a Python verifier", "python", 10),
        ("simdjson", "simdjson", 0.6),
    ):
        yield ratio("score, replies of 4 KB", baseline, "replies/score", f"replies/{name}", target)
    yield ratio("14×14 lines, gzip", "gzip -t", "from-gzip/threads-1", "from-gzip/gzip", 2)


def extra_ratios() -> Iterator[Ratio]:
    prompts = " ".join(
        f"{script}{way}"
        for script in ("chinese", "russian", "greek")
        for way in ("", "-raw", "-csv")
    )
    for label, extras, target in (
        ("A prompt in Chinese, Russian or Greek: raw, escaped, or in csv", prompts, 0.25),
        ("A 64-bit seed, a 128-bit integer, or NaN", "seed wide nan", 0.25),
        ("A list of ids, floats or objects, or 50 more keys", "tokens floats objects keys", 0.15),
        ("A third grid, or a prompt that holds the grid", "third holding", 0.15),
        ("--where, in jsonl or csv", "where where-csv", 0.25),
        (
            'Cells as 1.0, true, "" or ○●, or Python\'s lists in a string',
            "reals truths empties circles circles-raw python quoted-csv",
            0.15,
        ),
        ("Titles with a number, a name or a hex id", "numbered named hex", 0.1),
        ("A json document, compact or indented", "document indented", 0.1),
        ("Words, a UUID, messages, or JSON in a string", "words uuid messages inner", None),
        (
            "In csv: lists, 50 more columns, or a third grid",
            "tokens-csv objects-csv keys-csv third-csv",
            None,
        ),
    ):
        yield checks(label, " ".join(f"extra-{extra}" for extra in extras.split()), target)


def tango_ratios() -> Iterator[Ratio]:
    """The files of a pair are equally long."""
    for form, label in (("grids", "Finished grids"), ("pairs", "Pairs, each proved")):
        pairs = [
            (f"file/tango-{form}-{sizes}/check-1", f"file/binario-{form}-{sizes}/check-1")
            for sizes in ("6", "14", "shuffled")
        ]
        yield Range(f"{label}: 6×6, 14×14 or shuffled", "Binario's", pairs, 1 / 1.5)


def marking_ratios(best: str) -> Iterator[Ratio]:
    for kind in MARKING_KINDS:
        label = kind.replace("-", " ").title()
        pair = (f"marking/{kind}/batch-{best}", f"marking/{kind}/plain")
        yield Ratio(f"{label}: a batch of 10×10 answers", "cell by cell", [pair], 10)
        pairs = [
            (f"marking/{kind}/proofs-{size}", f"marking/{kind}/cadical-{size}/solving")
            for size in ("small", "middling", "large")
        ]
        yield Ratio(f"{label}: proofs", "CaDiCaL, solving alone", pairs, 2)


def making_ratios() -> Iterator[Ratio]:
    for kind in MARKING_KINDS:
        pair = (f"file/grading-{kind}/grades", f"file/grading-{kind}/proofs")
        yield Ratio(f"Grading {kind.replace('-', ' ').title()} 10×10", "proving", [pair], 1 / 5)
    for job, rival, target in (
        ("akari-easy", "sgt-lightup", 5),
        ("akari-medium", "sgt-lightup", 5),
        ("akari-hard", "sgt-lightup", 5),
        ("tents-easy", "sgt-tents", 5),
        ("tents-medium", "sgt-tents", 5),
        ("queens", "0.3.0", 1),
    ):
        work = f"Making {job.title().replace('-', ', ')}"
        yield Ratio(work, rival, [(f"making/{job}/ours", f"making/{job}/theirs")], target, True)


def beside_release(work: str, names: str, target: float | None) -> Ratio:
    pairs = [(f"filter/{name}/ours", f"filter/{name}/release") for name in names.split()]
    return (Range if len(pairs) > 1 else Ratio)(work, "0.3.0", pairs, target)


def filtering_ratios() -> Iterator[Ratio]:
    for name, label, target in (
        ("tents", "Tents 10×10", 10),
        ("akari", "Akari 10×10", 7),
        ("nonogram", "Nonogram 10×10", 7),
        ("star-battle", "Queens 8×8", 12),
        ("hitori", "Hitori 8×8", 6),
        ("kakurasu", "Kakurasu 7×7", 8),
        ("two-stars", "Star Battle 10×10 with two stars", 2),
    ):
        yield beside_release(f"Candidates, {label}", f"{name}-puzzles {name}-pairs", target)
    for kind in MARKING_KINDS:
        label = kind.replace("-", " ").title()
        yield beside_release(f"Unique, sides from 15: {label}", f"{kind}-large", 1.5)
    yield beside_release("Star Battle 17×17 with four stars", "four-stars", None)
    yield beside_release("Random 25×25 Nonograms", "tournament", 2)
    for side, goal in ((10, 2.5), (14, 5)):
        label = f"Binario {side}×{side} pairs with 45% given, whole process"
        yield beside_release(label, f"binario-{side}", goal)
    for name in ("candidates", "unique"):
        pair = (f"marking/queens-{name}/arrays", f"marking/queens-{name}/backtracker")
        yield Ratio(f"Queens 8×8 from arrays, {name}", "a plain backtracker", [pair])


def reading_ratios() -> Iterator[Ratio]:
    def beside(work: str, names: list[str], target: float, release: str = "0.3.0") -> Ratio:
        pairs = [(f"file/reading-{name}/ours", f"file/reading-{name}/release") for name in names]
        return (Range if len(pairs) > 1 else Ratio)(work, release, pairs, target)

    for kind in MARKING_KINDS:
        label = kind.replace("-", " ").title()
        yield beside(f"{label} pairs as lines", [f"{kind}-lines"], 6)
        yield beside(f"{label} pairs as arrays", [f"{kind}-arrays"], 4)
    arrays = [f"reading-{kind}-arrays" for kind in MARKING_KINDS]
    pairs = [(f"file/{name}/ours", f"file/{name}/simdjson") for name in arrays]
    yield Range("Those arrays", "simdjson", pairs)
    yield beside("dedupe of those lines", [f"{kind}-dedupe" for kind in MARKING_KINDS], 4)
    links = [f"{kind}-links" for kind in (*MARKING_KINDS, "nurikabe")]
    yield beside("Links of puzz.link", links, 2.5)
    yield beside("Unruly's game IDs", ["unruly"], 2.5)
    yield beside("Tango with a list of edges", ["tango-edges"], 3)
    yield beside("Binario, shuffled blocks under titles", ["binario-blocks"], 1, "0.2.0")
    yield beside("Binario, jsonl pairs with an id and a level", ["binario-packed"], 1, "0.2.0")
    for kind, target in zip(MARKING_KINDS, (5, 8, 6, 6, 6, 8)):
        work = f"Plain check of {kind.replace('-', ' ').title()} candidates, proofs included"
        yield beside_release(work, f"{kind}-puzzles-whole {kind}-pairs-whole", target)


def conversion_ratios() -> Iterator[Ratio]:
    for name, label, formats in (
        ("grids", "Finished grids", "lines blocks csv jsonl json unruly task"),
        ("grids", "Finished grids", "classic"),
        ("pairs", "Pairs", "lines csv jsonl json task"),
        ("puzzles", "Puzzles", "blocks classic unruly"),
        ("nurikabe", "Nurikabe", "lines blocks csv jsonl puzzlink pzprv3"),
    ):
        file = f"file/convert-{name}"
        pairs = [(f"{file}/to-{each}", f"{file}/check-1") for each in formats.split()]
        row = Range if len(pairs) > 1 else Ratio
        yield row(f"{label} to {formats.replace(' ', ', ')}", "check", pairs, 1 / 2.5)


def file_ratios() -> Iterator[Ratio]:
    yield ratio("check, 14×14 lines", "wc -l", "lines/check-2", "lines/wc", 1)
    yield ratio("check, 14×14 lines, one thread", "bare read", "lines/check-1", "lines/read", None)
    for name, label in (
        ("lines6", "6×6 lines"),
        ("blocks", "spaced blocks"),
        ("classic", "classic"),
        ("crlf", "CRLF lines"),
        ("pairs", "pairs, consistent"),
    ):
        yield ratio(f"check, {label}", "wc -l", f"{name}/check-2", f"{name}/wc", 1 / 2.5)
    for name, label in (
        ("labelled", "labelled lines"),
        ("masks", "masks"),
        ("nurikabe", "10×10 Nurikabe"),
    ):
        yield ratio(f"check, {label}", "wc -l", f"{name}/check-2", f"{name}/wc", None)
    yield ratio("check, half-faulty", "valid", "faulty/check-2", "lines/check-2", 1 / 1.3)
    yield ratio(
        "check, jsonl pairs, consistent", "simdjson", "jsonl/check-2", "jsonl/simdjson", 0.5
    )
    yield ratio("check, zstd lines", "zstd -t", "zst/check-2", "zst/zstd", 1 / 1.3)
    yield ratio("filter, half-faulty, pipe to pipe", "cat", "faulty/filter", "faulty/cat", 1 / 1.5)
    yield ratio("check, two threads", "one thread", "lines/check-2", "lines/check-1", 1.7)
    yield ratio("Proofs, two threads", "one thread", "proofs/check-2", "proofs/check-1", 1.7)
    yield ratio("check, ten times the input", "a tenth", "lines/check-2", "tenth/check-2", 1 / 11)
    yield ratio("dedupe, ten million lines", "sort -u", "distinct/dedupe", "distinct/sort", 5)


def package_ratios() -> Iterator[Ratio]:
    for case, label, targets in (
        ("valid", "a million valid int8 14×14", {"max": 1 / 3, "numpy": 30}),
        ("mixed", "half-faulty", {"max": None, "numpy": None}),
        ("int64", "int64", {"max": None}),
        ("float32", "float32", {"max": None}),
    ):
        for theirs, target in targets.items():
            pair = (f"python/batch/{case}/check", f"python/batch/{case}/{theirs}")
            baseline = "array.max()" if theirs == "max" else "a NumPy checker"
            yield Ratio(f"check_batch, {label}", baseline, [pair], target)
    pair = ("python/call/score/gridsieve", "python/call/score/python")
    yield Ratio("One call of score, 4 KB", "a Python verifier", [pair], 10)


def ratios_by_heading(run: Run) -> dict[str, list[Ratio]]:
    best = run.context["isa"]
    return {
        "Proving, grading and making Binario puzzles": list(puzzle_ratios(best)),
        "Reading: `check` without proofs, and `score`, on one thread": list(corpus_ratios(best)),
        "The same, when each record has something more": list(extra_ratios()),
        "Tango: plain `check` of as many bytes of lines, on one thread": list(tango_ratios()),
        "The marking kinds, on one thread": list(marking_ratios(best)),
        "Grading and making the marking kinds, on one thread": list(making_ratios()),
        "Proofs for a filter, on one thread": list(filtering_ratios()),
        "Reading each kind, as a whole process on one thread": list(reading_ratios()),
        "Writing: `convert` from shuffled lines, on one thread": list(conversion_ratios()),
        "Commands on two threads": list(file_ratios()),
        "Auditing and mending, on all cores": list(audit_ratios()),
        "Python, on one thread": list(package_ratios()),
        "Kernels, and one puzzle at a time": [
            *kernel_ratios(best),
            *difficulty_ratios(),
            *nurikabe_ratios(),
        ],
    }


def all_ratios(run: Run) -> list[Ratio]:
    return [each for ratios in ratios_by_heading(run).values() for each in ratios]


def as_json(run: Run) -> list[dict[str, object]]:
    return [
        {
            "heading": heading,
            "work": each.work,
            "baseline": each.baseline,
            **dict(zip(("times_as_fast", "least", "most"), measured, strict=True)),
            "target": each.target,
        }
        for heading, ratios in ratios_by_heading(run).items()
        for each in ratios
        if (measured := each.measure(run))
    ]


def other_figures(run: Run) -> Iterator[tuple[str, str]]:
    best = run.context["isa"]
    for label, name, counter, scale, unit in (
        (
            "Batch call, valid 14×14",
            f"batch/{best}/valid/14",
            "items_per_second",
            1e6,
            "million grids/s",
        ),
        (
            "Proofs of real 14×14 puzzles",
            "prove/gridsieve/real",
            "items_per_second",
            1e3,
            "thousand/s",
        ),
        ("check, 14×14 lines", "file/lines/check-2", "bytes_per_second", 1e9, "GB/s"),
        ("check's peak memory on 1 GB", "file/lines/check-2", "peak_kb", 1024, "MiB"),
        ("check's peak memory on 0.1 GB", "file/tenth/check-2", "peak_kb", 1024, "MiB"),
        (
            "dedupe's peak memory (target 80)",
            "file/distinct/dedupe",
            "peak_kb",
            1e7 / 1024,
            "bytes a record",
        ),
        (
            "check_file's peak memory, 200,000 rows of Parquet",
            "python/parquet/4",
            "peak_kb",
            1024,
            "MiB",
        ),
        ("The same for 2 million", "python/parquet/40", "peak_kb", 1024, "MiB"),
        *(
            (f"Mean givens, {maker}, {side}×{side}", f"puzzles/{maker}/{side}", "givens", 1, "")
            for side in (10, 14)
            for maker in ("gridsieve", "unruly")
        ),
    ):
        value = run.counter(name, counter)
        if value is not None:
            yield label, f"{value / scale:.1f} {unit}".strip()
    for label, sets in (("generated and changed", ["cases"]), ("published", PUBLISHED)):
        whole, solving = (
            sum(sum(run.times.get(f"islands/clingo/{each}{part}", [])) for each in sets)
            for part in ("", "/solving")
        )
        if whole > 0:
            yield f"clingo's time in starting and grounding, {label}", f"{1 - solving / whole:.0%}"
    ours, theirs = run.times.get("file/small/check"), run.times.get("file/small/wc")
    if ours and theirs:
        extra = (statistics.median(ours) - statistics.median(theirs)) / 1e6
        yield "check on a small file, beyond wc -l (target 5)", f"{extra:.1f} ms"
