"""`repair` changes few clues of a marking kind, and no other byte."""

import csv
import io
import random
import re

import numpy as np
import pytest
from marking_puzzles import block_of, fields_of, parts_of, regions_of, restated, spaced
from support import jsonl, program, run

import gridsieve

MENDED_KINDS = ["hitori", "star-battle", "akari", "kakurasu", "tents"]
every_mended_kind = pytest.mark.parametrize("kind", MENDED_KINDS)


def loosened(kind, line, chance):
    """With many of its numbers gone, where the kind can do without them."""
    puzzle, mask = line.split()
    if kind == "akari":
        puzzle = re.sub(r"\d", lambda n: n[0] if chance.random() < 0.3 else "#", puzzle)
    if kind in ("tents", "kakurasu"):
        puzzle = re.sub(r"\d+", lambda n: n[0] if chance.random() < 0.4 else "?", puzzle)
    return f"{puzzle} {mask}\n"


def ambiguous(kind, sizes=range(5, 11), count=40):
    chance = random.Random(38)
    options = {"puzzles": True} if kind in ("tents", "kakurasu") else {}
    made = "".join(program("generate", kind=kind, size=n, count=count, **options) for n in sizes)
    lines = [loosened(kind, line, chance) for line in made.splitlines()]
    verdicts = program("check", stdin="".join(lines), kind=kind, report="verdicts").splitlines()
    return [line for line, v in zip(lines, verdicts, strict=True) if "many-solutions" in v]


def clues_of(puzzle):
    has_commas = "," in puzzle or ":" in puzzle
    return re.findall(r"\d+|[^\d/:,]" if has_commas else "[^/]", puzzle)


@every_mended_kind
def test_nearly_all_are_mended_with_few_changes(kind):
    lines = [f"{line.strip()} no{i}\n" for i, line in enumerate(ambiguous(kind))]
    done = run("repair", stdin="".join(lines), kind=kind)
    mended = done.stdout.splitlines()
    assert done.returncode == 0
    assert len(lines) > 50
    assert len(mended) >= len(lines) * (0.9 if kind in ("hitori", "star-battle") else 1)
    assert set(program("check", stdin=done.stdout, kind=kind, report="verdicts").split()) == {
        "valid"
    }
    shares = []
    for line in mended:
        puzzle, mask, label = line.split()
        old, old_mask, _ = lines[int(label[2:])].split()
        assert mask == old_mask
        changes = [
            (at, a, b)
            for at, (a, b) in enumerate(zip(clues_of(old), clues_of(puzzle), strict=True))
            if a != b
        ]
        cells = mask.replace("/", "")
        shares.append(len(changes) / len(cells))
        for at, before, after in changes:
            assert {
                "hitori": cells[at : at + 1] == "1",
                "star-battle": cells[at : at + 1] == "0",
                "akari": before in ".#" and after.isdigit(),
            }.get(kind, before == "?")
        if kind == "star-battle":
            assert all(len(pieces) == 1 for pieces in regions_of(puzzle).values())
    assert np.mean(shares) <= 0.2


def test_star_battles_with_two_stars_holes_and_pieces_are_mended():
    made = program("generate", kind="queens", size=10, stars=2, count=30)
    lines = program("filter", stdin=made, kind="queens", invert=True)
    mended = program("repair", stdin=lines, kind="queens").splitlines()
    assert len(mended) >= 0.9 * len(lines.splitlines()) > 20
    for line in mended:
        assert all(len(pieces) == 1 for pieces in regions_of(line.split(":")[0]).values())
    odd = gridsieve.repair("AABBA/AACCB/D#CCB/DDEEB/DDEEE", kind="queens")
    assert gridsieve.check(odd, kind="queens")
    assert (odd.index("#"), odd.count("#")) == (13, 1)
    assert all(len(pieces) <= 1 + (name in "AB") for name, pieces in regions_of(odd).items())


def test_an_akari_gets_numbers_before_it_gets_walls():
    for line in ambiguous("akari", count=15):
        puzzle, mask = line.split()
        lamps = np.pad([[int(cell) for cell in row] for row in mask.split("/")], 1)
        beside = lamps[:-2, 1:-1] + lamps[2:, 1:-1] + lamps[1:-1, :-2] + lamps[1:-1, 2:]
        numbered = "/".join(
            "".join(c if c == "." else str(n) for c, n in zip(row, counts, strict=True))
            for row, counts in zip(puzzle.split("/"), beside, strict=True)
        )
        mended = gridsieve.repair(puzzle, mask, kind="akari")
        gets_walls = mended.count(".") < puzzle.count(".")
        assert gets_walls == (gridsieve.count_solutions(numbered, 2, kind="akari") > 1)


def parts_with_gaps(kind, line, gap):
    puzzle, mask = line.split()
    cells, rows, columns, marks = parts_of(kind, puzzle.replace("?", "999"), mask)
    rows, columns = ([gap if n == 999 else n for n in each or []] for each in (rows, columns))
    return cells, rows, columns, marks


def as_table(records):
    table = io.StringIO()
    writer = csv.DictWriter(table, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return table.getvalue()


def record_of(kind, line, gap):
    *parts, marks = parts_with_gaps(kind, line, gap)
    return {"name": "Niveau é", **fields_of(kind, *parts), "solution": marks, "seed": 7}


def with_prompt(kind, line):
    cells, rows, columns, marks = parts_with_gaps(kind, line, "?")
    shown = f"Rows: {spaced([rows])}.\nColumns: {spaced([columns])}" if rows else spaced(cells)
    return {"prompt": f"Solve it.\n{shown}\nGo.", "puzzle": line.split()[0], "solution": marks}


def with_restated_solution(kind, line):
    cells, _, _, marks = parts_with_gaps(kind, line, None)
    if kind == "akari":
        cells = [["."] * len(row) for row in cells]
    return {"puzzle": line.split()[0], "solution": restated(kind, cells, marks)}


SPELLINGS = {
    "nulls": lambda kind, lines: jsonl([record_of(kind, each, None) for each in lines]),
    "minus ones": lambda kind, lines: jsonl([record_of(kind, each, -1) for each in lines]),
    "table": lambda kind, lines: as_table([record_of(kind, each, None) for each in lines]),
    "prompt": lambda kind, lines: jsonl([with_prompt(kind, each) for each in lines]),
    "restated": lambda kind, lines: jsonl([with_restated_solution(kind, each) for each in lines]),
    "block": lambda kind, lines: jsonl(
        [
            {"problem": block_of(kind, *parts[:3]), "answer": parts[3]}
            for parts in (parts_with_gaps(kind, each, "-") for each in lines)
        ]
    ),
}


@every_mended_kind
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_record_is_mended_as_its_line_is(kind, spelling):
    lines = ambiguous(kind, (6, 9), 20)
    # In a grid of nothing but strings, a new number is a string too.
    lines = [line for line in lines if kind != "akari" or re.search(r"\d", line.split()[0])]
    lines = [f"{line.strip()} no{i}" for i, line in enumerate(lines)]
    mended = program("repair", stdin="\n".join(lines), kind=kind).splitlines()
    before = [lines[int(line.split()[2][2:])].rsplit(" ", 1)[0] for line in mended]
    after = [line.rsplit(" ", 1)[0] for line in mended]
    done = run("repair", "-q", stdin=SPELLINGS[spelling](kind, before), kind=kind)
    assert (done.stdout.strip(), done.stderr) == (SPELLINGS[spelling](kind, after).strip(), "")


@every_mended_kind
def test_bare_blocks_are_mended_towards_a_solution_of_their_own(kind):
    lines = ambiguous(kind, (6,), 30)
    blocks = [block_of(kind, *parts_with_gaps(kind, line, "-")[:3]) + "\n" for line in lines]
    mended = program("repair", stdin="\n".join(blocks), kind=kind)
    solved = program("solve", stdin=mended, kind=kind).splitlines()
    assert len(solved) >= 0.8 * len(lines)
    assert set(program("check", stdin=mended, kind=kind, report="verdicts").split()) == {"valid"}
    for line in solved:
        assert any(
            gridsieve.check(old.split()[0], line.split()[1], kind=kind, require="consistent")
            for old in lines
        )


@pytest.mark.parametrize(
    "link",
    [
        "https://puzz.link/p?akari/5/4/h.l.k.j",
        "https://puzz.link/p?starbattle/5/5/1/0000vvvv",
        "https://puzz.link/p?tents/4/3/l0m0n",
        "https://puzz.link/p?hitori/3/3/113231322",
    ],
)
def test_a_link_is_mended_and_so_is_a_copy_of_it(link):
    assert "many-solutions" in program("check", stdin=link, report="verdicts")
    mended = program("repair", stdin=link).strip()
    assert program("check", stdin=mended, report="verdicts") == "valid\n"

    def record(url):
        return jsonl([{"url": url, "prompt": f"Play {url} now."}])

    assert program("repair", stdin=record(link)) == record(mended)
    kind = re.search(r"\?(\w+)", link)[1].replace("starbattle", "queens")
    line = program("convert", stdin=link, to="lines")
    both = jsonl([{"puzzle": line.strip(), "source": link}])
    line = program("repair", stdin=line, kind=kind).strip()
    assert program("repair", stdin=both, kind=kind) == jsonl([{"puzzle": line, "source": mended}])


def test_what_cannot_be_mended_is_rejected_and_counted(tmp_path):
    rejects = tmp_path / "rejects.txt"
    # A further mark does no harm to the first, whatever the numbers.
    stubborn = "123/231/312 000/000/000\n"
    done = run("repair", stdin=stubborn, kind="hitori", rejects=rejects)
    assert (done.returncode, done.stdout, rejects.read_text()) == (0, "", stubborn)
    assert "1 could not be mended" in done.stderr
    with pytest.raises(ValueError, match="found no changes"):
        gridsieve.repair(*stubborn.split(), kind="hitori")
    assert "only filtered" in run("repair", stdin="1/1:1/1\n", kind="nonogram").stderr


def test_a_list_of_each_regions_cells_is_not_left_stale():
    line = ambiguous("star-battle", (6,), 5)[0]
    regions = {name: sorted(pieces[0]) for name, pieces in regions_of(line.split()[0]).items()}
    for cells in (regions, list(regions.values()), str(regions)[1:-1]):
        record = {"puzzle": line.split()[0], "cells": cells}
        done = run("repair", stdin=jsonl([record]), kind="queens")
        assert (done.returncode, done.stdout) == (2, "")
        assert "'cells' shows the puzzle in a way that cannot be mended" in done.stderr
