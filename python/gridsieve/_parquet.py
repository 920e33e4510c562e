"""Streams the columns of a Parquet file that a check needs."""

import os
import stat
from collections.abc import Iterator, Mapping
from typing import Any

from . import _core
from ._inputs import lists_of
from ._options import conditions_of, flags_of
from ._report import import_pyarrow
from ._warnings import warn

_BATCH_ROWS = 8192
_SAMPLE_ROWS = 64


def is_parquet(path: str) -> bool:
    """Raises OSError as open does. A pipe is not looked into, since that would take its bytes."""
    if path == "-":
        return False
    mode = os.stat(path).st_mode
    if not stat.S_ISREG(mode) and not stat.S_ISDIR(mode):
        return False
    with open(path, "rb") as file:
        return file.read(4) == b"PAR1"


def _columns_for(names: list[str], path: str | None, defaults: list[str]) -> list[str]:
    """Those in which the engine would look for a field."""
    if path:
        return [name for name in names if path == name or path.startswith(f"{name}.")]
    for default in defaults:
        if found := [name for name in names if name.lower() == default]:
            return found
    return []


def _starts_with_a_grid(file: Any, name: str, options: Mapping[str, Any]) -> bool:
    sample = next(file.iter_batches(_SAMPLE_ROWS, columns=[name], use_threads=False), None)
    return sample is not None and next(lists_of(sample)).holds_a_grid(flags_of(options))


def _needed_columns(file: Any, options: Mapping[str, Any]) -> list[str]:
    names: list[str] = file.schema_arrow.names
    puzzles = _columns_for(names, options.get("puzzle_field"), _core.PUZZLE_NAMES)
    solutions = _columns_for(names, options.get("solution_field"), _core.SOLUTION_NAMES)
    if not puzzles and (options.get("puzzle_field") or not solutions):
        return names  # The messages then say where the grids are.
    needed = {*puzzles, *solutions}
    conditions = [each.split("=")[0] for each in conditions_of(options.get("where"))]
    for path in (options.get("id_field"), *conditions):
        needed.update(_columns_for(names, path, []))
    # The rest are read only if they would get a warning.
    for leaf in file.schema:
        if any(step.lower() in _core.RULE_NAMES for step in leaf.path.split(".")):
            needed.update(_columns_for(names, leaf.path, []))
    if not options.get("solution_field") and not options.get("solutions"):
        for name in (name for name in names if name not in needed):
            try:
                if _starts_with_a_grid(file, name, options):
                    needed.add(name)
            except OSError:
                warn(f"the column {name!r} is damaged. It is not needed, and was left out.")
    return [name for name in names if name in needed]


def lists_of_parquet(path: str, options: Mapping[str, Any]) -> Iterator[_core.Rows]:
    pyarrow = import_pyarrow("reading Parquet")
    from pyarrow import parquet

    try:
        # Without a buffer size, pyarrow reads all of a row group's column at once.
        with parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            columns = _needed_columns(file, options)
            for group in range(file.num_row_groups):
                for batch in file.iter_batches(_BATCH_ROWS, [group], columns, use_threads=False):
                    yield from lists_of(batch)
    except (pyarrow.ArrowInvalid, OSError) as error:
        raise ValueError(
            f"{path}: it cannot be read as Parquet. Is it cut off or damaged? {error}"
        ) from error
