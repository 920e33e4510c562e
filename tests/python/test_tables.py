"""Arrow's layouts, fields, Parquet and other files."""

import decimal
import gzip
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import BUILD, SOURCE, program, rows_of, verdicts

import gridsieve

VALID, RUN, PUZZLE = "0101/1010/0011/1100", "0001/1010/0011/1100", "0.1./.0.1/.01./1..0"
SOLUTION = "0110/1001/0011/1100"
LINES = [RUN, VALID, None, PUZZLE, RUN, RUN]
EXPECTED = ["invalid balance row 0", "valid", "malformed", "valid"] + ["invalid balance row 0"] * 2
LISTS = [line and rows_of(line) for line in LINES]


def flat(rows):
    return rows and [cell for row in rows for cell in row]


COLUMNS = {
    **{
        str(kind): pa.array(LINES, kind)
        for kind in (pa.string(), pa.large_string(), pa.string_view(), pa.binary(), pa.binary(19))
    },
    **{
        str(kind): pa.array(LISTS, kind)
        for cell in (pa.int8(), pa.uint8(), pa.uint64(), pa.float32(), pa.decimal128(5, 2))
        for kind in (
            pa.list_(pa.list_(cell)),
            pa.large_list(pa.large_list_view(cell)),
            pa.list_view(pa.large_list(cell)),
            pa.list_(pa.list_(cell, 4), 4),
        )
    },
    "booleans": pa.array(LISTS).cast(pa.list_(pa.list_(pa.bool_()))),
    "flat": pa.array(map(flat, LISTS), pa.list_(pa.int16())),
    "row strings": pa.array(
        [line and line.split("/") for line in LINES], pa.list_(pa.string_view())
    ),
    "dictionary": pa.array(LINES).dictionary_encode(),
    "runs": pa.RunEndEncodedArray.from_arrays([1, 2, 3, 4, 6], LINES[:5]),
    "maps": pa.array(
        [line and {"n": "1", "puzzle": line} for line in LINES], pa.map_(pa.string(), pa.string())
    ),
    "structs": pa.array([rows and {"puzzle": rows} for rows in LISTS]),
}


@pytest.mark.parametrize("name", COLUMNS)
def test_every_slice_of_every_layout(name):
    for first in range(7):
        for end in range(first, 7):
            part = COLUMNS[name][first:end]
            assert verdicts(gridsieve.check_batch(part)) == EXPECTED[first:end]
    path = "outer.inner.puzzle" if name in ("maps", "structs") else "outer.inner"
    table = pa.table({"outer": pa.StructArray.from_arrays([COLUMNS[name]], ["inner"])})[1:]
    assert verdicts(gridsieve.check_table(table, puzzle_field=path)) == EXPECTED[1:]


@pytest.mark.filterwarnings("ignore::gridsieve.InputWarning")
def test_nulls_and_ragged_rows_are_no_cells():
    good = rows_of(VALID)
    ragged = [good[0][:3], good[0][3:] + good[1], *good[2:]]
    too_large = [[255, *good[0][1:]], *good[1:]]
    for odd in (ragged, [None, *good[1:]], [], too_large):
        column = pa.array([rows_of(PUZZLE), odd, good], pa.list_(pa.list_(pa.uint8())))
        assert verdicts(gridsieve.check_batch(column)) == ["valid", "malformed", "valid"]
    union = pa.UnionArray.from_sparse(pa.array([0], pa.int8()), [pa.array([VALID])])
    for column in (pa.nulls(1), union, pa.array([decimal.Decimal(10**30)])):
        assert verdicts(gridsieve.check_batch(column)) == ["malformed"]


def test_counts_must_agree():
    for solutions in (
        [],
        [SOLUTION],
        [SOLUTION] * 3,
        pa.chunked_array([[SOLUTION] * 2, [SOLUTION]]),
    ):
        with pytest.raises(ValueError, match="one for each"):
            gridsieve.check_batch([PUZZLE] * 2, solutions)
    report = gridsieve.check_batch([PUZZLE] * 2, [SOLUTION, None])
    assert verdicts(report) == ["valid", "invalid unreadable-solution"]


def test_a_stream_that_fails_gives_no_report():
    batch = pa.record_batch({"puzzle": [VALID]})

    def batches():
        yield batch
        raise OSError("the disk is gone")

    class Stream:
        def __arrow_c_stream__(self):
            return pa.RecordBatchReader.from_batches(batch.schema, batches()).__arrow_c_stream__()

    with pytest.raises(ValueError, match="the disk is gone"):
        gridsieve.check_table(Stream())
    with pytest.raises(OSError, match="the disk is gone"):
        gridsieve.check_table(pa.RecordBatchReader.from_batches(batch.schema, batches()))
    with pytest.raises(OSError, match="the disk is gone"):
        gridsieve.check_batch(VALID for _ in batches())


def test_frames_of_mixed_objects():
    puzzles = [VALID, np.array(rows_of(PUZZLE)), pd.NA, np.nan, rows_of(RUN)]
    columns = {"puzzle": puzzles, "n": [2**63, 1, 2, 3, 4], "note": [object()] * 5}
    for table in (pd.DataFrame(columns, index=list("aabbc")), columns):
        report = gridsieve.check_table(table, id_field="n")
        assert verdicts(report) == ["valid", "valid", "malformed", "malformed", EXPECTED[0]]
        assert report.to_arrow()["id"][0].as_py() == str(2**63)


@pytest.fixture(params=["table", "parquet"])
def check_columns(request, tmp_path):
    def check(columns, **options):
        if request.param == "table":
            return gridsieve.check_table(pa.table(columns), **options)
        pq.write_table(pa.table(columns), tmp_path / "set.parquet")
        return gridsieve.check_file(tmp_path / "set.parquet", **options)

    return check


@pytest.mark.parametrize(
    "other, words",
    [
        ({"target": [rows_of(VALID)]}, 'solution_field="target"'),
        ({"info": [{"signs": "="}]}, 'kind="binario"'),
    ],
)
def test_other_columns_put_a_record_in_doubt(check_columns, other, words):
    (verdict,) = check_columns({"Puzzle": [PUZZLE], **other})
    assert verdict.status == "malformed" and words in verdict.message


def test_a_warning_is_the_callers_and_an_error_under_strict(check_columns):
    columns = {"puzzle": [PUZZLE], "info": [{"signs": "="}]}
    with pytest.warns(gridsieve.InputWarning, match="rules are not applied") as caught:
        assert check_columns(columns, kind="binario").summary["warnings"] == 1
    assert [each.filename for each in caught] == [__file__]
    with pytest.raises(ValueError, match="rules are not applied"):
        check_columns(columns, kind="binario", strict=True)


def test_advice_names_options_that_work(check_columns):
    columns = {"prompt": ["Solve it."], "start": [PUZZLE], "goal": [rows_of(SOLUTION)]}
    with pytest.warns(gridsieve.InputWarning, match='puzzle_field="start", solution_field="goal"'):
        assert verdicts(check_columns(columns)) == ["malformed"]
    assert check_columns(columns, puzzle_field="start", solution_field="goal").summary["pairs"] == 1
    with pytest.raises(ValueError, match="no record has the field 'tsak'"):
        check_columns(columns, where={"tsak": 1})


def test_a_link_names_the_kind(check_columns):
    link = (SOURCE / "data/formats/puzzlink.txt").read_text().split()[0]
    assert verdicts(check_columns({"url": [link]})) == ["invalid many-solutions"]


def test_parquet_columns_that_are_not_needed_are_not_read(tmp_path):
    path = tmp_path / "set.parquet"
    table = pa.table(
        {"prompt": ["Solve it."] * 200, "puzzle": [PUZZLE] * 200, "goal": [SOLUTION] * 200}
    )
    pq.write_table(table, path, row_group_size=100)
    metadata = pq.read_metadata(path)
    with open(path, "r+b") as file:
        for group in range(2):
            file.seek(metadata.row_group(group).column(0).dictionary_page_offset + 1)
            file.write(b"\xff" * 20)
    pytest.raises(OSError, pq.read_table, path)
    assert gridsieve.check_file(path, solution_field="goal", kind="binario").valid.sum() == 200
    with pytest.raises(ValueError, match="cannot be read as Parquet"):
        gridsieve.check_file(path, solution_field="goal")


def test_parquet_is_read_in_flat_memory(tmp_path):
    noise = np.random.default_rng(0).bytes(20_000 * 200).hex()
    group = pa.table(
        {
            "puzzle": [f"{VALID}{' ' * (n % 300)}" for n in range(20_000)],
            "text": [noise[at : at + 400] for at in range(0, len(noise), 400)],
        }
    )
    peaks = []
    for groups in (4, 40):
        path = tmp_path / f"{groups}.parquet"
        with pq.ParquetWriter(path, group.schema, use_dictionary=["text"]) as writer:
            for _ in range(groups):
                writer.write_table(group)
        script = f"""import gridsieve
assert gridsieve.check_file({str(path)!r}, threads=1).valid.sum() == {groups * 20_000}
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
        peaks.append(int(subprocess.check_output([sys.executable, "-c", script])))
    # The 36 further groups hold over 100 MB of puzzles.
    assert peaks[1] - peaks[0] < 30_000


def test_the_program_names_the_call_that_reads_parquet(tmp_path):
    path = tmp_path / "set.parquet"
    pq.write_table(pa.table({"puzzle": [VALID]}), path)
    error = subprocess.run(
        [BUILD / "gridsieve", "check", path], capture_output=True, text=True
    ).stderr
    line = error.split("reads it: ")[1].rstrip(".\n")
    assert eval(line, {"gridsieve": gridsieve, "path": path}).valid.tolist() == [True]


def test_a_file_that_is_not_whole_gives_no_report(tmp_path):
    path = tmp_path / "set"
    pytest.raises(FileNotFoundError, gridsieve.check_file, path)
    pytest.raises(FileNotFoundError, gridsieve.read, path)
    pytest.raises(IsADirectoryError, gridsieve.check_file, tmp_path)
    for cut_off in (
        gzip.compress(program("generate", size=8, count=9000).encode())[:-99],
        b"PAR1\x15",
    ):
        path.write_bytes(cut_off)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            pytest.raises(ValueError, gridsieve.check_file, path)
            pytest.raises(ValueError, lambda: list(gridsieve.read(path)))
    path.write_text("# nothing\n")
    with pytest.warns(gridsieve.InputWarning, match="nothing was checked"):
        assert len(gridsieve.check_file(path)) == 0


def test_read_gives_every_record(tmp_path):
    path = tmp_path / "set.txt"
    wider = "010101/101010/010101/101010"
    path.write_text(f"# mixed\n{PUZZLE} {SOLUTION} first\n0101/10\n{VALID}\n{PUZZLE} {wider}\n")
    with pytest.warns(gridsieve.InputWarning, match="set.txt:3"):
        pair, malformed, grid, other_size = gridsieve.read(path)
    assert (pair.id, pair.line, pair.solution.tolist()) == ("first", 2, rows_of(SOLUTION))
    assert pair.puzzle.dtype == np.int8 and pair.puzzle[0].tolist() == [0, -1, 1, -1]
    assert malformed.puzzle is None and "cells" in malformed.message
    assert (grid.solution, grid.id, grid.line) == (None, None, 4)
    assert str(gridsieve.check(other_size.puzzle, other_size.solution)) == "invalid size"
    pytest.raises(ValueError, list, gridsieve.read(path, strict=True))


@pytest.mark.parametrize("extra", [{}, {"puzzles": True}])
def test_what_read_gives_has_the_same_verdicts(tmp_path, extra):
    options = {"kind": "nurikabe", "require": "unique"}
    lines = program("generate", kind="nurikabe", size=7, count=50, **extra or {"faulty": 0.5})
    lines += "2.#?/###.\n2./.. 3./##\n200,./#,#\n"
    (tmp_path / "set").write_text(lines)
    records = gridsieve.read(tmp_path / "set", **options)
    found = verdicts(gridsieve.check(each.puzzle, each.solution, **options) for each in records)
    assert found == program("check", stdin=lines, report="verdicts", **options).splitlines()


def test_read_streams_parquet_with_its_ids(tmp_path):
    table = pa.table({"n": range(20_000), "puzzle": [rows_of(PUZZLE)] * 20_000})
    pq.write_table(table, tmp_path / "set", row_group_size=3000)
    found = [(each.id, each.line) for each in gridsieve.read(tmp_path / "set", id_field="n")]
    assert found == [(n, n + 1) for n in range(20_000)]
