"""Writes a shuffled corpus whose records have something ordinary besides their grids.

usage: extras.py EXTRA COUNT [SIDE...]
"""

import csv
import io
import json
import math
import random
import sys
import uuid
from collections.abc import Callable

from shuffled import PROMPT, SIDES, Fields, Pair, make_pairs, objects, rows, spaced

PROMPTS = {
    "chinese": "请用零和一填满网格。每行每列中不能有三个相同的数字相连，且两种数字一样多。\n" * 6,
    "russian": "Заполните сетку нулями и единицами. Три одинаковые цифры не стоят подряд.\n" * 6,
    "greek": "Γεμίστε το πλέγμα με μηδενικά και μονάδες. Ποτέ τρία ίδια ψηφία στη σειρά.\n" * 6,
}
NAMES = ("Morning coffee", "Lighthouse", "A walk by the river", "Été indien", "Two towers")
WORDS = ("row", " the", " must", " be", " zero", ",", " so", " cell", "\n", " one")


def cells(zero: object, one: object, blank: object) -> Callable[[str], object]:
    values = {"0": zero, "1": one, ".": blank}
    return lambda grid: [[values[cell] for cell in row] for row in rows(grid)]


def other_fields(rng: random.Random) -> dict[str, Callable[[Pair], Fields]]:
    def some(most: int) -> range:
        return range(rng.randint(most // 2, most))

    def measure(number: int) -> object:
        return (rng.randrange(1000), round(rng.random(), 4), rng.choice(NAMES), True)[number % 4]

    return {
        "seed": lambda _: {"seed": rng.getrandbits(64)},
        "wide": lambda _: {"seed": rng.getrandbits(128)},
        "nan": lambda _: {"score": math.nan},
        "tokens": lambda _: {"input_ids": [rng.randrange(50_000) for _ in some(200)]},
        "floats": lambda _: {"logprobs": [math.log(rng.random()) for _ in some(64)]},
        "objects": lambda _: {
            "steps": [
                {"row": rng.randrange(14), "column": rng.randrange(14), "why": rng.choice(NAMES)}
                for _ in some(20)
            ]
        },
        "keys": lambda _: {f"metric_{number}": measure(number) for number in range(50)},
        "third": lambda pair: {"target": spaced(pair.solution)},
        "holding": lambda pair: {"prompt": f"Solve this:\n{spaced(pair.puzzle)}\n{PROMPT}"},
        "words": lambda _: {"tokens": [rng.choice(WORDS) for _ in some(100)]},
        "uuid": lambda _: {"uuid": str(uuid.UUID(int=rng.getrandbits(128)))},
        "messages": lambda _: {"messages": [{"role": "user", "content": PROMPT}]},
        "inner": lambda pair: {"meta": json.dumps({"seed": pair.number, "tags": [pair.level]})},
    }


def as_jsonl(records: list[Fields], raw: bool) -> str:
    return "".join(json.dumps(record, ensure_ascii=not raw) + "\n" for record in records)


def as_csv(records: list[Fields]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, sorted(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def circles(grid: str) -> str:
    return grid.replace("0", "○").replace("1", "●")


SPELLINGS: dict[str, Callable[[str], object]] = {
    "reals": cells(0.0, 1.0, math.nan),
    "truths": cells(False, True, None),
    "empties": cells("0", "1", ""),
    "circles": circles,
    "python": lambda grid: str(cells(0, 1, None)(grid)),
    "quoted": lambda grid: str(cells("0", "1", "")(grid)),
    "document": spaced,
    "indented": spaced,
    "where": str,
}


def corpus(extra: str, pairs: list[Pair], rng: random.Random) -> str:
    """An extra in JSON may end in -raw, for UTF-8 without escapes, or in -csv."""
    name, _, way = extra.partition("-")
    titles: dict[str, Callable[[Pair], str]] = {
        "numbered": lambda pair: f"Puzzle #{pair.number}",
        "named": lambda pair: f"{rng.choice(NAMES)} ({pair.level})",
        # Eight digits in a row that are all cells would make it a row.
        "hex": lambda _: f"Grid {rng.getrandbits(64) | 0x2222222222222222:x}",
    }
    if name in titles:
        return "".join(
            "\n".join([titles[name](pair), *rows(pair.solution), "\n"]) for pair in pairs
        )
    records = list(objects(pairs, rng, SPELLINGS.get(name, str)))
    if name in PROMPTS:
        records = list(objects(pairs, rng, str, prompt=PROMPTS[name]))
    elif name not in SPELLINGS:
        more = other_fields(rng)[name]
        records = [record | more(pair) for record, pair in zip(records, pairs)]
    if name in ("document", "indented"):
        return json.dumps(records, indent=2 if name == "indented" else None)
    return as_csv(records) if way == "csv" else as_jsonl(records, way == "raw")


def main() -> None:
    rng = random.Random(1)
    extra, count, *sides = sys.argv[1:]
    pairs = make_pairs(int(count), [int(side) for side in sides or SIDES], rng)
    sys.stdout.buffer.write(corpus(extra, pairs, rng).encode())


if __name__ == "__main__":
    main()
