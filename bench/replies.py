"""Replies of about 4 KB with a draft and a final grid, and a careful verifier for them.

usage: replies.py make COUNT | replies.py verify FILE
"""

import json
import random
import re
import subprocess
import sys

FENCE = re.compile(r"```[a-z]*\n(.*?)```", re.DOTALL)
THOUGHTS = (
    "Row {0} has two equal cells side by side, so cell ({0}, {1}) must differ from them.",
    "Column {1} already has all of its ones, which leaves only zeros for its blanks.\n",
    "Let me check row {0} against the rows above it, in case two of them are equal.",
    "If cell ({0}, {1}) were 1, there would be three in a row. So it is 0.\n\n",
)


def spaced(cells: str, side: int) -> str:
    return "\n".join(" ".join(cells[at : at + side]) for at in range(0, len(cells), side))


def make(count: int) -> list[dict[str, str]]:
    chance = random.Random(1)

    def thoughts(length: int) -> str:
        return " ".join(
            chance.choice(THOUGHTS).format(chance.randrange(9), chance.randrange(9))
            for _ in range(length // 75)
        )

    records = []
    for side in (6, 8, 10, 12, 14):
        pairs = subprocess.check_output(
            ["gridsieve", "generate", "--puzzles", f"--size={side}", f"--count={count // 5}"],
            text=True,
        )
        for puzzle, solution in map(str.split, pairs.splitlines()):
            reply = (
                f"{thoughts(2000)}\nA draft:\n```\n{spaced(solution[::-1], side)}\n```\n"
                f"{thoughts(1400)}\nThe final grid:\n```\n{spaced(solution, side)}\n```\n"
                "Every row and column is balanced, and none is repeated."
            )
            records.append({"puzzle": spaced(puzzle, side), "output": reply})
    chance.shuffle(records)
    return records


def is_right(puzzle: str, reply: str) -> bool:
    fences = FENCE.findall(reply)
    if not fences:
        return False
    givens = [line.split() for line in puzzle.splitlines()]
    rows = [line.split() for line in fences[-1].strip().splitlines()]
    if [len(row) for row in rows] != [len(row) for row in givens]:
        return False
    for given_row, row in zip(givens, rows):
        for given, cell in zip(given_row, row):
            if cell not in ("0", "1") or given not in (".", cell):
                return False
    for lines in (["".join(row) for row in rows], ["".join(column) for column in zip(*rows)]):
        if len(set(lines)) < len(lines):
            return False
        for line in lines:
            if 2 * line.count("1") != len(line) or "000" in line or "111" in line:
                return False
    return True


def verify(path: str) -> bool:
    with open(path) as lines:
        records = map(json.loads, lines)
        return all(is_right(record["puzzle"], record["output"]) for record in records)


if __name__ == "__main__":
    if sys.argv[1] == "make":
        print(*map(json.dumps, make(int(sys.argv[2]))), sep="\n")
    elif not verify(sys.argv[2]):
        sys.exit(2)
