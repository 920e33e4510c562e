"""Dask, on a cluster of two worker processes."""

import json
import os
import random
import signal

import dask.dataframe as dd
import distributed
import pandas as pd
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
