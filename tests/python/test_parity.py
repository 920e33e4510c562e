"""Python's verdicts are the program's, for every kind and from each kind of input."""

import json
import random

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import (
    SOURCE,
    jsonl,
    options_in,
    program,
    programs_report,
    programs_verdicts,
    rows_of,
    table_of_cases,
    verdicts,
)

import gridsieve

pytestmark = pytest.mark.filterwarnings("ignore::gridsieve.InputWarning")


def corpus(kind, size, seed):
    """Valid and faulty grids and, where the kind has them, puzzles with any number of solutions."""
    lines = program("generate", kind=kind, size=size, count=150, faulty=0.5, seed=seed).split()
    if kind != "path":
        chance = random.Random(seed)
        made = program("generate", kind=kind, size=size, count=60, puzzles=True, seed=seed)
        for puzzle in made.split()[::2]:
            if "," not in puzzle:
                at = chance.choice([at for at, cell in enumerate(puzzle) if cell.isdigit()])
                lines += [puzzle, puzzle[:at] + chance.choice(".1") + puzzle[at + 1 :]]
        chance.shuffle(lines)
    return lines


def floats(lines):
    return np.array([rows_of(line) for line in lines], dtype=float)


def integers(lines):
    return np.nan_to_num(floats(lines), nan=-1).astype(np.int8)


def lists(lines):
    return [rows_of(line) for line in lines]


def in_chunks(column):
    padded = pa.concat_arrays([column[:3], column])[3:]
    return pa.chunked_array([padded[:7], padded[7:7], padded[7:]])


ANY_SIZES = {
    "strings": list,
    "a generator": iter,
    "bytes": lambda lines: [line.encode() for line in lines],
    "lists": lists,
    "a list of arrays": lambda lines: [floats([line])[0] for line in lines],
    "NumPy strings": np.array,
    "dicts": lambda lines: [{"puzzle": line} for line in lines],
    "Arrow strings": lambda lines: in_chunks(pa.array(lines)),
    "Arrow lists": lambda lines: in_chunks(pa.array(lists(lines))),
    "Arrow structs": lambda lines: in_chunks(pa.array([{"grid": each} for each in lists(lines)])),
    "pandas strings": pd.Series,
    "pandas categories": lambda lines: pd.Series(lines, dtype="category"),
    "pandas objects": lambda lines: pd.Series(lists(lines)),
    "pandas from Arrow": lambda lines: pa.array(lists(lines)).to_pandas(),
    "Polars strings": pl.Series,
    "Polars lists": lambda lines: pl.from_arrow(pa.array(lists(lines))),
}
ONE_SIZE = {
    "int8": integers,
    "float64": floats,
    "masked": lambda lines: np.ma.masked_invalid(floats(lines)),
    "Arrow tensors": lambda lines: pa.FixedShapeTensorArray.from_numpy_ndarray(integers(lines)),
    "Polars arrays": lambda lines: pl.Series(integers(lines)),
}
KINDS = {"binario": {}, "nurikabe": {"require": "unique"}, "path": {}}


@pytest.fixture(scope="module", params=KINDS)
def sample(request):
    options = {"kind": request.param, **KINDS[request.param]}
    lines = [line for size in ("8x18", 6, 10) for line in corpus(request.param, size, 1)]
    expected = programs_verdicts([{"puzzle": line} for line in lines], **options)
    assert len(set(expected)) > 1
    return lines, options, expected


@pytest.mark.parametrize("holder", ANY_SIZES)
def test_mixed_sizes(sample, holder):
    lines, options, expected = sample
    report = gridsieve.check_batch(ANY_SIZES[holder](lines), chunk_size=5000, **options)
    assert verdicts(report) == expected
    assert report.valid.tolist() == [verdict == "valid" for verdict in expected]


def message_alone(line, options):
    try:
        return gridsieve.check(line, **options).message
    except ValueError as malformed:
        # A batch gives its advice once, not with each record.
        return str(malformed).partition(" Pass ")[0]


@pytest.mark.parametrize("shuffled", [False, True])
def test_each_message_stays_with_its_record(sample, shuffled):
    lines, options, _ = sample
    lines = [line[:-1] + "!" if at % 37 == 0 else line for at, line in enumerate(lines)]
    if shuffled:
        random.Random(1).shuffle(lines)
    report = gridsieve.check_batch(lines, chunk_size=5000, **options)
    alone = [message_alone(line, options) for line in lines]
    assert len(set(alone)) >= 3
    assert [verdict.message for verdict in report] == alone


@pytest.mark.parametrize("holder", ONE_SIZE)
def test_arrays(sample, holder):
    lines, options, expected = sample
    first = [line for line in lines if len(rows_of(line)) == 8]
    assert len(first) >= 150
    assert (
        verdicts(gridsieve.check_batch(ONE_SIZE[holder](first), **options))
        == expected[: len(first)]
    )


def test_one_at_a_time(sample):
    lines, options, expected = sample
    for spell in (str, rows_of, lambda line: floats([line])[0]):
        assert verdicts(gridsieve.check(spell(line), **options) for line in lines) == expected


@pytest.mark.parametrize(
    "holder", [pa.Table.from_pylist, pd.DataFrame, pl.DataFrame, "parquet", "jsonl"]
)
def test_reports_have_the_columns_of_jsonl(sample, holder, tmp_path):
    lines, options, _ = sample
    records = [
        {"n": n, "task": n % 5 > 0, "item": {"board": line if n % 50 else "?!"}}
        for n, line in enumerate(lines)
    ]
    options = {**options, "puzzle_field": "item.board", "id_field": "n", "where": "task=true"}
    options["facts"] = ["difficulty", "key", "solution-key"]
    path = tmp_path / "set"
    if holder == "parquet":
        pq.write_table(pa.Table.from_pylist(records), path, row_group_size=100)
    elif holder == "jsonl":
        path.write_text(jsonl(records))
    if isinstance(holder, str):
        report = gridsieve.check_file(path, **options)
    else:
        report = gridsieve.check_table(holder(records), **options)

    def without_file(rows):
        return [{k: v for k, v in row.items() if v is not None and k != "file"} for row in rows]

    assert without_file(report.to_arrow().to_pylist()) == without_file(
        programs_report(records, **options)
    )
    summary = json.loads(program("check", stdin=jsonl(records), report="summary", **options))
    assert report.summary == {**summary, "seconds": report.summary["seconds"]}


@pytest.mark.parametrize("size", [6, "8x18", 34])
@pytest.mark.parametrize("holder", [list, lists, integers, floats, pa.array])
def test_pairs(size, holder):
    made = program("generate", size=size, count=40, puzzles=True).split()
    puzzles, solutions = made[::2], made[1::2]
    solutions[3], solutions[9] = solutions[4], puzzles[9]
    solutions[20] = solutions[20].replace("1", "7", 1)
    records = [{"puzzle": p, "solution": s} for p, s in zip(puzzles, solutions, strict=True)]
    report = gridsieve.check_batch(integers(puzzles), holder(solutions), chunk_size=2000)
    assert verdicts(report) == programs_verdicts(records)
    assert report.valid.sum() == 37
    scored = gridsieve.score_batch(holder(puzzles), integers(solutions))
    for record in records:
        record["solution"] = integers([record["solution"]])[0].tolist()
    assert verdicts(scored) == programs_verdicts(records, "score", solution_field="solution")


@pytest.mark.parametrize("kind", ["binario", "nurikabe"])
def test_cases(kind):
    for case in table_of_cases(f"{kind}.tsv"):
        options = {"kind": kind, **options_in(case["flags"])}
        assert verdicts(gridsieve.check_batch([case["line"]], **options)) == [case["verdict"]], case


@pytest.mark.parametrize(
    "kind, name", [("binario", "answers"), ("binario", "replies"), ("nurikabe", "answers-nurikabe")]
)
def test_answers(kind, name):
    lines = (SOURCE / f"tests/cases/{name}.jsonl").read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    puzzles, answers, expected = (
        [case.get(key) for case in cases] for key in ("puzzle", "output", "verdict")
    )
    assert verdicts(gridsieve.score_batch(puzzles, answers, kind=kind)) == expected
    for puzzle, answer, verdict in zip(puzzles, answers, expected, strict=True):
        if verdict == "malformed":
            pytest.raises(ValueError, gridsieve.score, puzzle, answer, kind=kind)
        else:
            assert str(gridsieve.score(puzzle, answer, kind=kind)) == verdict


@pytest.mark.parametrize(
    "path", sorted((SOURCE / "data/formats").iterdir()), ids=lambda path: path.name
)
def test_files_in_every_format(path):
    assert (
        verdicts(gridsieve.check_file(path))
        == program("check", path, report="verdicts").splitlines()
    )


@pytest.mark.parametrize(
    "kind, to",
    [("binario", to) for to in "lines blocks classic csv jsonl json unruly task".split()]
    + [("nurikabe", to) for to in "lines blocks csv jsonl puzzlink pzprv3".split()],
)
def test_a_string_may_be_in_any_text_format(kind, to):
    text = program("generate", *[] if to == "classic" else ["--puzzles"], kind=kind, size=8, to=to)
    options = {} if to in ("puzzlink", "pzprv3") else {"kind": kind}
    expected = json.loads(program("check", stdin=text, report="jsonl", facts=["key"], **options))
    assert gridsieve.key(text, **options) == expected["key"]
    assert gridsieve.check(text, **options).valid
    assert gridsieve.check_batch([text, text], **options).valid.tolist() == [True, True]
