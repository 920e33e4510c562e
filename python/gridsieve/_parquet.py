"""Streams the columns of a Parquet file that a check needs."""

from collections.abc import Iterator, Mapping
from typing import Any

from . import _core
from ._inputs import lists_of
from ._options import conditions_of, flags_of
from ._warnings import warn

_BATCH_ROWS = 8192
_SAMPLE_ROWS = 64


def _columns_for(names: list[str], path: str | None, defaults: list[str]) -> list[str]:
    """Those in which the engine would look for a field."""
    if path:
        starts = {".".join(path.split(".")[:end]) for end in range(1, path.count(".") + 2)}
        return [name for name in names if any(_core.is_name(name, start) for start in starts)]
    for default in defaults:
        if found := [name for name in names if _core.is_name(name, default)]:
            return found
    return []


def _may_cast_doubt(file: Any, name: str, options: Mapping[str, Any]) -> bool:
    """By its first rows. JSON may have a field that adds rules in any later one."""
    has_chosen = options.get("solution_field") or options.get("solutions")
    try:
        sample = next(file.iter_batches(_SAMPLE_ROWS, columns=[name], use_threads=False), None)
    except OSError:
        if not has_chosen:
            warn(f"the column {name!r} is damaged. It is not needed, and was left out.")
        return False
    if sample is None:
        return False
    rows = next(lists_of(sample))
    is_empty = sample.column(0).null_count == len(sample)
    return (
        is_empty
        or rows.may_hold_fields()
        or (not has_chosen and rows.holds_a_grid(flags_of(options)))
    )


def _needed_columns(file: Any, options: Mapping[str, Any]) -> list[str]:
    names: list[str] = file.schema_arrow.names
    puzzles = _columns_for(names, options.get("puzzle_field"), _core.PUZZLE_NAMES)
    solutions = _columns_for(names, options.get("solution_field"), _core.SOLUTION_NAMES)
    if not puzzles and (options.get("puzzle_field") or not solutions):
        return names  # The messages then say where the grids are.
    needed = {*puzzles, *solutions}
    conditions = [each.split("=")[0] for each in conditions_of(options.get("where"))]
    parts = [each.partition("=")[2] for each in conditions_of(options.get("field"))]
    for path in (options.get("id_field"), *conditions, *parts):
        needed.update(_columns_for(names, path, []))
    ids = _core.ID_NAMES if options.get("solutions") else []
    for default in (*_core.PART_NAMES, *_core.SOLUTION_NAMES, *ids):
        needed.update(_columns_for(names, None, [default]))
    # The rest are read only if they could put a record in doubt.
    for leaf in file.schema:
        steps = leaf.path.lower().split(".")
        # The keys of a map are not in the schema. Signs are lists of lists or of objects.
        may_be_signs = leaf.max_repetition_level > 0 and len(steps) > 3
        if may_be_signs or "key_value" in steps or any(step in _core.RULE_NAMES for step in steps):
            needed.update(_columns_for(names, leaf.path, []))
    return [name for name in names if name in needed or _may_cast_doubt(file, name, options)]


def batches_of_parquet(path: str, options: Mapping[str, Any]) -> Iterator[Any]:
    from pyarrow import parquet

    # Without a buffer size, pyarrow reads all of a row group's column at once.
    with parquet.ParquetFile(
        path, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True
    ) as file:
        columns = _needed_columns(file, options)
        for group in range(file.num_row_groups):
            yield from file.iter_batches(_BATCH_ROWS, [group], columns, use_threads=False)
