"""The program, as the independent side of each comparison, and grids in plain Python."""

import json
import random
import subprocess
from pathlib import Path

import gridsieve

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(gridsieve._core.__file__).parents[2]


def flags(options):
    for name, value in options.items():
        yield "--" + name.replace("_", "-")
        if value is not True:
            yield ",".join(value) if isinstance(value, list) else str(value)


def run(*arguments, stdin="", **options):
    command = [BUILD / "gridsieve", *arguments, *flags(options)]
    done = subprocess.run(command, input=stdin.encode(), capture_output=True)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def program(*arguments, stdin="", **options):
    return run(*arguments, stdin=stdin, **options).stdout


def thinned_pairs(size, count, share, seed=0, **options):
    """Lines of a puzzle that keeps that share of its cells at random, and its solution."""
    chance = random.Random(seed)
    pairs = []
    for line in program("generate", size=size, count=count, seed=seed, **options).split():
        cells, colon, signs = line.partition(":")
        kept = "".join(c if c == "/" or chance.random() < share else "." for c in cells)
        pairs.append((kept + colon + signs, cells))
    return pairs


def lines_of(pairs):
    return "".join(" ".join(pair) + "\n" for pair in pairs)


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def programs_report(records, command="check", **options):
    lines = program(command, stdin=jsonl(records), format="jsonl", report="jsonl", **options)
    return [json.loads(line) for line in lines.splitlines()]


def programs_verdicts(records, command="check", **options):
    lines = program(command, stdin=jsonl(records), format="jsonl", report="verdicts", **options)
    return lines.splitlines()


def verdicts(report):
    return [str(verdict) for verdict in report]


def rows_of(line):
    """A grid of the format `lines`, as lists of numbers with None for a blank."""
    side = round(len(line) ** 0.5)
    rows = (
        line.split("/") if "/" in line else [line[at : at + side] for at in range(0, side**2, side)]
    )
    special = {".": None, "#": gridsieve.BLACK, "?": gridsieve.ANY_CLUE}
    cells = (row.split(",") if "," in line else row for row in rows)
    return [[special[cell] if cell in special else int(cell) for cell in row] for row in cells]


def table_of_cases(name):
    header, *rows = (SOURCE / "tests/cases" / name).read_text().splitlines()
    return [dict(zip(header.split("\t"), row.split("\t"), strict=False)) for row in rows]


def options_in(flag_text):
    options = {}
    for flag in flag_text.split("--")[1:]:
        name, _, value = flag.strip().partition(" ")
        options[name.replace("-", "_")] = value.strip("'") or True
    return options
