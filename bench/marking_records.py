"""Spells the lines on standard input in a shuffled order, as other programs keep such puzzles.

usage: marking_records.py SPELLING KIND
"""

import json
import random
import re
import sys
from collections.abc import Callable, Iterable
from itertools import zip_longest

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
NUMBERS = {".": -1, "?": -1, "#": -2, "T": -2}
GENRES = {"star-battle": "starbattle", "kakurasu": "box"}

Grid = list[list[int]]


def number(cell: str) -> int:
    return int(cell) if cell.isdigit() else NUMBERS.get(cell, ord(cell) - ord("A"))


def grid(text: str, has_commas: bool = False) -> Grid:
    rows = text.split("/")
    return [list(map(number, row.split(",") if has_commas or "," in text else row)) for row in rows]


def layers(kind: str, puzzle: str) -> dict[str, Grid]:
    pieces = puzzle.split(":")
    found = {} if kind in ("nonogram", "kakurasu") else {"grid": grid(pieces.pop(0))}
    return found | {name: grid(text, True) for name, text in zip(("rows", "columns"), pieces)}


def arrays(kind: str, puzzle: str, solution: str) -> str:
    fields: dict[str, object] = {"id": f"p{random.randrange(10**6)}"}
    for name, lines in layers(kind, puzzle).items():
        fields[name] = lines if name == "grid" or kind == "nonogram" else [one for (one,) in lines]
    if kind in ("akari", "tents"):
        fields["grid"] = [list(row) for row in puzzle.split(":")[0].split("/")]
    return json.dumps(fields | {"solution": grid(solution)})


def edges(_kind: str, puzzle: str, solution: str) -> str:
    cells, right, below = puzzle.split(":")
    signs = [
        [[r, c], [r + down, c + 1 - down], sign]
        for down, part in enumerate((right, below))
        for r, row in enumerate(part.split("/"))
        for c, sign in enumerate(row)
        if sign != "."
    ]
    return json.dumps({"puzzle": cells, "signs": signs, "solution": solution})


def in_link(numbers: Iterable[int], base: int, gaps: str = DIGITS[16:]) -> str:
    def spelt(n: int) -> str:
        if n < 0:
            return " " if n == -1 else "."
        return DIGITS[n] if n < base else "-" + DIGITS[n // base] + DIGITS[n % base]

    text = "".join(map(spelt, numbers))
    return re.sub(f" {{1,{len(gaps)}}}", lambda run: gaps[len(run[0]) - 1], text)


def borders(regions: Grid) -> str:
    right = [a != b for row in regions for a, b in zip(row, row[1:])]
    below = [a != b for row, under in zip(regions, regions[1:]) for a, b in zip(row, under)]
    return "".join(
        DIGITS[sum(bit << 4 - place for place, bit in enumerate(five))]
        for bits in (right, below)
        for five in zip_longest(*[iter(bits)] * 5, fillvalue=False)
    )


def link(kind: str, puzzle: str, solution: str) -> str:
    found = layers(kind, puzzle)
    side = solution.count("/") + 1
    cells = [cell for row in found.get("grid", []) for cell in row]
    depth = (side + 1) // 2 if kind == "nonogram" else 1
    places = [
        place
        for line in found.get("columns", []) + found.get("rows", [])
        for place in (line[::-1] + [-1] * depth)[:depth]
    ]
    body = in_link(places, 32 if kind == "kakurasu" else 16)
    if kind == "star-battle":
        body = "1/" + borders(found["grid"])
    elif kind == "tents":
        body += in_link((0 if cell == -2 else -1 for cell in cells), 16, DIGITS[18:])
    else:
        body += in_link(cells, 36)
    return f"https://puzz.link/p?{GENRES.get(kind, kind)}/{side}/{side}/{body}"


SPELLINGS: dict[str, Callable[[str, str, str], str]] = {
    "lines": lambda _kind, puzzle, solution: f"{puzzle} {solution}",
    "arrays": arrays,
    "edges": edges,
    "links": link,
}


def main() -> None:
    spelling, kind = sys.argv[1:]
    random.seed(1)
    lines = list(sys.stdin)
    random.shuffle(lines)
    for line in lines:
        print(SPELLINGS[spelling](kind, *line.split()))


if __name__ == "__main__":
    main()
