"""Only the model's own speech is scored, and its marks are read as `check` reads them."""

import csv
import io
import json
import random
import shlex
import string
import warnings

import pytest
from marking_puzzles import every_kind, listed, pairs_of, parts_of
from support import (
    SOURCE,
    jsonl,
    options_in,
    program,
    programs_verdicts,
    run,
    table_of_cases,
    verdicts,
)

import gridsieve

OUTPUT = {"solution_field": "output"}
PUZZLE, RIGHT, WRONG = "0.1./...1/.0../1..0", "0110/1001/0011/1100", "0110/1001/1100/0011"
ENVELOPE_KEYS = "choices candidates outputs output message response body result content parts"
ENVELOPE_KEYS = [*ENVELOPE_KEYS.split(), "value", "text"]


def records_in(name):
    return [json.loads(line) for line in (SOURCE / "tests/cases" / name).read_text().splitlines()]


def as_csv(records):
    table = io.StringIO()
    rows = [
        (each["puzzle"], reply if isinstance(reply := each["output"], str) else json.dumps(reply))
        for each in records
    ]
    csv.writer(table).writerows([("puzzle", "output"), *rows])
    return table.getvalue()


@pytest.mark.parametrize("case", table_of_cases("doubts.tsv"), ids=lambda case: case["file"])
def test_doubts(case):
    command, _, flags = case["arguments"].partition(" ")
    path, options = SOURCE / "tests/cases/doubts" / case["file"], options_in(flags)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        if command == "check":
            report = gridsieve.check_file(path, **options)
        else:
            records = records_in("doubts/" + case["file"])
            field = options["solution_field"].removesuffix(".*")
            report = gridsieve.score_batch(records, [each[field] for each in records], **options)
            table = as_csv(
                {"puzzle": json.dumps({**each, field: None}), "output": each[field]}
                for each in records
            )
            arguments = shlex.split(flags.replace(f"-field {field}", "-field output"))
            in_csv = program("score", *arguments, stdin=table, report="verdicts")
            assert in_csv.splitlines() == verdicts(report)
    assert verdicts(report) == case["verdicts"].split(";")
    said = " ".join(verdict.message or "" for verdict in report)
    named = case["message_names"].removeprefix("--").split(" ")[0]
    assert warned if named == "warning" else named in said


def test_a_reply_is_the_same_as_an_object_and_as_text():
    cases = records_in("api-replies.jsonl")
    found = programs_verdicts(cases, "score", **OUTPUT)
    assert [verdict == "valid" for verdict in found] == [case["right"] for case in cases]
    assert program("score", stdin=as_csv(cases), report="verdicts", **OUTPUT).splitlines() == found
    puzzles, replies = ([case[key] for case in cases] for key in ("puzzle", "output"))
    assert verdicts(gridsieve.score_batch(puzzles, replies)) == found
    assert [str(gridsieve.score(*pair)) for pair in zip(puzzles, replies, strict=True)] == found


def with_strangers(value, chance):
    """Every envelope gets further keys, and every list of parts or turns further items."""

    def name():
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(8, 12)))

    def right():
        turn = {"role": "assistant", "content": RIGHT}
        rows = [[int(cell) for cell in row] for row in RIGHT.split("/")]
        return chance.choice([RIGHT, rows, turn, [turn], {"text": RIGHT}, {"answer": RIGHT}])

    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        items = [with_strangers(item, chance) for item in value]
        for _ in range(chance.randint(0, 2)):
            stranger = {"type": name(), chance.choice([name(), *ENVELOPE_KEYS]): right()}
            items.insert(chance.randint(0, len(items)), stranger)
        return items
    if isinstance(value, dict) and any(key in value for key in ENVELOPE_KEYS):
        members = [(key, with_strangers(member, chance)) for key, member in value.items()]
        for _ in range(chance.randint(1, 3)):
            members.insert(chance.randint(0, len(members)), (name(), right()))
        return dict(members)
    return value


def test_keys_and_items_that_are_not_known_never_count():
    chance = random.Random(34)
    cases = [case for case in records_in("api-replies.jsonl") if case["puzzle"] == PUZZLE]
    for grid in (WRONG.replace("/", "\\n"), "No idea."):
        right = " ".join(RIGHT).replace(" / ", "\\n")
        cases += [json.loads(json.dumps(case).replace(right, grid)) for case in cases[:47]]
    wanted = programs_verdicts(cases, "score", **OUTPUT)
    assert len(set(wanted)) >= 3
    for _ in range(20):
        grown = [{**case, "output": with_strangers(case["output"], chance)} for case in cases]
        assert sum(a != b for a, b in zip(cases, grown, strict=True)) > len(cases) / 2
        assert programs_verdicts(grown, "score", **OUTPUT) == wanted
        in_csv = program("score", stdin=as_csv(grown), report="verdicts", **OUTPUT)
        assert in_csv.splitlines() == wanted


def test_each_of_several_replies_can_be_a_record(tmp_path):
    choices = [{"message": {"content": grid}} for grid in (WRONG, RIGHT, "No.")]
    records = [{"id": n, "puzzle": PUZZLE, "output": {"choices": choices}} for n in (1, 2)]
    done = run("score", stdin=jsonl(records), report="verdicts", **OUTPUT)
    assert (done.stdout, done.returncode) == ("malformed\n" * 2, 2)
    assert "output.choices.*" in done.stderr
    each = {"solution_field": "output.choices.*", "report": "jsonl", "id_field": "id"}
    (tmp_path / "replies").write_text(jsonl(records[::-1]))
    for more in ({}, {"solutions": tmp_path / "replies"}):
        found = map(json.loads, program("score", stdin=jsonl(records), **each, **more).splitlines())
        assert [(r["record"], r["id"], r["verdict"] == "valid") for r in found] == [
            (n + 1, n // 3 + 1, n % 3 == 1) for n in range(6)
        ]


def spelt_at_random(kind, cells, marks, chance):
    """A solution in one of the ways that docs/kinds.md lists."""
    way = chance.choice(["mask", "booleans", "symbols", "symbols", "restated", "restated"])
    own = {"akari": "oL", "tents": "oCA"}.get(kind, "#xX×")
    # A region's letter restates that region.
    mark = chance.choice([m for m in own + "*Q■█⬛★♛👑" if not any(m in row for row in cells)])
    empty = chance.choice(".-_□·⬜" + "x" * (mark not in "xX×" and "#" in own))
    if empty == "x" and not any(map(any, marks)):
        empty = "."
    rows = [
        [
            {"mask": m, "booleans": bool(m)}.get(
                way, mark if m else c if way == "restated" and c != "." else empty
            )
            for c, m in zip(*row, strict=True)
        ]
        for row in zip(cells, marks, strict=True)
    ]
    words = [list(map(str, row)) for row in rows]
    is_narrow = all(len(word) == 1 for row in words for word in row)
    between = chance.choice([" ", ","] + [""] * is_narrow)
    lines = [between.join(row) for row in words]
    return chance.choice(
        [rows, json.dumps(rows), str(rows), "\n".join(lines), lines]
        + ["/".join(lines)] * (between != " ")
    )


@pytest.mark.parametrize("empty", ".-_x□·⬜")
def test_runs_of_stars_are_no_bold_text(empty):
    puzzles, masks = gridsieve.generate("3x6", 300, kind="nonogram")
    records = []
    for puzzle, mask in zip(puzzles, masks, strict=True):
        rows = ["".join("*" if m else empty for m in row) for row in mask]
        for output in (rows, json.dumps(rows), str(rows), "/".join(rows), "\n".join(rows)):
            records.append({"puzzle": puzzle, "output": output})
    scored = programs_verdicts(records, "score", kind="nonogram", **OUTPUT)
    assert [record for record, v in zip(records, scored, strict=True) if v != "valid"] == []


@every_kind
def test_score_reads_whatever_check_does(kind):
    chance = random.Random(kind)
    pairs = pairs_of(kind, faulty=0.4) * 25
    judge = {"kind": kind, "require": "consistent"}
    wanted = programs_verdicts([{"puzzle": p, "solution": s} for p, s in pairs], **judge)
    parts = [parts_of(kind, *pair) for pair in pairs]
    for options, spelt in (
        ({}, [spelt_at_random(kind, each[0], each[3], chance) for each in parts]),
        ({"origin": 1}, [chance.choice([list, str])(listed(each[3], 1)) for each in parts]),
    ):
        records = [{"puzzle": p, "output": s} for (p, _), s in zip(pairs, spelt, strict=True)]
        checked = programs_verdicts(records, **judge, **options, **OUTPUT)
        scored = programs_verdicts(records, "score", kind=kind, **options, **OUTPUT)
        for record, *found in zip(records, wanted, checked, scored, strict=True):
            assert len(set(found)) == 1, (record, found)
