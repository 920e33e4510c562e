"""The Python package on one thread, beside NumPy and a verifier in Python."""

import functools
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pyarrow
import pyarrow.parquet
import replies
from numpy.typing import NDArray

import gridsieve

Work = Callable[[], object]
SIDE = 14
WIDE_TYPES = ("int64", "float32")
WIDE_SHARE = 4  # their batches have a quarter of the grids


def valid_by_numpy(grids: NDArray[Any]) -> NDArray[np.bool_]:
    """It packs each line into a number, and works in blocks that stay in the cache."""
    valid = np.empty(len(grids), bool)
    places = (1 << np.arange(SIDE)).astype(np.uint16)
    for first in range(0, len(grids), 4096):
        block = grids[first : first + 4096]
        is_valid = block.view(np.uint8).reshape(len(block), -1).max(axis=1) <= 1
        cells = block.astype(np.uint16)
        for lines in (np.einsum("nrc,c->nr", cells, places), np.einsum("nrc,r->nc", cells, places)):
            changes = lines ^ (lines >> 1)
            runs = ~(changes | (changes >> 1)) & ((1 << (SIDE - 2)) - 1)
            is_valid &= ((np.bitwise_count(lines) == SIDE // 2) & (runs == 0)).all(axis=1)
            lines.sort(axis=1)
            is_valid &= (lines[:, 1:] != lines[:, :-1]).all(axis=1)
        valid[first : first + 4096] = is_valid
    return valid


def check_on_one_thread(batch: object) -> Work:
    return lambda: gridsieve.check_batch(batch, threads=1).valid


def grids_of(count: int, faulty: float) -> NDArray[Any]:
    pool = gridsieve.generate(SIDE, min(count, 50_000), faulty=faulty)
    return np.resize(pool, (count, SIDE, SIDE))


def batches(count: int) -> Iterator[tuple[str, Work]]:
    for mix, faulty in (("valid", 0), ("mixed", 0.5)):
        grids = grids_of(count, faulty)
        if not np.array_equal(valid_by_numpy(grids), gridsieve.check_batch(grids).valid):
            raise AssertionError("NumPy and gridsieve disagree")
        yield f"{mix}/check", check_on_one_thread(grids)
        yield f"{mix}/max", grids.max
        yield f"{mix}/numpy", functools.partial(valid_by_numpy, grids)
    for name in WIDE_TYPES:
        wide = grids_of(count // WIDE_SHARE, 0).astype(name)
        yield f"{name}/check", check_on_one_thread(wide)
        yield f"{name}/max", wide.max


def scores(count: int) -> Iterator[tuple[str, Work]]:
    pairs = [(each["puzzle"], each["output"]) for each in replies.make(count)]

    def verify_all(verify: Callable[[str, str], object]) -> None:
        if not all([verify(puzzle, reply) for puzzle, reply in pairs]):
            raise AssertionError("a right answer was refused")

    yield "score/gridsieve", lambda: verify_all(gridsieve.score)
    yield "score/python", lambda: verify_all(replies.is_right)


def parquet_peak_kb(groups: int, group_rows: int) -> int:
    cells = pyarrow.array(grids_of(group_rows, 0).ravel())
    lists = pyarrow.FixedSizeListArray.from_arrays
    table = pyarrow.table({"grid": lists(lists(cells, SIDE), SIDE)})
    script = (
        "import gridsieve, sys; gridsieve.check_file(sys.argv[1], threads=1); "
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    with tempfile.NamedTemporaryFile() as file:
        with pyarrow.parquet.ParquetWriter(file.name, table.schema) as writer:
            for _ in range(groups):
                writer.write_table(table)
        return int(subprocess.check_output([sys.executable, "-c", script, file.name]))


def entry(name: str, seconds: float, **counters: float) -> dict[str, Any]:
    timing = {"run_type": "iteration", "real_time": seconds, "time_unit": "s"}
    return {"run_name": f"python/{name}", **timing, **counters}


def measure(pattern: str, repetitions: int, is_smoke: bool) -> Iterator[dict[str, Any]]:
    """Entries as Google Benchmark writes them, for the groups whose names match."""
    scale = 1000 if is_smoke else 1
    for group, make, count in (("batch", batches, 1_000_000), ("call", scores, 10_000)):
        if not re.search(pattern, f"python/{group}"):
            continue
        works = list(make(count // scale))
        for _ in range(repetitions):
            for name, work in works:
                start = time.perf_counter()
                work()
                seconds = time.perf_counter() - start
                items = count // scale // (WIDE_SHARE if name.split("/")[0] in WIDE_TYPES else 1)
                yield entry(f"{group}/{name}", seconds, items_per_second=items / seconds)
    if re.search(pattern, "python/parquet"):
        for groups in (4, 40):
            yield entry(f"parquet/{groups}", 0, peak_kb=parquet_peak_kb(groups, 50_000 // scale))
