"""Tango's signs must survive every way into and out of the package."""

import dask.dataframe as dd
import gridsieve.dask
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import program, table_of_cases, verdicts

import gridsieve

TANGO = {"kind": "tango"}
CELLS = "0.../..../..../...1"
WRONG = "0101/1010/1010/0101"
EDGES = [{"startIdx": 1, "endIdx": 2, "isEqual": True}]


def test_the_cases_have_their_verdicts_and_grades():
    cases = table_of_cases("tango.tsv")
    report = gridsieve.check_batch([case["record"] for case in cases], **TANGO)
    assert verdicts(report) == [case["verdict"] for case in cases]
    for case in filter(lambda case: case["difficulty"], cases):
        assert gridsieve.difficulty(case["record"].split()[0], **TANGO) == case["difficulty"]


def test_generate_and_read_keep_the_signs(tmp_path):
    puzzles, solutions = gridsieve.generate(6, 50, puzzles=True, **TANGO)
    text = program("generate", size=6, count=50, puzzles=True, **TANGO)
    assert puzzles == [line.split()[0] for line in text.splitlines()]
    assert gridsieve.check_batch(puzzles, solutions, **TANGO).valid.all()
    assert (gridsieve.solve(puzzles[0], **TANGO) == solutions[0]).all()
    (tmp_path / "set").write_text(text)
    assert [record.puzzle for record in gridsieve.read(tmp_path / "set", **TANGO)] == puzzles


def test_a_dict_is_a_puzzle_with_its_signs():
    puzzle = {"grid": np.full((4, 4), -1), "signs": [((0, 1), (0, 2), "=")]}
    assert str(gridsieve.score(puzzle, WRONG, **TANGO)) == "invalid sign cell 0 1"
    listed = {"n": 4, "puzzle": {"1,1": "sun"}, "rules": {"same": [(1, 2, 1, 3)]}}
    options = {"origin": 1, "words": ["sun", "moon"], "field": {"signs": "rules"}, **TANGO}
    line = "0.../..../..../....:.=./.../.../...:..../..../...."
    assert gridsieve.key(listed, **options) == gridsieve.key(line, **TANGO)
    with pytest.warns(gridsieve.InputWarning, match="no record has signs"):
        gridsieve.check(puzzle["grid"], **TANGO)


@pytest.mark.parametrize("name", ["edges", "rules"])
def test_parquet_and_dask_read_a_column_of_signs(name, tmp_path):
    columns = {"puzzle": [CELLS] * 3, "solution": [WRONG] * 3, name: [[], EDGES, EDGES]}
    pq.write_table(pa.table(columns), tmp_path / "set.parquet")
    options = {"require": "solvable", "field": {"signs": name}, **TANGO}
    expected = ["valid", "invalid sign cell 0 1", "invalid sign cell 0 1"]
    assert verdicts(gridsieve.check_file(tmp_path / "set.parquet", **options)) == expected
    assert 'kind="tango"' in gridsieve.check_file(tmp_path / "set.parquet")[1].message
    table = pa.table(columns).to_pandas(types_mapper=pd.ArrowDtype)
    frame = dd.from_pandas(table, npartitions=1)
    assert list(gridsieve.dask.check(frame, **options).compute()["verdict"]) == [
        line.split()[0] for line in expected
    ]
    assert len(gridsieve.dask.dedupe(frame, **options).compute()) == 2
