"""The calls that take or make many records. A bad record does not end one."""

import json
import os
from collections.abc import Iterator
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._inputs import lists_of, lists_of_table
from ._options import flags_of
from ._report import Report
from ._results import Cells, Record
from ._table_files import lists_of_file
from ._warnings import object_to, warn

_Path = str | os.PathLike[str]
_Lists = Iterator[_core.RecordList] | None
_Size = int | tuple[int, int] | str
_Pairs = tuple[Cells, NDArray[np.int8]]


def _check(
    call: str, name: str, options: dict[str, Any], records: _Lists, solutions: _Lists = None
) -> Report:
    flags = flags_of(options)
    ledger, counts = _core.Pass(call, flags, os.fsencode(name), records, solutions, warn).check()
    summary = json.loads(counts)
    file = os.fsencode(name).decode(errors="replace") if call == "file" else None
    if summary["records"] == summary["skipped"] == 0 and file and not options.get("shard"):
        # All of no records are valid.
        object_to(f"{file}: it has no record, so nothing was checked.", options)
    return Report(ledger, summary, file)


def check_batch(grids: object, solutions: object = None, **options: Any) -> Report:
    """Judges each grid, or each puzzle with its solution.

    A batch is an array (count, rows, columns), a sequence or iterator of grids, or an Arrow,
    pandas or Polars column. Raises ValueError if the solutions are not as many as the grids.
    """
    beside = None if solutions is None else lists_of(solutions)
    return _check("check", "batch", options, lists_of(grids), beside)


def score_batch(puzzles: object, answers: object, **options: Any) -> Report:
    """Judges each answer as `score` does. A puzzle that breaks a rule itself is malformed.

    The summary has `groups`, for `by` and `pass_at`. Each of those may be a list.
    """
    return _check("score", "batch", options, lists_of(puzzles), lists_of(answers))


def check_table(table: object, **options: Any) -> Report:
    """Judges each row of a table, whose fields are found as in JSON.

    It takes anything that offers an Arrow stream, a pandas frame, a dict of columns, a pyarrow
    dataset, a Polars LazyFrame, or an iterator of record batches or frames.
    """
    return _check("check", "table", options, lists_of_table(table, options.get("id_field")))


def check_partition(table: object, options: dict[str, Any], call: str) -> Report:
    """For a part of a table, which may lack what `where` asks for.

    The call is "partition", or "keys" or "reference" if only its keys are wanted. A reference's row
    without the field meets its condition.
    """
    return _check(call, "table", options, lists_of_table(table, options.get("id_field")))


def check_file(path: _Path, **options: Any) -> Report:
    """Judges each record of a file, in any format of the command, in Parquet or in Arrow.

    It also takes a folder of such files.

    Raises OSError if the file cannot be opened, and ValueError if it cannot be read whole.
    """
    name = os.fsdecode(path)
    return _check("file", name, options, lists_of_file(name, options))


def _records_of(reading: _core.Pass, name: str, options: dict[str, Any]) -> Iterator[Record]:
    has_warned = False
    reading.start_reading()
    while some := reading.read_more():
        for puzzle, solution, label, is_json, line, allow_repeats, message in some:
            if message and not has_warned:
                has_warned = True
                object_to(f"{name}:{line}: {message} A malformed record has no puzzle.", options)
            identifier = json.loads(label) if label and is_json else label
            yield Record(puzzle, solution, identifier, line, allow_repeats, message)


def read(path: _Path, **options: Any) -> Iterator[Record]:
    """Streams the records that `check_file` would judge, in the same order.

    A malformed record has a message and no puzzle. The first gets a warning, or under `strict`
    raises ValueError.
    """
    name = os.fsdecode(path)
    records = lists_of_file(name, options)
    reading = _core.Pass("file", flags_of(options), os.fsencode(name), records, None, warn)
    return _records_of(reading, name, options)


_KindOfTexts = Literal[
    "tango",
    "binairo-plus",
    "hitori",
    "star-battle",
    "queens",
    "akari",
    "lightup",
    "nonogram",
    "kakurasu",
    "tents",
]


@overload
def generate(size: _Size, count: int = 1, *, kind: _KindOfTexts, **options: Any) -> Any: ...
@overload
def generate(size: _Size, count: int = 1, *, puzzles: Literal[True], **options: Any) -> _Pairs: ...
@overload
def generate(size: _Size, count: int = 1, *, minimal: Literal[True], **options: Any) -> _Pairs: ...
@overload
def generate(
    size: _Size, count: int = 1, *, difficulty: str | tuple[str, str], **options: Any
) -> _Pairs: ...
@overload
def generate(size: _Size, count: int = 1, **options: Any) -> Cells: ...
def generate(size: _Size, count: int = 1, **options: Any) -> Any:
    """Makes the records of `gridsieve generate`, as an int8 array (count, rows, columns).

    With `puzzles`, `minimal` or `difficulty` it returns two: the puzzles and their solutions.
    Nurikabe grids with a clue above 127 come as int16. Tango grids come as a list of texts, since
    an array has no room for their signs. A marking kind always gives two: texts, and masks.
    """
    grids, solutions = _core.generate(flags_of({**options, "size": size, "count": count}))
    if (
        not isinstance(grids, list)
        and grids.dtype != np.int8
        and grids.max(initial=0) <= np.iinfo(np.int8).max
    ):
        grids = grids.astype(np.int8)
    return grids if solutions is None else (grids, solutions)
