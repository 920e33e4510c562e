"""Turns what callers hold into the lists of records that the compiled part reads."""

import contextlib
import copy
import datetime
import decimal
import itertools
import numbers
import pathlib
import sys
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

# They are no cells, but their text can name a record or meet a condition.
_NAMED = (
    uuid.UUID,
    datetime.date,
    datetime.time,
    datetime.timedelta,
    np.datetime64,
    numbers.Number,
    pathlib.PurePath,
)


def _is_pandas(value: object, name: str) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, getattr(pandas, name))


def _plain_number(number: Any) -> object:
    if number != number:
        return None
    if number.imag == 0:
        real = number.real
        if abs(real) < 2**63 and real == int(real):
            return int(real)
        if real == float(real) or real == decimal.Decimal(repr(float(real))):
            return float(real)
    # As a float it might be rounded to a cell.
    return NotImplemented


def _plain(value: Any) -> object:
    if type(value).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        return None
    if isinstance(value, int):
        return str(value)
    if isinstance(value, numbers.Number):
        return _plain_number(value)
    if isinstance(value, _NAMED):
        return None if value != value else NotImplemented
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, bytearray):
        return bytes(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence):
        return list(value)
    for method in ("as_py", "tolist", "to_pylist", "to_list", "model_dump"):
        if hasattr(value, method):
            return getattr(value, method)()
    return np.asarray(value) if hasattr(value, "__array__") else NotImplemented


def plain(value: object) -> object:
    """A simpler object with the same value, or NotImplemented. The compiled part calls this."""
    try:
        return _plain(value)
    except Exception:  # One odd record must not end a batch.
        return NotImplemented


def name_of(value: object) -> str:
    """For a value that has no plain form. The compiled part calls this."""
    if isinstance(value, _NAMED):
        # Python refuses to print the longest integers.
        with contextlib.suppress(ValueError):
            return str(value)
    return type(value).__name__


def _of_objects(items: Iterable[object]) -> Iterator[_core.RecordList]:
    iterator = iter(items)
    return iter(lambda: _core.next_objects(iterator), None)


def _of_columns(names: Iterable[object], columns: Iterable[Any]) -> Iterator[_core.RecordList]:
    keys = list(names)
    return _of_objects(dict(zip(keys, row, strict=True)) for row in zip(*columns, strict=True))


def _offers_arrow(data: object) -> bool:
    return hasattr(data, "__arrow_c_array__") or hasattr(data, "__arrow_c_stream__")


def _of_arrow(data: Any) -> Iterator[_core.RecordList]:
    if hasattr(data, "read_next_batch"):
        # Through a stream, whatever its generator raises would become text, Ctrl-C too.
        return (rows for batch in data for rows in _of_arrow(batch))
    if hasattr(data, "__arrow_c_array__"):
        return iter([_core.records_of_arrow(*data.__arrow_c_array__())])
    return iter(_core.ArrowStream(data.__arrow_c_stream__()).next, None)


def _of_array(array: NDArray[Any]) -> Iterator[_core.RecordList]:
    is_numeric = array.dtype.kind in "biufc"
    if array.ndim == 0 or (is_numeric and len(array) > 0 and array.ndim not in (2, 3)):
        raise ValueError(
            f"the array's shape is {array.shape}. Reshape it to (count, rows, columns)."
        )
    if isinstance(array, np.ma.MaskedArray):
        return _of_objects(array)
    rows = _core.records_of_array(array)
    return _of_objects(array) if rows is None else iter([rows])


def _of_pandas(data: Any) -> Iterator[_core.RecordList]:
    is_frame = _is_pandas(data, "DataFrame")
    # Arrow would force a column of objects into one type, and so change some or refuse them.
    if not any(dtype == np.dtype(object) for dtype in (data.dtypes if is_frame else [data.dtype])):
        try:
            return _of_arrow(data.reset_index(drop=True))
        except (ImportError, AttributeError, ValueError, TypeError, NotImplementedError):
            pass
    if is_frame:
        return _of_columns(data.columns, (column for _, column in data.items()))
    return _of_objects(data)


def lists_of(batch: Any) -> Iterator[_core.RecordList]:
    """For a batch of grids, or the rows of a table."""
    if isinstance(batch, (str, bytes, Mapping)):
        raise TypeError(
            f"a batch is an array, a column or a sequence of grids, not a {type(batch).__name__}."
            " For one grid, call check or score. For a path, call check_file."
        )
    if isinstance(batch, np.ndarray):
        return _of_array(batch)
    if _is_pandas(batch, "DataFrame") or _is_pandas(batch, "Series"):
        return _of_pandas(batch)
    if _offers_arrow(batch):
        return _of_arrow(batch)
    return _of_array(np.asarray(batch)) if hasattr(batch, "__array__") else _of_objects(batch)


def _batches_of_dataset(dataset: Any) -> Any:
    # One batch ahead, and not Arrow's 64, keeps the memory flat.
    scanning: dict[str, Any] = {"batch_readahead": 1, "fragment_readahead": 1}
    defaults: Any = getattr(getattr(dataset, "format", None), "default_fragment_scan_options", None)
    if hasattr(defaults, "page_checksum_verification"):
        scanning["fragment_scan_options"] = checking = copy.copy(defaults)
        checking.page_checksum_verification = True
    return dataset.to_batches(**scanning)


def _is_table(value: object) -> bool:
    return _is_pandas(value, "DataFrame") or (_offers_arrow(value) and hasattr(value, "columns"))


def _with_index(table: Any, id_field: str | None) -> Any:
    """A frame's index becomes a column if it holds the ids. One without a name is `index`."""
    if id_field is None or not _is_pandas(table, "DataFrame") or id_field in table.columns:
        return table
    names = ["index"] if table.index.names == [None] else table.index.names
    if id_field not in names:
        return table
    return table.assign(**{id_field: table.index.get_level_values(names.index(id_field))})


def lists_of_table(table: Any, id_field: str | None) -> Iterator[_core.RecordList]:
    """For one table, one that is yet to be read, or the parts of one in turn."""
    table = _with_index(table, id_field)
    if isinstance(table, Mapping):
        return _of_columns(table, table.values())
    if isinstance(table, (str, bytes, np.ndarray)) or _is_table(table) or _offers_arrow(table):
        return lists_of(table)
    if hasattr(table, "collect_schema"):
        table = table.collect_batches() if hasattr(table, "collect_batches") else [table.collect()]
    elif hasattr(table, "to_batches"):
        table = _batches_of_dataset(table) if hasattr(table, "scanner") else table.to_batches()
    elif hasattr(table, "__array__"):
        return lists_of(table)
    rest = iter(table)
    first = list(itertools.islice(rest, 1))
    parts = itertools.chain(first, rest)
    if first and _is_table(first[0]):
        return (rows for part in parts for rows in lists_of(_with_index(part, id_field)))
    return _of_objects(parts)
