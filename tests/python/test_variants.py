"""Dropped rules, puzzles as arrays, and verdicts that must not depend on their company."""

import itertools
import json
import random

import numpy as np
import pytest
from marking_puzzles import every_kind, pairs_of, parts_of
from support import program, run, thinned_pairs, verdicts

import gridsieve

SHARED_TREE = ".T./...:2/0:1/0/1"


def lines(command, text, *flags, **options):
    return program(command, *flags, stdin=text, **options).splitlines()


def campsites(trees, rows, columns):
    """Tents without the pairing, by trying every set of cells."""
    beside = {(r + a, c + b) for r, c in trees for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    places = [(r, c) for r, c in beside - trees if 0 <= r < len(rows) and 0 <= c < len(columns)]
    return sum(
        all(max(abs(a - c), abs(b - d)) > 1 for (a, b), (c, d) in itertools.combinations(tents, 2))
        and [sum(r == line for r, _ in tents) for line in range(len(rows))] == rows
        and [sum(c == line for _, c in tents) for line in range(len(columns))] == columns
        for tents in itertools.combinations(places, sum(rows))
    )


def test_campsites_are_counted_as_a_brute_force_does():
    rng = random.Random(1)
    texts, expected = [], []
    for _ in range(40):
        tents = rng.sample([(r, c) for r in (0, 2, 4) for c in (0, 3)], 3)
        trees = {(rng.randrange(5), rng.randrange(4)) for _ in range(7)} - set(tents)
        rows, columns = ([sum(t[i] == n for t in tents) for n in range(5 - i)] for i in (0, 1))
        grid = "/".join("".join(".T"[(r, c) in trees] for c in range(4)) for r in range(5))
        texts.append(":".join([grid, *("/".join(map(str, each)) for each in (rows, columns))]))
        expected.append(campsites(trees, rows, columns))
    assert {0, 1} < set(expected)
    options = {"kind": "tents", "without": "unmatched"}
    assert lines("solve", "\n".join(texts), count=True, **options) == list(map(str, expected))
    assert [gridsieve.count_solutions(text, **options) for text in texts] == expected


def test_alone_shows_only_without_the_pairing():
    pair = ".T./...:?/?:?/?/? 000/100"
    for without, verdict in (
        ([], "invalid unmatched"),
        (["unmatched"], "invalid alone cell 1 0"),
        (["alone"], "invalid unmatched"),
        (["unmatched", "alone"], "valid"),
    ):
        flags = [f"--without={reason}" for reason in without]
        options = {"kind": "tents", "require": "consistent"}
        assert lines("check", pair, *flags, report="verdicts", **options) == [verdict]
        assert str(gridsieve.check(*pair.split(), without=without, **options)) == verdict
    said = run("check", stdin=pair, kind="tents", without="unmatched")
    assert "has no tree beside it" in said.stdout + said.stderr


def test_every_command_that_judges_drops_the_rule(tmp_path):
    options = {"kind": "tents", "without": "unmatched"}
    pair = f"{SHARED_TREE} 101/000"
    assert lines("filter", pair, kind="tents") == []
    assert lines("filter", pair, **options) == lines("solve", SHARED_TREE, **options) == [pair]
    reply = json.dumps({"puzzle": SHARED_TREE, "said": "So:\nCTC\n..."})
    assert lines("score", reply, solution_field="said", report="verdicts", **options) == ["valid"]
    assert run("audit", stdin=pair, **options).returncode == 0
    assert run("audit", stdin=pair, kind="tents").returncode == 1
    assert "invalid" not in program("show", stdin=pair, **options)
    # Both have the one solution, which only the variant finds.
    both = f"{SHARED_TREE}\n.T./.T.:2/0:1/0/1\n"
    assert lines("dedupe", both, by="solution", **options) == [SHARED_TREE]


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("check", {"kind": "tents", "without": "blocked"}, "wall, a tree or a hole"),
        ("check", {"kind": "tents", "without": "dark"}, "touch or clue or unmatched or alone"),
        ("check", {"kind": "tents", "without": "pairing"}, "unmatched"),
        ("check", {"kind": "binario", "without": "repeat"}, "--kind hitori"),
        ("generate", {"kind": "tents", "size": 5, "without": "clue"}, "Leave out --without"),
        ("repair", {"kind": "tents", "without": "clue"}, "Leave out --without"),
    ],
)
def test_a_rule_that_cannot_be_dropped_is_an_error(command, options, words):
    done = run(command, stdin=SHARED_TREE, **options)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize("dtype", ["int8", ">i2", "int64", "float32", object])
@pytest.mark.parametrize("kind", ["hitori", "star-battle", "akari"])
def test_arrays_of_regions_walls_and_numbers_are_read_as_their_lines(kind, dtype):
    made = program("generate", kind=kind, size=7, count=30, faulty=0.3)
    if kind == "akari":
        made += program("generate", kind=kind, size=7, count=30, puzzles=True)
    pairs = [parts_of(kind, *line.split()) for line in made.splitlines()]
    named = {".": gridsieve.BLANK, "#": gridsieve.WALL}
    cells = [[[named.get(c) or int(c, 36) for c in row] for row in each[0]] for each in pairs]
    grids = np.array(cells, dtype)
    marks = np.array([each[3] for each in pairs], "uint8")
    expected = lines("check", made, kind=kind, report="verdicts")
    assert verdicts(gridsieve.check_batch(grids, marks, kind=kind)) == expected
    bare = "".join(line.split()[0] + "\n" for line in made.splitlines())
    turned = gridsieve.check_batch(grids.transpose(0, 2, 1), kind=kind)
    assert verdicts(turned) == lines("check", bare, kind=kind, report="verdicts")


@pytest.mark.parametrize("wrap", [np.array, list])
def test_more_walls_than_open_cells_are_a_doubt(wrap):
    grid = wrap([[-2, -1, -2], [-2, 1, -2]])
    doubt = gridsieve.check_batch([grid], kind="akari")[0]
    assert doubt.status == "malformed"
    for words, line in (("-2,-1", ".#./.1."), ("-1,-2", "#.#/#1#")):
        assert words in doubt.message
        assert gridsieve.solve(grid, kind="akari", words=words).tolist() == (
            gridsieve.solve(line, kind="akari").tolist()
        )
    assert gridsieve.check_batch([wrap([[1, -2]])], kind="hitori")[0].status == "malformed"


def assert_alone_as_together(records, **options):
    seen = set()
    for steps in (0, 20, 200):
        together = verdicts(gridsieve.check_batch(records, max_steps=steps, **options))
        assert together == [str(gridsieve.check(r, max_steps=steps, **options)) for r in records]
        seen.update(together)
    assert {"undecided", "invalid many-solutions"} <= seen


@every_kind
def test_a_marking_verdict_does_not_depend_on_its_batch(kind):
    pairs = pairs_of(kind)
    assert_alone_as_together([" ".join(pair) for pair in pairs] + [p for p, _ in pairs], kind=kind)


@pytest.mark.parametrize("share", [0.3, 0.55])
def test_a_swap_of_corners_does_not_depend_on_its_batch(share):
    pairs = thinned_pairs(10, 150, share)
    assert_alone_as_together([" ".join(pair) for pair in pairs] + [p for p, _ in pairs])
