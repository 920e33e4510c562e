"""Runs the benchmarks and prints their ratios. A whole run also rewrites the docs' figures."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

import package
import pages
import report
from ratios import Run, as_json

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
BASELINE = "11784f8"  # release 0.2.0, which proved one puzzle at a time
KIT_BASELINE = "264a265"  # release 0.3.0, which built constraints for each marking puzzle


def run_suite(build: Path, options: argparse.Namespace, repetitions: int) -> Path:
    output = build / "bench.json"
    environment = {"GRIDSIEVE_BENCH_CACHE": str(BUILD / "corpora"), **os.environ}
    if options.smoke:
        environment["GRIDSIEVE_BENCH_SMOKE"] = "1"
    with open(build / "bench.log", "w") as log:
        subprocess.run(
            [
                str(build / "bench/gridsieve_bench"),
                f"--benchmark_out={output}",
                f"--benchmark_filter={options.filter or '.'}",
                f"--benchmark_repetitions={repetitions}",
                f"--benchmark_min_time={0.001 if options.smoke else 0.02}",
                "--benchmark_enable_random_interleaving=true",
            ],
            env=environment,
            stdout=log,
            check=True,
        )
    return output


def run_all(options: argparse.Namespace) -> Run:
    pattern = options.filter or "."
    repetitions = 1 if options.smoke else options.repetitions
    os.environ["PATH"] = f"{BUILD}{os.pathsep}{os.environ['PATH']}"
    in_python = list(package.measure(pattern, repetitions, options.smoke))
    if in_python and not names_in(BUILD, pattern):
        options.filter += "|^file/small/"  # The machine is described only along with a benchmark.
    names = set() if options.smoke else names_in(BUILD, pattern)

    def has_any(*starts: str) -> bool:
        return any(name.startswith(starts) for name in names)

    if has_any("filter/", "file/reading-", "making/") and "GRIDSIEVE_BENCH_0_3_0" not in os.environ:
        release = build_revision(KIT_BASELINE, (), ("gridsieve_cli",))
        os.environ["GRIDSIEVE_BENCH_0_3_0"] = str(release)
    if has_any("race/", "file/reading-binario-"):
        os.environ["GRIDSIEVE_BENCH_RELEASE"] = str(build_with_package(BASELINE))
    output = run_suite(BUILD, options, repetitions)
    figures = json.loads(output.read_text())
    figures["benchmarks"] += in_python
    output.write_text(json.dumps(figures))
    run = Run(output)
    output.write_text(json.dumps({**figures, "ratios": as_json(run)}, indent=2))
    return run


def build_revision(revision: str, settings: tuple[str, ...], targets: tuple[str, ...]) -> Path:
    commit = subprocess.check_output(
        ["git", "-C", ROOT, "rev-parse", "--verify", f"{revision}^{{commit}}"], text=True
    ).strip()
    source = BUILD / "against" / commit
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    for arguments in (
        ["-S", str(source), "-B", str(source / "build"), *settings],
        [
            "--build",
            str(source / "build"),
            "-j",
            str(os.cpu_count() or 1),
            "--target",
            *targets,
        ],
    ):
        subprocess.run(["cmake", *arguments], stdout=sys.stderr, check=True)
    return source / "build"


def build_with_package(revision: str) -> Path:
    python = ("-DGRIDSIEVE_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}")
    return build_revision(revision, python, ("gridsieve_cli", "gridsieve_python"))


def is_slower(ours: list[float], theirs: list[float]) -> bool:
    """By more than a tenth, and in every round than the other's slowest."""
    return statistics.median(ours) > 1.1 * statistics.median(theirs) and min(ours) > max(theirs)


def names_in(build: Path, pattern: str) -> set[str]:
    command = [
        str(build / "bench/gridsieve_bench"),
        "--benchmark_list_tests",
        f"--benchmark_filter={pattern}",
    ]
    return set(subprocess.run(command, capture_output=True, text=True).stdout.split())


def compare(options: argparse.Namespace) -> int:
    builds = [
        BUILD,
        build_revision(options.against, ("-DGRIDSIEVE_BENCHMARKS=ON",), ("gridsieve_bench",)),
    ]
    in_both = set.intersection(*(names_in(build, options.filter or ".") for build in builds))
    if any(name.startswith("race/call/") for name in in_both):
        build_with_package(options.against)
    options.filter = f"^({'|'.join(sorted(in_both))})$"
    times: list[dict[str, list[float]]] = [{}, {}]
    for round_number in range(options.repetitions):
        # Each goes first in turn, so that a drift in the machine's speed favours neither.
        for side in (0, 1) if round_number % 2 == 0 else (1, 0):
            for name, each in Run(run_suite(builds[side], options, 1)).times.items():
                times[side].setdefault(name, []).extend(each)
    ours, theirs = times
    # clingo reports its solving time in hundredths of a second, which may be none.
    shared = sorted(name for name in ours.keys() & theirs.keys() if min(theirs[name]) > 0)
    slower = [name for name in shared if is_slower(ours[name], theirs[name])]
    for name in shared:
        ratio = statistics.median(ours[name]) / statistics.median(theirs[name])
        print(f"{name:40} {ratio:6.2f} times the time{'  SLOWER' if name in slower else ''}")
    print(f"{len(slower)} of {len(shared)} are slower than {options.against} beyond the noise.")
    return 1 if slower else 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--filter", metavar="REGEX", help="only the benchmarks with such names")
    parser.add_argument("--repetitions", type=int, default=5, metavar="N")
    parser.add_argument("--against", metavar="REV", help="flag what is slower than this commit")
    parser.add_argument("--smoke", action="store_true", help="run each once, on tiny inputs")
    options = parser.parse_args()
    if options.against:
        return compare(options)
    run = run_all(options)
    tables = report.markdown(run)
    new_pages = pages.rewritten(run, ROOT)
    if options.smoke:
        print(f"All {len(run.times)} benchmarks ran.")
        return 0
    print(f"{tables}\nEvery figure is in {BUILD / 'bench.json'}.")
    if not options.filter:
        for path, text in new_pages.items():
            path.write_text(text)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as failure:
        print(f"bench: {failure}", file=sys.stderr)
        sys.exit(2)
