"""Grades, steps, graded puzzles and audits of the marking kinds, through the program."""

import collections
import csv
import io
import json
import re

import numpy as np
import pytest
from marking_puzzles import (
    every_kind,
    fields_of,
    parts_of,
    regions_of,
    simon_tathams,
)
from support import SOURCE, jsonl, program, run

import gridsieve

LEVELS = {"direct": "easy", "trial": "medium", "chain": "hard", "search": "expert"}
RUNGS = {
    "hitori": ["trial", "chain"],
    "nonogram": ["direct", "chain"],
    "kakurasu": ["direct", "chain"],
}


def facts_of(text, kind, **options):
    report = program("check", stdin=text, kind=kind, facts="difficulty", report="jsonl", **options)
    return [json.loads(line) for line in report.splitlines()]


def grades_of(text, kind, **options):
    return [each.get("difficulty") for each in facts_of(text, kind, **options)]


def cases_of(kind):
    rows = csv.reader((SOURCE / "tests/cases/grades.tsv").read_text().splitlines(), delimiter="\t")
    return [row[1:] for row in rows if row[0] == kind]


def puzzles(kind, size, count, **options):
    made = program("generate", kind=kind, size=size, count=count, puzzles=True, **options)
    return [line.split()[0] for line in made.splitlines()]


@every_kind
def test_the_cases_have_their_grades_in_every_call(kind):
    texts, wanted = map(list, zip(*cases_of(kind), strict=True))
    facts = facts_of("\n".join(texts), kind)
    assert [(f["difficulty"], f["level"]) for f in facts] == [(w, LEVELS[w]) for w in wanted]
    assert ["rounds" in f for f in facts] == [each == "direct" for each in wanted]
    assert [gridsieve.difficulty(text, kind=kind) for text in texts] == wanted
    table = gridsieve.check_batch(texts, kind=kind, facts=["difficulty"]).to_arrow().to_pylist()
    assert [(row["difficulty"], row.get("rounds")) for row in table] == [
        (f["difficulty"], f.get("rounds")) for f in facts
    ]
    for text, rung in zip(texts, wanted, strict=True):
        used = {step["technique"] for step in gridsieve.steps(text, kind=kind)}
        assert max(used, key=list(LEVELS).index) == rung
    kept = program("filter", stdin="\n".join(texts) + "\n", kind=kind, difficulty="easy..trial")
    assert kept.split() == [t for t, w in cases_of(kind) if w in ("direct", "trial")]
    audit = json.loads(program("audit", stdin="\n".join(texts), kind=kind, report="summary"))
    assert audit["difficulties"] == collections.Counter(wanted)


@every_kind
def test_a_grade_is_the_same_when_the_puzzle_is_turned(kind):
    made = program("generate", kind=kind, size=7, count=40, difficulty="easy..hard").splitlines()
    records = []
    for line in made:
        cells, rows, columns, _ = parts_of(kind, *line.split())
        for turn in range(8):
            records.append(fields_of(kind, cells, rows, columns))
            if turn % 2 == 0 or kind == "kakurasu":
                cells, rows, columns = [list(each) for each in zip(*cells)], columns, rows
            else:
                cells, rows = cells[::-1], rows and rows[::-1]
                columns = [each[::-1] for each in columns] if kind == "nonogram" else columns
    found = [(f["difficulty"], f.get("rounds")) for f in facts_of(jsonl(records), kind)]
    assert found == [each for each in found[::8] for _ in range(8)]
    assert len(set(found)) > 1


@pytest.mark.parametrize(
    ("game", "kind", "parameters", "commonest", "allowed"),
    [
        ("lightup", "akari", "7x7b20s4d0", "direct", {"direct"}),
        ("lightup", "akari", "10x10b20s2d0", "direct", {"direct"}),
        ("lightup", "akari", "10x10b20s2d1", "trial", {"trial"}),
        ("lightup", "akari", "10x10b20s2d2", "chain", {"trial", "chain"}),
        ("pattern", "nonogram", "15x15", "direct", {"direct"}),
    ],
)
def test_simon_tathams_levels(game, kind, parameters, commonest, allowed):
    grades = collections.Counter(grades_of(simon_tathams(game, parameters, 40), kind))
    assert grades.most_common(1)[0][0] == commonest
    assert set(grades) <= allowed


def test_rounds_are_a_column_only_where_a_kind_has_them():
    options = {"facts": "difficulty", "report": "records"}
    table = program("check", stdin="puzzle\n2/1:2/1\n", kind="nonogram", **options)
    assert next(csv.DictReader(io.StringIO(table)))["gridsieve_rounds"] == "2"
    assert program("check", stdin=table, kind="nonogram", **options) == table
    assert "rounds" not in program("check", stdin="puzzle\n0101/1010/0011/110.\n", **options)


def test_scores_are_grouped_by_level():
    made = program("generate", kind="akari", size=7, count=9, difficulty="easy..hard", to="jsonl")
    options = {"kind": "akari", "solution_field": "solution", "by": "level", "report": "summary"}
    scores = json.loads(program("score", stdin=made, **options))
    assert [(group["by"]["level"], group["right"]) for group in scores["groups"]] == [
        ("easy", 3),
        ("medium", 3),
        ("hard", 3),
    ]


def test_a_variant_is_graded_by_its_own_rules():
    assert grades_of(".T./...:2/0:1/0/1", "tents", without="unmatched") == ["direct"]
    assert grades_of(".T./...:2/0:1/0/1", "tents") == [None]


def test_a_step_names_the_condition_that_would_break():
    steps = gridsieve.steps("AABCCC/DABCCC/DAACCC/DDACEF/DDDEEE/EEEEEE", kind="queens")
    assert steps[0]["cells"] == [[3, 5, 1]]
    assert steps[0]["message"].startswith("Region F has just room for its star")
    assert next(step for step in steps if step["technique"] == "trial") == {
        "technique": "trial",
        "cells": [[5, 1, 0]],
        "message": "A star at row 5, column 1 would leave row 4 no room.",
    }


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"kind": "akari", "difficulty": "twin"}, "takes a level, or direct, trial, chain, search"),
        ({"difficulty": "easy..chain"}, "for binario, --difficulty takes a level, or pairs"),
        ({"kind": "hitori", "difficulty": "easy"}, "no hitori puzzle is direct (easy)"),
        ({"kind": "nonogram", "difficulty": "trial"}, "no nonogram puzzle is trial (medium)"),
        ({"kind": "tents", "difficulty": "expert"}, "Widen --difficulty"),
    ],
)
def test_a_difficulty_that_cannot_be_made_is_refused(options, words):
    done = run("generate", size=4, **options)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@every_kind
def test_generated_puzzles_take_the_rungs_in_turn_and_need_no_search_unasked(kind):
    rungs = RUNGS.get(kind, ["direct", "trial", "chain"])
    made = puzzles(kind, 8, 6 * len(rungs), difficulty="easy..hard")
    assert grades_of("\n".join(made), kind) == rungs * 6
    assert gridsieve.generate(8, len(made), kind=kind, difficulty=("easy", "hard"))[0] == made
    for size in (5, 10, 17):
        assert set(grades_of("\n".join(puzzles(kind, size, 10)), kind)) <= set(rungs)


def test_queens_have_shapely_regions():
    grids = [regions_of(text) for text in puzzles("queens", 8, 300)]
    assert all(len(pieces) == 1 for grid in grids for pieces in grid.values())
    areas = [sorted(len(pieces[0]) for pieces in grid.values()) for grid in grids]
    assert sum(each[0] == 1 for each in areas) <= len(areas) / 4
    assert max(each[-1] for each in areas) < 32


def test_akari_walls_keep_a_half_turn():
    for size in (7, "6x9", 10):
        walls = [re.sub("[0-4]", "#", text) for text in puzzles("akari", size, 50)]
        assert walls == [each[::-1] for each in walls]


def test_nonograms_have_few_runs():
    lines = re.split("[/:]", "/".join(puzzles("nonogram", 15, 100)))
    assert np.mean([line.count(",") + 1 for line in lines]) <= 3


@pytest.mark.parametrize(
    ("kind", "puzzle", "words"),
    [
        ("tents", "T.T/...:1/0:1/0/0", "it has 2 trees, and its rows ask for 1 tent"),
        ("tents", "T../...:?/?:1/?/1", "it has 1 tree, and its columns ask for 2 tents"),
        ("queens", "AABB/AABB/CCCC/CCCC", "it has 3 regions and 4 rows"),
        ("queens", "AABBB/CCDDD/CCDDD/CCDDD", "it has 4 rows and 5 columns"),
        ("nonogram", "2/1:1/1", "its rows ask for 3 marks, and its columns for 2"),
        ("nonogram", "1,1/0:1/1", "the runs of row 0 need 3 cells, and it has 2"),
        ("kakurasu", "1/3:1/2", "each sum times its line's place adds up to 7 over the rows"),
        ("kakurasu", "4/?:?/?", "row 0 asks for 4, and all its cells give 3"),
    ],
)
def test_totals_say_why_there_is_no_solution(kind, puzzle, words):
    assert facts_of(puzzle, kind)[0]["message"].startswith("the puzzle has no solution: " + words)


@every_kind
def test_totals_that_agree_explain_nothing(kind):
    puzzle = {
        "hitori": "11/11",
        "star-battle": "AB./AB./CC.",
        "akari": "4./..",
        "nonogram": "2/0:2/0",
        "kakurasu": "2/?:2/0",
        "tents": "T../...:0/?:?/?/1",
    }[kind]
    assert facts_of(puzzle, kind)[0]["message"] == "the puzzle has no solution"


def test_an_audit_counts_regions_in_pieces_and_leaves_out_givens():
    text = "AAAAB/AACCB/DABBB/AABEB/AABBB\nAAAAB/AACCB/DABBB/AABEB/AABBA\n"
    report = run("audit", stdin=text, kind="queens")
    assert report.returncode == 0
    assert "  1 puzzle has a region in pieces" in report.stdout.split("Worth knowing")[1]
    assert re.search(r"solutions +easy +medium +hard +expert\n", report.stdout)
    summary = json.loads(program("audit", stdin=text, kind="queens", report="summary"))
    assert (summary["valid"], summary["regions_in_pieces"]) == (2, 1)
    page = program("audit", stdin=text, kind="queens", report="html")
    assert "Sizes by level" in page
    assert not re.search("givens|“ones”", page.lower())


def fills_of(svg, side):
    fills = re.findall(r'width="32" height="32" fill="#(\w+)"', svg)[: side * side]
    return np.array([list(bytes.fromhex(fill)) for fill in fills]).reshape(side, side, 3)


@pytest.mark.parametrize("side", [6, 9, 12, 20])
def test_neighbouring_regions_differ_clearly_even_under_a_fault(side):
    texts, masks = gridsieve.generate(side, 10, kind="queens")
    for text, mask in zip(texts, masks, strict=True):
        names = np.array([list(row) for row in text.split("/")])
        fills = fills_of(gridsieve.draw(text, mask, kind="queens").svg, side)
        for axis in (0, 1):
            is_border = np.diff(names.view(np.int32), axis=axis) != 0
            apart = np.linalg.norm(np.diff(fills, axis=axis), axis=2)
            assert apart[is_border].min() > 60
            assert apart[~is_border].max() == 0
        faulty = gridsieve.draw(text, np.zeros_like(mask), kind="queens").svg
        assert (fills_of(faulty, side) == fills).all()


def test_a_nonograms_clues_are_on_the_left_and_above():
    picture = gridsieve.draw("7/1,5:2/1/2/2/2/2/2", "1111111/1011111", kind="nonogram")
    assert picture.text.splitlines()[1:3] == [
        "     2   1   2   2   2   2   2",
        "  7  #   #   #   #   #   #   #   0",
    ]
    left, top = map(int, re.search(r'<rect x="(\d+)" y="(\d+)"', picture.svg).groups())
    clues = re.findall(r'<text x="(\d+)" y="(\d+)"[^>]*font-size="14"[^>]*>[\d ]+<', picture.svg)
    assert len(clues) == 9
    assert all(int(x) < left or int(y) < top for x, y in clues)
