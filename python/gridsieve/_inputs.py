"""Turns what callers hold into the lists of records that the compiled part reads."""

import datetime
import numbers
import sys
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core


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
        if real == float(real):
            return float(real)
    # As a float it might be rounded to a cell.
    return NotImplemented


def _plain(value: Any) -> object:
    if type(value).__name__ in ("NAType", "NaTType", "MaskedConstant"):
        return None
    if isinstance(value, (uuid.UUID, datetime.date, int)):
        return str(value)
    if isinstance(value, numbers.Number):
        return _plain_number(value)
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, bytearray):
        return bytes(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence):
        return list(value)
    for method in ("as_py", "tolist", "to_pylist", "to_list"):
        if hasattr(value, method):
            return getattr(value, method)()
    return np.asarray(value) if hasattr(value, "__array__") else NotImplemented


def plain(value: object) -> object:
    """A simpler object with the same value, or NotImplemented. The compiled part calls this."""
    try:
        return _plain(value)
    except Exception:  # One odd record must not end a batch.
        return NotImplemented


def _of_objects(items: Iterable[object]) -> Iterator[_core.Rows]:
    iterator = iter(items)
    return iter(lambda: _core.next_objects(iterator), None)


def _of_columns(names: Iterable[object], columns: Iterable[Any]) -> Iterator[_core.Rows]:
    keys = list(names)
    return _of_objects(dict(zip(keys, row, strict=True)) for row in zip(*columns, strict=True))


def _of_arrow(data: Any) -> Iterator[_core.Rows]:
    if hasattr(data, "read_next_batch"):
        # Through a stream, whatever its generator raises would become text, Ctrl-C too.
        return (rows for batch in data for rows in _of_arrow(batch))
    if hasattr(data, "__arrow_c_array__"):
        return iter([_core.rows_of_arrow(*data.__arrow_c_array__())])
    return iter(_core.ArrowStream(data.__arrow_c_stream__()).next, None)


def _of_array(array: NDArray[Any]) -> Iterator[_core.Rows]:
    is_numeric = array.dtype.kind in "biufc"
    if array.ndim == 0 or (is_numeric and len(array) > 0 and array.ndim not in (2, 3)):
        raise ValueError(
            f"the array's shape is {array.shape}. Reshape it to (count, rows, columns)."
        )
    if isinstance(array, np.ma.MaskedArray):
        return _of_objects(array)
    rows = _core.rows_of_array(array)
    return _of_objects(array) if rows is None else iter([rows])


def _of_pandas(data: Any) -> Iterator[_core.Rows]:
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


def lists_of(batch: Any) -> Iterator[_core.Rows]:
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
    if hasattr(batch, "__arrow_c_array__") or hasattr(batch, "__arrow_c_stream__"):
        return _of_arrow(batch)
    return _of_array(np.asarray(batch)) if hasattr(batch, "__array__") else _of_objects(batch)


def lists_of_table(table: Any) -> Iterator[_core.Rows]:
    return _of_columns(table, table.values()) if isinstance(table, Mapping) else lists_of(table)
