"""Writes the clues of random Nonograms, from half full down to 35%, as the tournaments have them.

usage: pictures.py SIDE COUNT
"""

import itertools
import random
import sys
from collections.abc import Iterable


def clues_of(lines: Iterable[Iterable[bool]]) -> str:
    runs = (
        [len(list(run)) for is_mark, run in itertools.groupby(line) if is_mark] for line in lines
    )
    return "/".join(",".join(map(str, own)) or "0" for own in runs)


def main() -> None:
    side, count = map(int, sys.argv[1:])
    rng = random.Random(1)
    for number in range(count):
        share = 0.5 - 0.15 * number / count
        rows = [[rng.random() < share for _ in range(side)] for _ in range(side)]
        print(f"{clues_of(rows)}:{clues_of(zip(*rows, strict=True))}")


if __name__ == "__main__":
    main()
