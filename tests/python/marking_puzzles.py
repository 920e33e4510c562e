"""Puzzles of the marking kinds as lists, and ways in which people spell them."""

import os
import re
import subprocess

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


def rows_in(cells, width):
    return "/".join(",".join(cells[at : at + width]) for at in range(0, len(cells), width))


def line_of_game_id(game, game_id):
    size, body = game_id.split(":")
    width, height = map(int, re.findall(r"\d+", size))
    if game == "singles":
        return rows_in([str(int(digit, 36)) for digit in body], width)
    if game == "lightup":
        cells = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - 96), body)
        return rows_in(cells.replace("B", "#"), width)
    if game == "pattern":
        clues = [clue.replace(".", ",") or "0" for clue in body.split("/")]
        return "/".join(clues[width:]) + ":" + "/".join(clues[:width])
    gaps, *clues = body.split(",")
    cells = "".join("." * 25 if c == "z" else "." * max(ord(c) - 96, 0) + "T" for c in gaps)
    grid = rows_in(cells[: width * height], width)
    return ":".join((grid, "/".join(clues[width:]), "/".join(clues[:width])))


def simon_tathams(game, parameters, count):
    """Fresh puzzles from his generator, as lines."""
    path = {**os.environ, "PATH": os.environ["PATH"] + ":/usr/games"}
    command = [f"sgt-{game}", "--generate", str(count), f"{parameters}#29"]
    ids = subprocess.check_output(command, env=path, text=True).split()
    return "".join(line_of_game_id(game, each) + "\n" for each in ids)


def regions_of(puzzle):
    """For each letter, the sets of cells that hang together."""
    regions = {}
    for r, row in enumerate(puzzle.split("/")):
        for c, name in enumerate(row):
            pieces = regions.get(name, [])
            met = [piece for piece in pieces if piece & {(r - 1, c), (r, c - 1)}]
            regions[name] = [p for p in pieces if p not in met] + [{(r, c)}.union(*met)]
    return regions
