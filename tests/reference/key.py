"""Prints the key of each grid on standard input, as docs/reference.md defines it."""

import math
import sys

import xxhash

KINDS = ("binario", "nurikabe", "path")


def cells_of(text):
    if "/" not in text:
        side = math.isqrt(len(text))
        return [list(text[at : at + side]) for at in range(0, len(text), side)]
    return [row.split(",") if "," in text else list(row) for row in text.split("/") if row]


def images(grid, kind):
    for rows in (grid, [list(column) for column in zip(*grid)]):
        yield rows
        yield [row[::-1] for row in rows[::-1]]
        if kind != "path":
            yield rows[::-1]
            yield [row[::-1] for row in rows]


def planes(grid, kind):
    """For each row its ones and its marks, and then the clues."""
    cells = [cell for row in grid for cell in row]
    if kind == "nurikabe":
        rows = [([c in "#+" for c in row], [c not in ".#" for c in row]) for row in grid]
        return rows, [int(c) if c.isdigit() else 0 for c in cells if c not in ".#"]
    first = next((c for c in cells if c != "."), "0")
    one = "0" if kind == "binario" and first == "1" else "1"
    return [([c == one for c in row], [c != "." for c in row]) for row in grid], []


def form(text, kind):
    rows, clues = min(
        planes(image, kind) for image in images(cells_of(text), kind) if len(image) <= len(image[0])
    )
    width = len(rows[0][0])
    has_marks = kind == "nurikabe" or "." in text
    data = bytes([len(rows) - 1 + 64 * KINDS.index(kind), width - 1 + 64 * has_marks])
    for plane in range(1 + has_marks):
        for row in rows:
            bits = sum(bit << c for c, bit in enumerate(row[plane]))
            data += bits.to_bytes(2 if width <= 16 else 4 if width <= 32 else 8, "little")
    return data + b"".join(clue.to_bytes(2, "little") for clue in clues)


for line in sys.stdin:
    print(xxhash.xxh3_128_hexdigest(form(line.strip(), sys.argv[1])))
