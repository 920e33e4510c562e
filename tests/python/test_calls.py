"""The calls for one grid, options, and what they return."""

import collections
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from support import SOURCE, program, rows_of

import gridsieve

PUZZLE, SOLUTION = "0.1./.0.1/.01./1..0", "0110/1001/0011/1100"
EMPTY = "..../..../..../...."


def test_a_verdict():
    verdict = gridsieve.check("0101/1010/0101/1010")
    assert not verdict and not verdict.valid and str(verdict) == "invalid repeat row 2"
    assert (verdict.status, verdict.reason, verdict.row, verdict.column) == (
        "invalid",
        "repeat",
        2,
        None,
    )
    assert verdict.message == "row 2 repeats row 0"
    valid = gridsieve.check(PUZZLE, SOLUTION)
    assert valid and (valid.reason, valid.message, float(valid)) == (None, None, 1)


def test_a_report_is_a_sequence_but_no_truth():
    report = gridsieve.check_batch([SOLUTION, EMPTY, SOLUTION])
    assert report[-2] == gridsieve.check(EMPTY) and report[::2] == [gridsieve.check(SOLUTION)] * 2
    assert repr(report) == "<Report 2 valid, 1 invalid>"
    pytest.raises(IndexError, report.__getitem__, 3)
    pytest.raises(ValueError, bool, report)


def test_solving():
    assert gridsieve.solve(PUZZLE).tolist() == rows_of(SOLUTION)
    assert gridsieve.solve("00.0/..../..../....") is None
    assert gridsieve.solve("2./..", kind="nurikabe").tolist() in (
        [[0, 0], [1, 1]],
        [[0, 1], [0, 1]],
    )
    assert gridsieve.count_solutions(EMPTY) == 72
    assert gridsieve.count_solutions(np.full((6, 6), np.nan)) == 4140
    assert gridsieve.count_solutions(EMPTY, 5) == 5
    for call in (gridsieve.solve, gridsieve.count_solutions):
        with pytest.raises(gridsieve.UndecidedError, match="raise max_steps"):
            call(np.full((40, 40), -1), max_steps=1)
        with pytest.raises(ValueError, match="nothing to solve"):
            call("11/01", kind="path")


def test_difficulty_steps_and_keys_are_the_programs():
    lines = program("generate", size=8, count=20, minimal=True)
    reports = program(
        "check", stdin=lines, report="jsonl", facts=["difficulty", "key"]
    ).splitlines()
    steps = program("solve", "--steps", stdin=lines).splitlines()
    for puzzle, report, its_steps in zip(lines.split()[::2], reports, steps, strict=True):
        assert gridsieve.difficulty(puzzle) == json.loads(report)["difficulty"]
        assert gridsieve.key(np.rot90(rows_of(puzzle))) == json.loads(report)["key"]
        assert gridsieve.steps(puzzle) == json.loads(its_steps)["steps"]
    for call in (gridsieve.difficulty, gridsieve.steps):
        with pytest.raises(ValueError, match="more than one solution"):
            call(EMPTY)
        with pytest.raises(ValueError, match='kind="binario"'):
            call("2./..", kind="nurikabe")


@pytest.mark.parametrize(
    "options",
    [
        {"size": "6x8", "faulty": 0.5, "seed": 2**63},
        {"size": 10, "difficulty": "easy..medium", "shard": "1/3"},
        {"size": 6, "minimal": True},
        {"size": 7, "kind": "nurikabe"},
        {"size": 7, "kind": "nurikabe", "puzzles": True, "max_clue": 5},
        {"size": 5, "kind": "path", "faulty": 0.3},
    ],
)
def test_generate_makes_the_programs_records(options):
    made = gridsieve.generate(count=90, **options)
    arrays = made if isinstance(made, tuple) else (made,)
    assert {array.dtype for array in arrays} == {np.dtype(np.int8)}
    lines = [line.split() for line in program("generate", count=90, **options).splitlines()]
    expected = [
        np.nan_to_num(np.array([rows_of(line[part]) for line in lines], float), nan=-1)
        for part in range(len(lines[0]))
    ]
    if options.get("kind") == "nurikabe" and len(expected) == 2:
        expected[1] = expected[1] == gridsieve.BLACK
        assert gridsieve.check_batch(*made, kind="nurikabe", require="unique").valid.all()
    assert all(np.array_equal(*both) for both in zip(arrays, expected, strict=True))


def test_draw():
    picture = gridsieve.draw("0101/1010/0101/1010")
    assert "-:1: record 1: " + str(picture) == program("show", stdin="0101/1010/0101/1010").rstrip()
    assert "row 2 repeats row 0" in "".join(ElementTree.fromstring(picture._repr_svg_()).itertext())
    ElementTree.fromstring(gridsieve.draw(PUZZLE, "<script>\x1b&")._repr_svg_())


class Hostile:
    def __array__(self):
        raise RuntimeError

    def __str__(self):
        return SOLUTION


def test_score_never_raises_for_an_answer():
    endless = []
    endless += [endless, endless]
    deep = [0]
    for _ in range(100_000):
        deep = [deep]
    odd = [None, "", "\ud800", b"\xff\0", 7, 10**5000, 1j, np.nan, Hostile(), object, endless, deep]
    odd += [
        {1: 2},
        {1},
        np.zeros((2,) * 5),
        np.array(3),
        np.array(["a"]),
        np.datetime64(1, "s"),
        "[" * 10**6,
    ]
    for answer in odd:
        assert gridsieve.score(PUZZLE, answer).status == "invalid"
    assert gridsieve.score_batch([PUZZLE] * len(odd), odd).to_arrow().num_rows == len(odd)
    right = [
        "\ud800 " + SOLUTION,
        SOLUTION.encode(),
        *("\n".join(map(space.join, SOLUTION.split("/"))) for space in "\u00a0\u2009\u202f"),
        np.str_(SOLUTION),
        collections.deque(rows_of(SOLUTION)),
    ]
    assert all(gridsieve.score(PUZZLE, answer) for answer in right)
    assert not gridsieve.score(PUZZLE, SOLUTION, within="answer")


@pytest.mark.parametrize(
    "grid, options, error, words",
    [
        ("0101/10", {}, ValueError, "row 1 has 2 cells"),
        (None, {}, ValueError, "a grid is a string"),
        (Path("set.txt"), {}, ValueError, "a grid is a string"),
        (f"{SOLUTION}\n{SOLUTION}", {}, ValueError, "several records"),
        ("1212/2121/1122/2211", {}, ValueError, 'Pass symbols="12"'),
        ("01010/10101/01001/10110/01100", {}, ValueError, "Pass allow_odd=True"),
        (SOLUTION, {"kind": "sudoku"}, ValueError, "kind: 'sudoku' will not do"),
        (SOLUTION, {"max_clue": 3}, ValueError, 'max_clue is only for kind="nurikabe"'),
        (SOLUTION, {"size": (4, 6)}, ValueError, "size asks for 4x6"),
        (SOLUTION, {"threads": 0}, ValueError, "threads: '0' will not do"),
        (SOLUTION, {"allow_repeat": True}, TypeError, "no option.*allow_repeats"),
        (SOLUTION, {"allow_repeats": "no"}, TypeError, "True or False"),
        (SOLUTION, {"require": True}, TypeError, "takes a value"),
    ],
)
def test_errors_name_options_and_no_flags(grid, options, error, words):
    with pytest.raises(error, match=words) as caught:
        gridsieve.check(grid, **options)
    assert "--" not in str(caught.value)


def test_a_puzzle_that_breaks_a_rule_cannot_be_scored():
    with pytest.raises(ValueError, match="the puzzle itself"):
        gridsieve.score("000./..../..../....", SOLUTION)
    assert gridsieve.score_batch(["000./..../..../...."], [SOLUTION])[0].status == "malformed"


def test_plus_and_minus_one_are_in_doubt():
    grids = 2 * np.array([rows_of(SOLUTION)] * 300) - 1
    with pytest.raises(ValueError, match='words="-1,1"'):
        gridsieve.check(grids[0])
    for batch in (grids, grids.astype("i1"), grids.astype("f4"), grids.tolist()):
        assert gridsieve.check_batch(batch).summary["malformed"] == 300
        assert gridsieve.check_batch(batch, words="-1,1").valid.all()


def test_a_string_is_no_batch():
    pytest.raises(TypeError, gridsieve.check_batch, SOLUTION)
    pytest.raises(TypeError, gridsieve.score_batch, [PUZZLE], SOLUTION)


def test_all_is_documented():
    page = (SOURCE / "docs/python.md").read_text()
    for name in gridsieve.__all__:
        assert getattr(gridsieve, name).__doc__ and name in page, name


def test_the_stub_matches_the_module():
    stub = (SOURCE / "python/gridsieve/_core.pyi").read_text()
    for name, value in vars(gridsieve._core).items():
        members = vars(value) if isinstance(value, type) else ()
        assert all(each in stub for each in (name, *members) if not each.startswith("_")), name


def test_it_imports_only_numpy():
    script = (
        "import gridsieve, sys; gridsieve.check_batch(['0101/1010/0011/1100']); print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pyarrow", "pandas", "polars", "dask"} & set(imported)


def test_a_build_without_a_compiler_names_it_among_them(tmp_path):
    hidden = [
        f"-DCMAKE_FIND_USE_{each}_PATH=OFF" for each in ("SYSTEM_ENVIRONMENT", "CMAKE_SYSTEM")
    ]
    command = ["cmake", "-S", SOURCE, "-B", tmp_path, "-DCMAKE_MAKE_PROGRAM=/bin/true", *hidden]
    done = subprocess.run(
        command, capture_output=True, text=True, env={**os.environ, "CXX": "no-g++"}
    )
    assert done.returncode != 0 and "apt-get install g++ libxsimd-dev" in done.stderr


def test_a_build_without_its_packages_names_them_all(tmp_path):
    hidden = ["-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON"]
    done = subprocess.run(
        ["cmake", "-S", SOURCE, "-B", tmp_path, *hidden], capture_output=True, text=True
    )
    assert done.returncode != 0 and "apt-get install libfmt-dev libtbb-dev" in done.stderr
