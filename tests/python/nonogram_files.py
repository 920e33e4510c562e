"""Nonograms from random pictures, and the files that other programs write of them."""

import random
from dataclasses import dataclass


def runs_of(line):
    return [len(run) for run in "".join(line).split("0") if run]


def listed(clues, between=" ", empty="0"):
    return "".join((between.join(map(str, runs)) or empty) + "\n" for runs in clues)


@dataclass
class Picture:
    cells: list

    def __post_init__(self):
        self.height, self.width = len(self.cells), len(self.cells[0])
        self.rows = [runs_of(row) for row in self.cells]
        self.columns = [runs_of(column) for column in zip(*self.cells, strict=True)]
        self.puzzle = ":".join(
            "/".join(listed(clues, ",").split()) for clues in (self.rows, self.columns)
        )
        self.pair = self.puzzle + " " + "/".join(self.cells)


def pictures(count, seed, square=None):
    """Of mixed sizes and densities, and many with an empty line."""
    chance = random.Random(seed)
    made = []
    while len(made) < count:
        height, width = (chance.choice([3, 4, 5, 5, 7, 10, 15, 25, 64]) for _ in range(2))
        width = height if square else width
        share = chance.choice([0.15, 0.5, 0.8])
        cells = [
            "".join("01"[chance.random() < share] for _ in range(width)) for _ in range(height)
        ]
        if {"0", "1"} <= set("".join(cells)) and (square is not False or height != width):
            made.append(Picture(cells))
    return made


def non(it):
    return (
        f'catalogue "set #1"\ntitle "rows, columns"\nwidth {it.width}\nheight {it.height}\n\n'
        f"rows\n{listed(it.rows, ',')}\ncolumns\n{listed(it.columns, ',')}\n"
        f'goal "{"".join(it.cells)}"\n'
    )


def non_with_blanks(it):
    return (
        f"Columns {it.width}\n{listed(it.columns, ', ', '')}"
        f"Rows {it.height}\n{listed(it.rows, ' ', '')}====\n"
    )


def webpbn(it):
    def clues(name, lines):
        inner = ("".join(f"<count>{run}</count>" for run in runs) for runs in lines)
        return f"<clues type='{name}'>" + "".join(f"<line>{it}</line>" for it in inner) + "</clues>"

    image = "".join(f"|{row.replace('0', '-').replace('1', '@')}|\n" for row in it.cells)
    return (
        "  <puzzle>\n<title>A &amp; B &copy; <![CDATA[</puzzle>]]></title><!-- <puzzle> -->\n"
        '<color name="white" char="-">fff</color><color name="black" char="@">000</color>\n'
        f"{clues('rows', it.rows)}\n{clues('columns', it.columns)}\n"
        '<solution type="saved"><image>|?|</image></solution>\n'
        f"<solution><image>\n{image}</image></solution>\n  </puzzle>\n"
    )


def puzzle_set(puzzles):
    return (
        '<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">\n<puzzleset>\n'
        f"<title>A set</title>\n{puzzles}</puzzleset>\n"
    )


def taai(it):
    return f"${it.height}\n" + listed(it.columns + it.rows, "\t")


def nin(it):
    return f"{it.width} {it.height}\n{listed(it.rows + it.columns)}"


def parted(head, between):
    return lambda it: f"{head.format(it)}{listed(it.rows)}{between}\n{listed(it.columns)}\n"


BLOCKS = {
    "hash": parted("{0.height} {0.width}\n", "#"),
    "ampersand": parted("", "&"),
    "spaced": parted("{0.height} {0.width}\n\n", ""),
    "width first": parted("{0.width} {0.height}\n", ""),
    "two lines": parted("{0.height}\n{0.width}\n", ""),
    "no header": parted("", ""),
    "adjoining": lambda it: f"{it.height} {it.width}\n{listed(it.columns + it.rows)}",
    "titled": lambda it: f"Level one\n{it.height} {it.width}\n{listed(it.columns + it.rows)}\n",
    "blank clues": lambda it: f"{it.height} {it.width}\n{listed(it.columns + it.rows, empty='')}\n",
}
