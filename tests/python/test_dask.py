"""Dask, on a cluster of two worker processes."""

import json
import os
import random
import signal
import sys

import dask.dataframe as dd
import distributed
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import jsonl, program, programs_verdicts, rows_of

import gridsieve


@pytest.fixture(scope="module")
def client():
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        distributed.Client(cluster) as connected,
    ):
        yield connected


def records_of(seed, count):
    """With copies that are turned half round, and puzzles that have several solutions."""
    puzzles = program("generate", size=6, count=count, puzzles=True, seed=seed).split()[::2]
    puzzles += [each[::-1] for each in puzzles[::3]] + [
        "." * 18 + each[18:] for each in puzzles[:40]
    ]
    random.Random(seed).shuffle(puzzles)
    return [{"id": n, "puzzle": puzzle} for n, puzzle in enumerate(puzzles)]


TRAIN = records_of(1, 600)
TEST = [{"start": each["puzzle"][::-1]} for each in TRAIN[::9] if gridsieve.check(each["puzzle"])]


@pytest.fixture(scope="module")
def frame(tmp_path_factory):
    folder = tmp_path_factory.mktemp("train")
    dd.from_pandas(pd.DataFrame(TRAIN), npartitions=8).to_parquet(folder)
    return dd.read_parquet(folder)


def programs_ids(tmp_path, **options):
    (tmp_path / "test.jsonl").write_text(jsonl(TEST))
    against = {"against": tmp_path / "test.jsonl", "against_puzzle_field": "start"}
    kept = program("dedupe", stdin=jsonl(TRAIN), **against, **options)
    return [json.loads(line)["id"] for line in kept.splitlines()]


def dedupe(frame, **options):
    against = dd.from_pandas(pd.DataFrame(TEST), npartitions=3)
    return gridsieve.dask.dedupe(frame, against=against, against_puzzle_field="start", **options)


def test_check_adds_the_reports_columns(client, frame):
    lazy = gridsieve.dask.check(frame, facts=["difficulty", "key"])
    checked = lazy.compute()
    assert checked.dtypes.equals(lazy.dtypes)
    found = (checked["verdict"] + " " + checked["reason"].fillna("")).str.strip()
    assert found.tolist() == programs_verdicts(TRAIN)
    assert checked["key"].tolist() == [gridsieve.key(each["puzzle"]) for each in TRAIN]
    assert checked["id"].tolist() == list(range(len(TRAIN)))


def test_a_marking_kind_has_its_clues_in_columns(client):
    sums = {"row_sums": [[1, 3], [3, 2], [1, 1]], "col_sums": [[3, 2], [1, 3], [1, 1]]}
    table = pd.DataFrame({name: list(map(str, lists)) for name, lists in sums.items()})
    clues = dd.from_pandas(table, npartitions=2)
    checked = gridsieve.dask.check(clues, kind="kakurasu").compute()
    assert checked["verdict"].tolist() == ["valid", "valid", "invalid"]
    assert gridsieve.dask.dedupe(clues, kind="kakurasu").compute().index.tolist() == [0, 2]


@pytest.mark.parametrize("by", ["puzzle", "solution"])
def test_dedupe_keeps_what_the_program_does(client, frame, by, tmp_path):
    expected = programs_ids(tmp_path, by=by)
    assert 100 < len(expected) < len(TRAIN) - 200
    assert dedupe(frame, by=by).compute()["id"].tolist() == expected


def test_odd_rows_and_columns(client):
    grid = "0101/1010/0011/1100"
    columns = {"puzzle": [grid, None, "?!", grid, grid], "task": list("aaaba"), "rows": range(5)}
    frame = dd.from_pandas(pd.DataFrame(columns), npartitions=5)
    with pytest.warns(gridsieve.InputWarning, match="gridsieve_rows"):
        checked = gridsieve.dask.check(frame, where={"task": "a"}).compute()
    assert checked["rows"].tolist() == list(range(5))
    assert checked["verdict"].tolist() == ["valid", "malformed", "malformed", pd.NA, "valid"]
    with pytest.warns(gridsieve.InputWarning, match="has no key, and is kept"):
        assert gridsieve.dask.dedupe(frame).compute()["rows"].tolist() == [0, 1, 2]
    with pytest.raises(ValueError, match="a row of against has no key"):
        gridsieve.dask.dedupe(frame.partitions[0], against=frame).compute()


def test_parquet_with_lists(client, tmp_path):
    pd.DataFrame({"puzzle": [rows_of(each["puzzle"]) for each in TRAIN]}).to_parquet(
        tmp_path / "a.parquet"
    )
    for backend in ({}, {"dtype_backend": "pyarrow"}):
        checked = gridsieve.dask.check(dd.read_parquet(tmp_path, **backend)).compute()
        assert checked["verdict"].tolist() == [each.split()[0] for each in programs_verdicts(TRAIN)]


def test_a_worker_may_be_killed_midway(client, frame, tmp_path):
    def die_once(partition, partition_info=None):
        if partition_info["number"] == 5 and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return partition

    shaky = frame.map_partitions(die_once, meta=frame.head(0))
    assert dedupe(shaky).compute()["id"].tolist() == programs_ids(tmp_path)
    assert (tmp_path / "killed").exists()


def column_of_every_type(chance, count):
    def column(kind, make):
        return pa.array([make() if chance.random() < 0.8 else None for _ in range(count)], kind)

    def small():
        return chance.randrange(100)

    def some():
        return [small() for _ in range(chance.choice([0, 3, 3, 3, 1100]))]

    numbers = "int8 int16 int32 int64 uint8 uint16 uint32 uint64 halffloat float double"
    moments = "date32 time32[ms] time64[us] timestamp[ns] duration[us]"
    columns = [
        *(column(pa.type_for_alias(name), small) for name in f"{numbers} {moments}".split()),
        column(pa.null(), lambda: None),
        column(pa.bool_(), lambda: small() < 50),
        column(pa.date64(), lambda: small() * 86_400_000),
        column(pa.timestamp("us", "Asia/Tokyo"), small),
        column(pa.decimal128(20, 2), small),
        column(pa.decimal256(50, 2), small),
        *(column(kind, lambda: f"é{small()}") for kind in (pa.string(), pa.large_string())),
        *(
            column(kind, lambda: chance.randbytes(16))
            for kind in (pa.binary(), pa.large_binary(), pa.binary(16), pa.uuid())
        ),
        column(pa.dictionary(pa.int8(), pa.string()), lambda: chance.choice("abc")),
        *(column(kind(pa.int64()), some) for kind in (pa.list_, pa.large_list)),
        column(pa.list_(pa.float32(), 2), lambda: [small(), 0.5]),
        column(pa.list_(pa.struct({"a": pa.string()})), lambda: [{"a": "x"}] * (small() % 3)),
        column(pa.struct({"a": pa.list_(pa.int8()), "b": pa.binary()}), lambda: {"a": some()}),
        column(pa.map_(pa.string(), pa.int64()), lambda: {"k": small()}),
    ]
    return {str(each.type): each for each in columns}


@pytest.mark.parametrize("backend", [{}, {"dtype_backend": "pyarrow"}], ids=str)
def test_every_other_column_comes_back_equal(client, backend, tmp_path):
    records = TRAIN[:60] * 2
    columns = column_of_every_type(random.Random(23), len(records))
    table = pa.table({"puzzle": [each["puzzle"] for each in records], "n": range(120), **columns})
    table = table.append_column("task", pa.array(["a"] * 120))
    for part in range(3):
        pq.write_table(table[40 * part : 40 * part + 40], tmp_path / f"{part}.parquet")
    frame = dd.read_parquet(tmp_path, **backend)
    before = frame.compute().set_index("n")
    for call in (gridsieve.dask.check, gridsieve.dask.dedupe):
        for options in ({}, {"where": {"task": "a"}}):
            after = call(frame, **options).compute().set_index("n")[before.columns]
            assert 40 < len(after) <= (120 if call is gridsieve.dask.check else 60)
            expected = before.loc[after.index]
            assert after.dtypes.equals(expected.dtypes)
            with np.printoptions(threshold=sys.maxsize):
                for name in expected:
                    assert repr(after[name].tolist()) == repr(expected[name].tolist()), name


def test_a_partition_may_lack_a_key_of_where(client):
    grids = ["0101/1010/0011/1100", "0110/1001/0011/1100", "0101/1010/0110/1001"]
    metas = ['{"task": "a"}', "{}", '{"task": "b"}']
    frame = dd.from_pandas(pd.DataFrame({"puzzle": grids, "meta": metas}), npartitions=3)
    where = {"meta.task": "a"}
    checked = gridsieve.dask.check(frame, where=where).compute()
    assert checked["verdict"].tolist() == ["valid", pd.NA, pd.NA]
    assert gridsieve.dask.dedupe(frame, where=where).compute().index.tolist() == [0]
    unlabelled = dd.from_pandas(pd.DataFrame({"puzzle": grids[:1], "meta": "{}"}), npartitions=1)
    assert len(gridsieve.dask.dedupe(frame, against=unlabelled, where=where).compute()) == 0
    for call in (gridsieve.dask.check, gridsieve.dask.dedupe):
        with pytest.warns(gridsieve.InputWarning, match="no record meets where"):
            call(frame, where={"meta.tsak": "a"}).compute()
        with pytest.raises(ValueError, match="no record has the field 'mta.task'"):
            call(frame, where={"mta.task": "a"})
