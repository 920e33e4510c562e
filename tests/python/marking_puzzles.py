"""Puzzles of the marking kinds as lists, and ways in which people spell them."""

import numpy as np
import pytest
from support import program

KINDS = ["hitori", "star-battle", "akari", "nonogram", "kakurasu", "tents"]
MARK = {"akari": "L", "tents": "C", "star-battle": "★"}
every_kind = pytest.mark.parametrize("kind", KINDS)


def pairs_of(kind, **options):
    sizes = (5, 8, 11) if kind == "star-battle" else ("4x6", "7x3", 11)
    made = "".join(program("generate", kind=kind, size=size, count=6, **options) for size in sizes)
    return [line.split() for line in made.splitlines()]


def parts_of(kind, puzzle, mask):
    """Its cells, the clues of its rows and of its columns, and its marks, as lists."""
    marks = [[int(cell) for cell in row] for row in mask.split("/")]
    pieces = puzzle.split(":")
    cells = [["."] * len(marks[0]) for _ in marks]
    if kind not in ("nonogram", "kakurasu"):
        grid = pieces.pop(0)
        cells = [row.split(",") if "," in grid else list(row) for row in grid.split("/")]
    clues = [[[int(n) for n in line.split(",")] for line in each.split("/")] for each in pieces]
    if kind != "nonogram":
        clues = [[line[0] for line in each] for each in clues]
    return cells, *(clues or [None, None]), marks


def restated(kind, cells, marks):
    mark = MARK.get(kind, "#")
    return [
        [mark if m else c for c, m in zip(*row, strict=True)]
        for row in zip(cells, marks, strict=True)
    ]


def spaced(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def labelled_table(marks):
    numbers = range(1, len(marks[0]) + 1)
    rows = [["", *numbers], ["---"] * (len(numbers) + 1)]
    rows += [[f"Row {r}", *(".*"[m] for m in row)] for r, row in enumerate(marks, 1)]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in rows)


def listed(marks, origin):
    return [(int(r) + origin, int(c) + origin) for r, c in np.argwhere(marks)]


def fields_of(kind, cells, rows, columns):
    fields = {"row_clues": rows, "col_clues": columns} if rows else {}
    if kind not in ("nonogram", "kakurasu"):
        fields["regions" if kind == "star-battle" else "grid"] = [
            [int(c) if c.isdigit() else c for c in row] for row in cells
        ]
    return fields


def block_of(kind, cells, rows, columns):
    lines = [[len(cells), len(cells[0])] + [1] * (kind == "star-battle")]
    if rows:
        lines += columns + rows if kind == "nonogram" else [columns, rows]
    return spaced(lines + (cells if kind not in ("nonogram", "kakurasu") else []))
