"""Values of every Arrow type, tables that are damaged, and tables that are yet to be read."""

import ctypes
import datetime as dt
import decimal
import json
import pickle
import subprocess
import uuid

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.parquet as pq
import pytest
from support import BUILD, rows_of, verdicts

import gridsieve

VALID, RUN = "0101/1010/0011/1100", "0001/1010/0011/1100"
UUIDS = [uuid.UUID(bytes=b"\xff" * 15 + bytes([last])) for last in (0xFE, 0xFD)]
MOMENTS = [dt.datetime(1969, 12, 31, 23, 59, 58, 250000), dt.datetime(2024, 2, 29, 3, 4, 5)]
DECIMALS = [decimal.Decimal(each) for each in ("-0.1", "100.5")]
LONG_DECIMALS = [decimal.Decimal(f"1.0000000000000000000{last}") for last in "12"]

# The type, two values, and their ids if those are not what `str` gives.
VALUES = {
    "date32": (pa.date32(), [each.date() for each in MOMENTS]),
    "date64": (pa.date64(), [each.date() for each in MOMENTS]),
    **{unit: (pa.timestamp(unit), MOMENTS) for unit in ("ms", "us", "ns")},
    "zoned": (
        pa.timestamp("us", "UTC"),
        [each.replace(tzinfo=dt.timezone.utc) for each in MOMENTS],
    ),
    "time32": (pa.time32("ms"), [each.time() for each in MOMENTS]),
    "time64": (pa.time64("us"), [each.time() for each in MOMENTS]),
    "uuid": (pa.uuid(), UUIDS),
    "sixteen bytes": (pa.binary(16), [each.bytes for each in UUIDS], [*map(str, UUIDS)]),
    "bytes": (pa.binary(), [b"\xff", b"\xfe"], ["ff", "fe"]),
    "decimal": (pa.decimal128(38, 18), DECIMALS, [-0.1, 100.5]),
    "long decimal": (pa.decimal256(40, 20), LONG_DECIMALS),
    "float32": (pa.float32(), [0.1, 0.3], [float(np.float32(each)) for each in (0.1, 0.3)]),
}


@pytest.mark.parametrize("form", ["arrow", "pandas", "objects", "parquet"])
@pytest.mark.parametrize("name", VALUES)
def test_a_value_names_its_record_and_meets_a_condition(name, form, tmp_path):
    kind, values, *ids = VALUES[name]
    table = pa.table({"puzzle": [VALID, RUN], "v": pa.array(values, kind)})
    pq.write_table(table, tmp_path / "set")
    forms = {"arrow": table, "pandas": table.to_pandas(), "objects": table.to_pydict()}

    def check(**options):
        if form == "parquet":
            return gridsieve.check_file(tmp_path / "set", **options)
        return gridsieve.check_table(forms[form], **options)

    found = check(id_field="v").to_arrow()["id"].to_pylist()
    assert found == (ids[0] if ids else [*map(str, values)])
    for place, value in enumerate(values):
        for wanted in (value, table["v"][place].as_py(), found[place]):
            assert check(where={"v": wanted}).to_arrow()["record"].to_pylist() == [place + 1]
    with pytest.warns(gridsieve.InputWarning, match="no record meets where") as caught:
        assert len(check(where={"v": "2001-01-01"})) == 0
    assert len(caught) == 1


def test_a_moment_has_many_spellings():
    table = pa.table({"puzzle": [VALID], "v": pa.array([0], pa.timestamp("s", "Asia/Tokyo"))})
    for wanted in ("1970-01-01", "1970-01-01T00:00:00Z", "1970-01-01 09:00+09:00", table["v"][0]):
        assert len(gridsieve.check_table(table, where={"v": wanted})) == 1


class ArrowArray(ctypes.Structure):
    pass


ArrowArray._fields_ = [
    *((name, ctypes.c_int64) for name in ("length", "nulls", "offset", "buffer_count", "count")),
    ("buffers", ctypes.c_void_p),
    ("children", ctypes.POINTER(ctypes.POINTER(ArrowArray))),
    ("dictionary", ctypes.POINTER(ArrowArray)),
]


class WithAShortChild:
    def __init__(self, column, depth):
        self.capsules = column.__arrow_c_array__()
        signature = ctypes.PYFUNCTYPE(ctypes.POINTER(ArrowArray), ctypes.py_object, ctypes.c_char_p)
        array = signature(("PyCapsule_GetPointer", ctypes.pythonapi))(
            self.capsules[1], b"arrow_array"
        )
        for _ in range(depth):
            array = array[0].dictionary or array[0].children[0]
        array[0].length -= 1

    def __arrow_c_array__(self):
        return self.capsules


@pytest.mark.parametrize(
    "kind, depths",
    [
        (pa.list_(pa.list_(pa.int8())), 2),
        (pa.large_list(pa.list_view(pa.int8())), 2),
        (pa.list_(pa.list_(pa.int8(), 4), 4), 2),
        (pa.struct({"puzzle": pa.string()}), 1),
        (pa.map_(pa.string(), pa.string()), 2),
        (pa.dictionary(pa.int8(), pa.string()), 1),
        (pa.run_end_encoded(pa.int32(), pa.string()), 1),
    ],
    ids=str,
)
def test_a_child_that_is_too_short_is_an_error(kind, depths):
    values = [RUN, RUN, VALID]
    if "list" in str(kind):
        values = [rows_of(each) for each in values]
    elif str(kind).startswith(("struct", "map")):
        values = [{"puzzle": each} for each in values]
    column = pa.array(values, kind)[1:]
    assert gridsieve.check_batch(column).valid.tolist() == [False, True]
    for depth in range(1, depths + 1):
        with pytest.raises(ValueError, match="the Arrow data is damaged"):
            gridsieve.check_batch(WithAShortChild(column, depth))


def test_a_page_whose_checksum_fails_is_an_error(tmp_path):
    path = tmp_path / "set.parquet"
    table = pa.table({"puzzle": [VALID] * 999 + [RUN]})
    plain = {"compression": "none", "use_dictionary": False, "write_statistics": False}
    pq.write_table(table, path, write_page_checksum=True, **plain)
    assert gridsieve.check_table(ds.dataset(path)).valid.sum() == 999
    path.write_bytes(path.read_bytes().replace(RUN.encode(), VALID.encode()))
    for source in (path, tmp_path):
        with pytest.raises(ValueError, match="checksum"):
            gridsieve.check_file(source)
    with pytest.raises(OSError, match="checksum"):
        gridsieve.check_table(ds.dataset(path))


@pytest.mark.parametrize("shape", [json.dumps([4, 16]), pickle.dumps((4, 16), 5)])
@pytest.mark.parametrize("kind", [pa.list_(pa.int8()), pa.large_list(pa.int8())], ids=str)
def test_a_tensor_has_the_shape_of_its_field(kind, shape, tmp_path):
    grids = gridsieve.generate((4, 16), 40, faulty=0.5, allow_repeats=True)
    metadata = {
        "ARROW:extension:name": "ray.data.arrow_tensor_v2",
        "ARROW:extension:metadata": shape,
    }
    schema = pa.schema([pa.field("puzzle", kind, metadata=metadata)])
    table = pa.table([[*grids.reshape(40, 64).tolist(), None]], schema=schema)[3:]
    pq.write_table(table, tmp_path / "set")
    expected = [*verdicts(gridsieve.check_batch(grids[3:], allow_repeats=True)), "malformed"]
    assert verdicts(gridsieve.check_table(table, allow_repeats=True)) == expected
    assert verdicts(gridsieve.check_file(tmp_path / "set", allow_repeats=True)) == expected


@pytest.mark.parametrize("options", [{}, {"solution_field": "solution"}])
@pytest.mark.parametrize(
    "info",
    [
        pa.array(['{"n": 1}'] * 99 + ['{"signs": "="}']),
        pa.array([None] * 99 + ['{"signs": "="}']),
        pa.array(["No signs."] * 99 + ['{"signs": "="}']),
        pa.array([{"meta": '{"constraints": "="}'}] * 100),
        pa.array([{"n": "1"}] * 99 + [{"signs": "="}], pa.map_(pa.string(), pa.string())),
    ],
)
def test_parquet_has_the_doubts_that_a_table_has(info, options, tmp_path):
    table = pa.table({"puzzle": [VALID] * 100, "solution": [VALID] * 100, "info": info})
    pq.write_table(table, tmp_path / "set")
    for check, source in ((gridsieve.check_table, table), (gridsieve.check_file, tmp_path / "set")):
        assert "would not be applied" in check(source, **options)[99].message


TABLE = pa.table({"n": range(24), "puzzle": [VALID, VALID, RUN] * 8, "level": ["a b", "c"] * 12})


def ids(report):
    return report.to_arrow()["id"].to_pylist()


def test_tables_that_are_yet_to_be_read():
    for table in (
        ds.dataset(TABLE),
        ds.dataset(TABLE).scanner(),
        iter(TABLE.to_batches(5)),
        TABLE.to_batches(5),
        (batch.to_pandas() for batch in TABLE.to_batches(5)),
        pl.from_arrow(TABLE).lazy(),
    ):
        report = gridsieve.check_table(table, id_field="n")
        assert (ids(report), report.valid.tolist()) == ([*range(24)], [True, True, False] * 8)


def test_a_folder_of_parquet_files(tmp_path):
    for number in range(12):
        pq.write_table(TABLE[2 * number : 2 * number + 2], tmp_path / f"part.{number}.parquet")
    for name in ("_SUCCESS", ".part.0.parquet.crc", "README.md"):
        (tmp_path / name).touch()
    assert ids(gridsieve.check_file(tmp_path, id_field="n")) == [*range(24)]
    assert [each.id for each in gridsieve.read(tmp_path, id_field="n")] == [*range(24)]
    (tmp_path / "more.jsonl").touch()
    with pytest.warns(gridsieve.InputWarning, match="more.jsonl"):
        gridsieve.check_file(tmp_path)
    (tmp_path / "more.jsonl").rename(tmp_path / "part.12.parquet")
    with pytest.raises(ValueError, match="part.12.parquet: it cannot be read"):
        gridsieve.check_file(tmp_path)


def test_the_names_of_folders_are_columns(tmp_path):
    pq.write_to_dataset(TABLE, tmp_path, partition_cols=["level"])
    report = gridsieve.check_file(tmp_path, id_field="n", where={"level": "a b"})
    assert ids(report) == [*range(0, 24, 2)]


@pytest.mark.parametrize("new, name", [(pa.ipc.new_stream, "stream"), (pa.ipc.new_file, "file")])
def test_arrow_files_are_read_and_the_program_names_them(new, name, tmp_path):
    path = tmp_path / "set"
    with new(path, TABLE.schema) as writer:
        writer.write_table(TABLE, 5)
    assert ids(gridsieve.check_file(path, id_field="n")) == [*range(24)]
    result = subprocess.run([BUILD / "gridsieve", "check", path], capture_output=True, text=True)
    assert f"an Arrow {name}" in result.stderr and "check_file(path)" in result.stderr
    path.write_bytes(path.read_bytes()[:-50])
    pytest.raises(ValueError, gridsieve.check_file, path)


def test_conversations_in_every_kind_of_column():
    turns = [{"role": "user", "content": VALID}, {"role": "assistant", "content": RUN}]
    replies = [turns, turns[:1], [{"role": "assistant", "content": VALID}]]
    expected = ["invalid balance row 0", "invalid unreadable-solution", "valid"]
    arrow = pa.array(replies)
    for column in (replies, arrow, arrow.to_pandas(), pd.Series(replies), pl.Series(replies)):
        assert verdicts(gridsieve.score_batch([VALID] * 3, column)) == expected
    assert "several replies" in gridsieve.score(VALID, [RUN, VALID]).message
    assert not gridsieve.score(VALID, np.array(rows_of(VALID)), after="END")


def test_a_saved_dataset_is_the_files_that_its_state_lists(tmp_path):
    table = pa.table({"puzzle": ["0101/1010/0011/1100"] * 3})
    for name in ("data-00000-of-00001.arrow", "cache-0a1b2c3d4e5f6789.arrow"):
        with pa.ipc.new_stream(tmp_path / name, table.schema) as file:
            file.write_table(table)
    state = {"_data_files": [{"filename": "data-00000-of-00001.arrow"}]}
    (tmp_path / "state.json").write_text(json.dumps(state))
    (tmp_path / "dataset_info.json").write_text("{}")
    assert len(gridsieve.check_file(tmp_path)) == 3


@pytest.mark.parametrize(("name", "field"), [("level", "level"), (None, "index")])
@pytest.mark.parametrize("ids", [["b", "a"], [7, 3], range(2), range(10, 14, 2)])
def test_the_index_of_a_frame_can_name_its_records(name, field, ids, tmp_path):
    frame = pd.DataFrame({"puzzle": ["0101/1010/0011/1100"] * 2}, index=pd.Index(ids, name=name))
    frame.to_parquet(tmp_path / "set.parquet")
    frame.to_csv(tmp_path / "set.csv")
    reports = [gridsieve.check_table(frame, id_field=field)]
    reports += [gridsieve.check_file(path, id_field=field) for path in tmp_path.iterdir()]
    for report in reports:
        assert list(map(str, report.to_arrow()["id"].to_pylist())) == list(map(str, ids))
