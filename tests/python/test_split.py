"""`split` keeps a puzzle on one side, and fills its parts."""

import collections

from support import program, run

import gridsieve


def dealt(tmp_path, text, shares=(0.9, 0.1), **options):
    paths = [tmp_path / f"part{at}" for at in range(len(shares))]
    into = [f"--into={path}={share}" for path, share in zip(paths, shares, strict=True)]
    done = run("split", *into, stdin=text, **options)
    return done, [len(path.read_text().splitlines()) for path in paths if path.exists()]


def test_queens_have_too_few_solutions_to_go_by(tmp_path):
    text = program("generate", kind="queens", size=6, count=1000, puzzles=True)
    done, counts = dealt(tmp_path, text, kind="queens", by="solution", shares=[1] * 40)
    assert (done.returncode, counts) == (2, [])
    assert "would stay empty" in done.stderr and "--by puzzle" in done.stderr
    done, counts = dealt(tmp_path, text, kind="queens", strict=True)
    assert done.returncode == 0
    assert sum(counts) == 1000 and 70 < counts[1] < 130
    parts = collections.Counter(
        gridsieve.split(text.splitlines(), [0.9, 0.1], kind="queens").tolist()
    )
    assert [parts[0], parts[1]] == counts


def test_a_puzzle_with_several_stored_solutions_stays_on_one_side(tmp_path):
    puzzle = "0.1" + "." * 33
    text = "".join(
        f"{puzzle} {grid}\n" for grid in program("solve", stdin=puzzle, all=True, limit=6).split()
    )
    for seed in range(10):
        assert sorted(dealt(tmp_path, text, (1, 1), seed=seed)[1]) == [0, 6]


def test_a_wrong_solution_does_not_part_a_puzzle_from_its_copy(tmp_path):
    pairs = [
        line.split() for line in program("generate", size=8, count=40, puzzles=True).splitlines()
    ]
    lines = [
        f"{puzzle} {solution}"
        for (puzzle, own), (_, other) in zip(pairs, pairs[1:])
        for solution in (own, other)
    ]
    parts = gridsieve.split(lines, [1, 1])
    assert set(parts) == {0, 1}
    assert (parts[::2] == parts[1::2]).all()
