"""Each puzzle gets its own solution from a second file, or the run ends."""

import random

import pytest
from support import jsonl, program, programs_verdicts, run

OUTPUT = {"solution_field": "output"}


@pytest.fixture(scope="module")
def pairs():
    made = [
        line.split() for line in program("generate", size=6, count=400, puzzles=True).splitlines()
    ]
    return [(puzzle, made[at - (at % 3 == 0)][1]) for at, (puzzle, _) in enumerate(made)]


def scored(tmp_path, puzzles, replies, **options):
    (tmp_path / "replies").write_text(jsonl(replies))
    options = {"solutions": tmp_path / "replies", "report": "verdicts", **OUTPUT, **options}
    return run("score", stdin=jsonl(puzzles), **options)


def named(pairs, own="id", theirs="id"):
    puzzles = [{own: f"p{at}", "puzzle": puzzle} for at, (puzzle, _) in enumerate(pairs)]
    replies = [
        {theirs: f"p{at}" + " " * (at % 5 == 4), "output": f"So: {grid}"}
        for at, (_, grid) in enumerate(pairs)
    ]
    random.Random(1).shuffle(replies)
    return puzzles, replies


@pytest.mark.parametrize(
    ("own", "theirs", "options"),
    [
        *[(name, name, {}) for name in ("custom_id", "id", "key", "doc_id", "recordId")],
        ("id", "custom_id", {}),
        ("name", "name", {"id_field": "name"}),
        ("id", "id", {"chunk_size": 300, "threads": 3}),
    ],
)
def test_ids_are_joined_in_any_order(pairs, own, theirs, options, tmp_path):
    wanted = programs_verdicts([{"puzzle": p, "output": s} for p, s in pairs], "score", **OUTPUT)
    assert 0 < wanted.count("valid") < len(wanted)
    done = scored(tmp_path, *named(pairs, own, theirs), strict=True, **options)
    assert (done.stdout.splitlines(), done.returncode) == (wanted, 0)


def test_ids_that_the_files_do_not_share_are_passed_over(pairs, tmp_path):
    replies = [{"id": f"chatcmpl-{at}", "output": grid} for at, (_, grid) in enumerate(pairs)]
    found = scored(tmp_path, named(pairs)[0], replies).stdout.splitlines()
    assert [verdict == "valid" for verdict in found] == [at % 3 > 0 for at in range(len(pairs))]


@pytest.mark.parametrize("lost", ["p0", "p7", "p398"])
def test_what_has_no_partner_is_an_error(pairs, lost, tmp_path):
    puzzles, replies = named(pairs)
    for files in (
        (puzzles, [reply for reply in replies if reply["id"] != lost]),
        ([puzzle for puzzle in puzzles if puzzle["id"] != lost], replies),
    ):
        done = scored(tmp_path, *files)
        assert done.returncode == 2
        assert f"'{lost}'" in done.stderr


def test_a_first_line_that_is_no_grid_is_a_reply(pairs, tmp_path):
    (tmp_path / "replies").write_text(f"timeout\n{pairs[1][1]}\n")
    text = f"{pairs[0][0]}\n{pairs[1][0]}\n"
    found = program("score", stdin=text, solutions=tmp_path / "replies", report="verdicts")
    assert found == "invalid unreadable-solution\nvalid\n"
