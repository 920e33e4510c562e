"""Writes a corpus as people keep theirs: sizes shuffled, and spelt by Python's own libraries.

usage: shuffled.py SPELLING COUNT [SIDE...]
"""

import csv
import io
import json
import math
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

SIDES = ["6", "8", "10", "12", "14"]
LEVELS = ("easy", "medium", "hard", "very hard")
PROMPT = (
    "Fill the grid with zeros and ones.\nNo three equal cells may stand side by side, and "
    "each line has as many of one as of the other — no two lines are equal.\n"
    * 6
    + 'Write "done" below your answer.'
)

Fields = dict[str, object]


@dataclass(frozen=True)
class Pair:
    number: int
    puzzle: str
    solution: str
    level: str


def make_pairs(count: int, sides: list[int], rng: random.Random) -> list[Pair]:
    lines = [
        line.replace("/", "").split()
        for side in sides
        for line in subprocess.check_output(
            [
                "gridsieve",
                "generate",
                "--puzzles",
                "--size",
                str(side),
                "--count",
                str(count // len(sides)),
            ],
            text=True,
        ).splitlines()
    ]
    rng.shuffle(lines)
    return [
        Pair(rng.randrange(10 ** rng.randint(1, 7)), puzzle, solution, rng.choice(LEVELS))
        for puzzle, solution in lines
    ]


def rows(grid: str) -> list[str]:
    side = math.isqrt(len(grid))
    return [grid[first : first + side] for first in range(0, len(grid), side)]


def spaced(grid: str) -> str:
    return "\n".join(" ".join(row) for row in rows(grid))


def nested(blank: int | str | None) -> Callable[[str], object]:
    return lambda grid: [
        [blank if cell == "." else int(cell) for cell in row] for row in rows(grid)
    ]


def objects(
    pairs: list[Pair], rng: random.Random, spell: Callable[[str], object], **more: str
) -> Iterator[Fields]:
    for pair in pairs:
        fields = [
            ("id", f"p{pair.number}"),
            ("puzzle", spell(pair.puzzle)),
            ("solution", spell(pair.solution)),
            ("level", pair.level),
            *more.items(),
        ]
        rng.shuffle(fields)
        yield dict(fields)


def json_lines(records: Iterator[Fields], separators: tuple[str, str] = (", ", ": ")) -> str:
    return "".join(json.dumps(record, separators=separators) + "\n" for record in records)


def table(pairs: list[Pair], quote_all: bool, line_end: str) -> str:
    text = io.StringIO()
    writer = csv.writer(
        text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL, lineterminator=line_end
    )
    writer.writerow(["id", "puzzle", "solution", "level"])
    writer.writerows((pair.number, pair.puzzle, pair.solution, pair.level) for pair in pairs)
    return text.getvalue()


def spellings(pairs: list[Pair], rng: random.Random) -> dict[str, Callable[[], str]]:
    return {
        "lines": lambda: "".join(pair.solution + "\n" for pair in pairs),
        "blocks": lambda: "".join(
            f"Grid {number}\n" + "\n".join(rows(pair.solution)) + "\n"
            for number, pair in enumerate(pairs, 1)
        ),
        "csv": lambda: table(pairs, False, "\n"),
        "csv-quoted": lambda: table(pairs, True, "\r\n"),
        "packed": lambda: json_lines(objects(pairs, rng, str)),
        "spaced": lambda: json_lines(objects(pairs, rng, spaced)),
        "nested": lambda: json_lines(objects(pairs, rng, nested(None))),
        "compact": lambda: json_lines(objects(pairs, rng, nested(None)), (",", ":")),
        "minus-one": lambda: json_lines(objects(pairs, rng, nested(-1))),
        "underscore": lambda: json_lines(objects(pairs, rng, nested("_"))),
        "prompt": lambda: json_lines(objects(pairs, rng, str, prompt=PROMPT)),
        "in-string": lambda: json_lines(
            objects(pairs, rng, lambda grid: json.dumps(nested(None)(grid)))
        ),
        "document": lambda: json.dumps(list(objects(pairs, rng, spaced))),
    }


def main() -> None:
    rng = random.Random(1)
    spelling, count, *sides = sys.argv[1:]
    pairs = make_pairs(int(count), [int(side) for side in sides or SIDES], rng)
    sys.stdout.write(spellings(pairs, rng)[spelling]())


if __name__ == "__main__":
    main()
