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
from collections.abc import Callable, Iterator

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


def as_jsonl(records: list[Fields], raw: bool = False) -> str:
    return "".join(json.dumps(record, ensure_ascii=not raw) + "\n" for record in records)


def as_csv(records: list[Fields]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, sorted(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def corpora(pairs: list[Pair], rng: random.Random) -> Iterator[tuple[str, Callable[[], str]]]:
    def with_fields(more: Callable[[Pair], Fields]) -> list[Fields]:
        return [each | more(pair) for each, pair in zip(objects(pairs, rng, str), pairs)]

    def spelt(spell: Callable[[str], object]) -> list[Fields]:
        return list(objects(pairs, rng, spell))

    def titled(title: Callable[[Pair], str]) -> str:
        return "".join("\n".join([title(pair), *rows(pair.solution), "\n"]) for pair in pairs)

    def circles(grid: str) -> str:
        return grid.replace("0", "○").replace("1", "●")

    # Each is used before the loop goes on.
    for name, prompt in PROMPTS.items():
        yield name, lambda: as_jsonl(list(objects(pairs, rng, str, prompt=prompt)))
        yield f"{name}-raw", lambda: as_jsonl(list(objects(pairs, rng, str, prompt=prompt)), True)
        yield f"{name}-csv", lambda: as_csv(list(objects(pairs, rng, str, prompt=prompt)))
    for name, more in other_fields(rng).items():
        yield name, lambda: as_jsonl(with_fields(more))
        yield f"{name}-csv", lambda: as_csv(with_fields(more))
    yield "where", lambda: as_jsonl(spelt(str))
    yield "where-csv", lambda: as_csv(spelt(str))
    yield "reals", lambda: as_jsonl(spelt(cells(0.0, 1.0, math.nan)))
    yield "truths", lambda: as_jsonl(spelt(cells(False, True, None)))
    yield "empties", lambda: as_jsonl(spelt(cells("0", "1", "")))
    yield "circles", lambda: as_jsonl(spelt(circles))
    yield "circles-raw", lambda: as_jsonl(spelt(circles), True)
    yield "python", lambda: as_jsonl(spelt(lambda grid: str(cells(0, 1, None)(grid))))
    yield "python-csv", lambda: as_csv(spelt(cells("0", "1", "")))
    yield "numbered", lambda: titled(lambda pair: f"Puzzle #{pair.number}")
    yield "named", lambda: titled(lambda pair: f"{rng.choice(NAMES)} ({pair.level})")
    yield "hex", lambda: titled(lambda _: f"Grid {rng.getrandbits(64) | 0x2222222222222222:x}")
    yield "document", lambda: json.dumps(spelt(spaced))
    yield "indented", lambda: json.dumps(spelt(spaced), indent=2)


def main() -> None:
    rng = random.Random(1)
    extra, count, *sides = sys.argv[1:]
    pairs = make_pairs(int(count), [int(side) for side in sides or SIDES], rng)
    write = next(write for name, write in corpora(pairs, rng) if name == extra)
    sys.stdout.buffer.write(write().encode())


if __name__ == "__main__":
    main()
