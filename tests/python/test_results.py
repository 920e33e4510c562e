"""What `score` adds to its verdicts, and the report `records`, beside plain Python."""

import collections
import csv
import io
import json
import math
import pickle
import random
import statistics

import pytest
from marking_puzzles import every_kind, listed, pairs_of, parts_of, spaced
from support import jsonl, program, run

import gridsieve

OUTPUT = {"solution_field": "output"}
PUZZLE, RIGHT = "0.1./.0.1/.01./1..0", "0110/1001/0011/1100"


def replies():
    """Each has the share of its blanks that are right, for the tests to look at."""
    chance = random.Random(5)
    lines = [program("generate", size=size, count=6, difficulty="easy..hard") for size in (10, 6)]
    records = []
    for puzzle, solution in (line.split() for line in "".join(lines).splitlines()):
        blanks = [at for at, cell in enumerate(puzzle) if cell == "."]
        for model, heat in (("b", 10), ("a", 2), ("a", 0.5)):
            for _ in range(chance.randint(3, 7)):
                wrong = chance.sample(blanks, chance.choice([0, 0, 1, 5]))
                answer = "".join(str(int(c) ^ (at in wrong)) for at, c in enumerate(solution))
                records.append(
                    {
                        "puzzle": puzzle,
                        "output": f"<think>hm</think>So: {answer}",
                        "model": model,
                        "meta": {"heat": heat},
                        "share": 1 - len(wrong) / len(blanks),
                    }
                )
    chance.shuffle(records)
    return records


def wilson(by_puzzle):
    """The roots of (share - p)^2 = z^2 p (1 - p) / count, for the effective count."""
    replies = sum(map(len, by_puzzle))
    z, share = statistics.NormalDist().inv_cdf(0.975), sum(map(sum, by_puzzle)) / replies
    variance = sum((sum(each) - share * len(each)) ** 2 for each in by_puzzle) / replies**2
    count = share * (1 - share) / variance if variance else 0 if share in (0, 1) else replies
    count = min(max(count, len(by_puzzle)), replies)
    a, b, c = 1 + z * z / count, -2 * share - z * z / count, share * share
    return [(-b + sign * math.sqrt(b * b - 4 * a * c)) / (2 * a) for sign in (-1, 1)]


def plain_groups(records, by, draws):
    levels = {"pairs": "easy", "count": "medium"}
    groups = collections.defaultdict(list)
    for record in records:
        side = math.isqrt(len(record["puzzle"]))
        level = levels.get(gridsieve.difficulty(record["puzzle"]), "hard")
        values = {
            "size": (side, f"{side}x{side}"),
            "level": (["easy", "medium", "hard"].index(level), level),
            "model": (0, record["model"]),
            "meta.heat": (0, record["meta"]["heat"]),
        }
        groups[tuple(values[name] for name in by)].append(record)
    for labels, group in sorted(groups.items()):
        by_puzzle = collections.defaultdict(list)
        for record in group:
            by_puzzle[record["puzzle"]].append(record["share"] == 1)
        right = sum(map(sum, by_puzzle.values()))
        low, high = wilson(by_puzzle.values())
        passes = {
            str(k): statistics.mean(
                1 - math.comb(each.count(False), k) / math.comb(len(each), k)
                for each in by_puzzle.values()
            )
            for k in draws
        }
        yield {
            "by": {name: value for name, (_, value) in zip(by, labels)},
            "records": len(group),
            "right": right,
            "low": pytest.approx(low, abs=1e-9),
            "high": pytest.approx(high, abs=1e-9),
            "pass_at": pytest.approx(passes),
            "credit": pytest.approx(statistics.mean(record["share"] for record in group)),
        }


@pytest.mark.parametrize("by", [[], ["level"], ["meta.heat"], ["model", "size"]])
def test_groups_intervals_and_pass_at_k(by):
    records = replies()
    flags = [word for name in by for word in ("--by", name)] + ["--pass-at", "1", "--pass-at", "3"]
    wanted = list(plain_groups(records, by or ["size"], [1, 3]))
    summary = program(
        "score",
        *flags,
        stdin=jsonl(records),
        report="summary",
        facts="credit",
        chunk_size=3000,
        **OUTPUT,
    )
    assert json.loads(summary)["groups"] == wanted
    report = gridsieve.score_batch(
        records,
        [r["output"] for r in records],
        by=by,
        pass_at=[1, 3],
        facts="credit",
        solution_field="output",
    )
    assert report.summary["groups"] == wanted
    header, first, *_ = map(
        str.split, program("score", *flags, stdin=jsonl(records), **OUTPUT).splitlines()
    )
    row = dict(zip(header, first, strict=True))
    assert row["low"] == f"{wanted[0]['low'].expected:.1%}"
    assert row["pass@3"] == f"{wanted[0]['pass_at'].expected['3']:.1%}"


@pytest.mark.parametrize(
    ("rights", "interval"),
    [((100, 0), (9, 91)), ((100, 100), (34, 100)), ((0, 0), (0, 66)), ((50, 50), (43, 57))],
)
def test_many_replies_to_few_puzzles_say_little(rights, interval):
    records = [
        {"puzzle": puzzle, "output": RIGHT if n < right else "No."}
        for puzzle, right in zip((PUZZLE, "0.10/1.01/.01./1..0"), rights, strict=True)
        for n in range(100)
    ]
    (group,) = json.loads(program("score", stdin=jsonl(records), report="summary", **OUTPUT))[
        "groups"
    ]
    assert (round(100 * group["low"]), round(100 * group["high"])) == interval


def test_a_field_to_group_by_may_be_beside_the_replies(tmp_path):
    (tmp_path / "replies").write_text(
        "output,n\n" + "".join(f"{RIGHT},{n}\n" for n in ("10", "9", "", "x\x1b"))
    )
    options = {"stdin": f"{PUZZLE}\n" * 4, "solutions": tmp_path / "replies", "by": "n", **OUTPUT}
    groups = json.loads(program("score", report="summary", **options))["groups"]
    assert [group["by"]["n"] for group in groups] == ["9", "10", "x\x1b", None]
    assert "\x1b" not in program("score", **options)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"pass_at": 4}, "has 3 replies in its group"),
        ({"by": "modle"}, "no record has the field 'modle'"),
        ({"by": "model", "report": "jsonl"}, "for the reports table and summary"),
    ],
)
def test_groups_that_cannot_be_made_are_errors(flags, words):
    done = run("score", stdin=jsonl([{"puzzle": PUZZLE, "output": RIGHT}] * 3), **OUTPUT, **flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("kind", "puzzle", "output", "answer", "credit"),
    [
        ("binario", PUZZLE, "**0 1 1 0**\n1 0 0 1\n0 0 1 1\n1 1 0 0", RIGHT, 1),
        ("binario", PUZZLE, "0110/1001/0011/1010", "0110/1001/0011/1010", 6 / 8),
        ("binario", PUZZLE, "0110/1001/0011/11.0", "0110/1001/0011/11.0", 7 / 8),
        ("binario", PUZZLE, "0 1 1 0\n1 0 0 1\n0 0 1 1", "0110/1001/0011", 0),
        ("binario", PUZZLE, "0110/1001/0011/1177", None, 0),
        ("binario", PUZZLE, "I give up.", None, 0),
        ("binario", "0.../..../..../....", RIGHT, RIGHT, 1),
        ("binario", "0.../..../..../....", "0000/1001/0011/1100", "0000/1001/0011/1100", None),
        ("binario", "0.0./0.0./..../....", RIGHT, RIGHT, None),
        ("nurikabe", "2../.../3..", "[[0,0,1],[1,1,1],[0,0,1]]", "2.#/###/3.#", 4 / 5),
        ("binario", PUZZLE, "1110/1001/0011/1100", "1110/1001/0011/1100", 8 / 9),
        ("binario", PUZZLE, PUZZLE, PUZZLE, 0),
        (
            "tango",
            "0.../..../..../...1:.=./.../=../...:x.../..../...x",
            "0=0 1 1\n1 1 0 0\n0 1 1 0\n1 0 0 1",
            "0011/1100/0110/1001",
            6 / 14,
        ),
    ],
)
def test_the_answer_and_its_credit(kind, puzzle, output, answer, credit):
    options = {"kind": kind, "facts": ["answer", "credit"]}
    facts = json.loads(
        program(
            "score",
            stdin=jsonl([{"puzzle": puzzle, "output": output}]),
            report="jsonl",
            **options,
            **OUTPUT,
        )
    )
    assert (facts.get("answer"), facts.get("credit")) == (answer, credit)
    report = pickle.loads(pickle.dumps(gridsieve.score_batch([puzzle], [output], **options)))
    for verdict in (
        pickle.loads(pickle.dumps(gridsieve.score(puzzle, output, **options))),
        report[0],
    ):
        assert (verdict.answer, verdict.credit) == (answer, credit)
    assert report.to_arrow().select(["answer", "credit"]).to_pylist() == [
        {"answer": answer, "credit": credit}
    ]
    assert gridsieve.score(puzzle, output, kind=kind).credit is None


@every_kind
def test_credit_is_for_marks_and_not_for_empty_cells(kind):
    chance = random.Random(kind)
    for puzzle, mask in pairs_of(kind, puzzles=True):
        cells, _, _, marks = parts_of(kind, puzzle, mask)
        guess = [[m ^ (chance.random() < 0.2) for m in row] for row in marks]
        ours, theirs = set(listed(marks, 0)), set(listed(guess, 0))
        replies = [spaced(cells), spaced([["."] * len(row) for row in cells]), spaced(guess)]
        report = gridsieve.score_batch([puzzle] * 3, replies, kind=kind, facts="credit")
        wanted = [0, 0, pytest.approx(len(ours & theirs) / len(ours | theirs))]
        assert [verdict.credit for verdict in report] == wanted


def test_show_draws_the_answer_that_score_finds():
    text = jsonl([{"puzzle": PUZZLE, "output": "Try 0101.\n<answer>0110/1001/1001/1100</answer>"}])
    assert "--score" in run("show", stdin=text, **OUTPUT).stderr
    drawn = program("show", stdin=text, score=True, within="answer", **OUTPUT)
    assert drawn == program("show", stdin=f"{PUZZLE} 0110/1001/1001/1100")


def facts_of(text, **options):
    return [
        json.loads(line)
        for line in program("check", stdin=text, report="jsonl", **options).splitlines()
    ]


def test_a_json_record_keeps_its_bytes_and_gets_its_facts():
    lines = [
        f'{{"prompt": "\\u00e9 {{}}", "n": 1.50, "puzzle": "{PUZZLE}" }}',
        f'{{"puzzle": "{RIGHT}", "meta": {{"gridsieve": 1}}, "big": {10**30}, "x": NaN}}',
        "{}",
    ]
    others = [f'"{RIGHT}"', '{"puzzle": "cut']
    text = "\r\n".join(lines + others)
    options = {"facts": ["difficulty", "key"]}
    written = program("check", stdin=text, report="records", **options)
    records = [json.loads(line) for line in written.splitlines()]
    assert [record.pop("gridsieve") for record in records] == facts_of(text, **options)
    assert records[3:] == [{"puzzle": RIGHT}, {"text": others[1]}]
    for line, new in zip(lines, written.split("\r\n")):
        assert without_facts(new) == line
    again = program("check", stdin=written, report="records").splitlines()[0]
    assert again.count('"gridsieve"') == 1
    assert "key" not in json.loads(again)["gridsieve"]


def without_facts(line):
    start = line.rindex('"gridsieve":{')
    return line[:start].removesuffix(",") + line[line.index("}", start) + 1 :]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_gets_columns(delimiter):
    rows = [
        ["id", "puzzle", "note"],
        ["=1", PUZZLE, 'a,"b"\n;'],
        ["2", "000./..../..../....", "", ""],
        ["3"],
        ["4", RIGHT, "x", "y"],
    ]
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    options = {"facts": "difficulty", "id_field": "id"}
    written = program("check", stdin=out.getvalue(), report="records", **options)
    header, *found = csv.reader(io.StringIO(written), delimiter=delimiter)
    assert [row[:3] for row in found] == [
        rows[1],
        rows[2][:3],
        ["3", "", ""],
        [delimiter.join(rows[4]), "", ""],
    ]
    for row, facts in zip(found, facts_of(out.getvalue(), **options), strict=True):
        added = {
            name: cell.removeprefix("'")
            for name, cell in zip(header[3:], row[3:], strict=True)
            if cell
        }
        assert added == {f"gridsieve_{key}": str(value) for key, value in facts.items()}
    assert "'=1" in found[0]
    again = program("check", stdin=written, report="records", **options)
    assert again.splitlines()[0] == written.splitlines()[0]


def test_only_our_own_facts_are_replaced():
    table = f"puzzle,gridsieve_note,gridsieve_verdict\n{PUZZLE},=1+1,stale\n"
    (row,) = csv.DictReader(io.StringIO(program("check", stdin=table, report="records")))
    assert (row["gridsieve_note"], row["gridsieve_verdict"]) == ("=1+1", "valid")
    text = jsonl([{"puzzle": PUZZLE, "gridsieve": "my note"}])
    record = json.loads(program("check", stdin=text, report="records"))
    assert (record["gridsieve_own"], record["gridsieve"]["verdict"]) == ("my note", "valid")


def test_a_table_whose_first_grid_is_guarded_against_spreadsheets_is_a_table():
    line = "----/-0-1/-01-/1--0"
    for table in (f"puzzle\n'{line}\n", f"puzzle,id\n'{line},a\n"):
        assert program("filter", stdin=table, require="consistent") == table


def test_other_formats_become_json_lines(tmp_path):
    text = f"{PUZZLE} {RIGHT} easy\n01x\n"
    records = [
        json.loads(line) for line in program("check", stdin=text, report="records").splitlines()
    ]
    assert [record.pop("gridsieve") for record in records] == facts_of(text)
    assert records == [{"puzzle": PUZZLE, "solution": RIGHT, "id": "easy"}, {"text": "01x"}]
    (tmp_path / "table").write_text(f"puzzle\n{PUZZLE}\n")
    assert (
        run("check", "-", tmp_path / "table", stdin=f"{PUZZLE}\n", report="records").returncode == 2
    )
