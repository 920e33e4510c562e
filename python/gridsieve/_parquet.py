"""Streams the columns of a Parquet file that a check needs."""

from collections.abc import Iterator, Mapping
from typing import Any

from . import _core
from ._options import conditions_of, flags_of

_BATCH_ROWS = 8192
UNNAMED_INDEX = "__index_level_0__"


def _columns_for(names: list[str], path: str | None, defaults: list[str]) -> list[str]:
    """Those in which the engine would look for a field."""
    if path:
        starts = {".".join(path.split(".")[:end]) for end in range(1, path.count(".") + 2)}
        return [name for name in names if any(_core.is_name(name, start) for start in starts)]
    for default in defaults:
        if found := [name for name in names if _core.is_name(name, default)]:
            return found
    return []


def _may_cast_doubt(leaf: Any) -> bool:
    """Any row of text or of lists may hold a grid or signs. An image's `bytes` hold neither."""
    is_text = leaf.physical_type == "BYTE_ARRAY" and leaf.name != "bytes"
    return bool(is_text or leaf.max_repetition_level > 0 or leaf.name.lower() in _core.RULE_NAMES)


def _has_chosen_what_counts(options: Mapping[str, Any]) -> bool:
    """Then no other column can change a verdict."""
    has_solution = bool(options.get("solution_field") or options.get("solutions"))
    return has_solution and _core.has_chosen_rules(flags_of(options))


def _needed_columns(file: Any, options: Mapping[str, Any]) -> list[str]:
    names: list[str] = file.schema_arrow.names
    puzzles = _columns_for(names, options.get("puzzle_field"), _core.PUZZLE_NAMES)
    solutions = _columns_for(names, options.get("solution_field"), _core.SOLUTION_NAMES)
    if not puzzles and (options.get("puzzle_field") or not solutions):
        return names  # The messages then say where the grids are.
    needed = {*puzzles, *solutions}
    conditions = [each.split("=")[0] for each in conditions_of(options.get("where"))]
    parts = [each.partition("=")[2] for each in conditions_of(options.get("field"))]
    for path in (options.get("id_field"), UNNAMED_INDEX, *conditions, *parts):
        needed.update(_columns_for(names, path, []))
    ids = _core.ID_NAMES if options.get("solutions") else []
    for default in (*_core.PART_NAMES, *_core.SOLUTION_NAMES, *ids):
        needed.update(_columns_for(names, None, [default]))
    seeks_doubts = not _has_chosen_what_counts(options)
    return [
        leaf.path
        for leaf in file.schema
        if (seeks_doubts and _may_cast_doubt(leaf))
        or needed.intersection(_columns_for(names, leaf.path, []))
    ]


def batches_of_parquet(path: str, options: Mapping[str, Any]) -> Iterator[Any]:
    from pyarrow import parquet

    # Without a buffer size, pyarrow reads all of a row group's column at once.
    with parquet.ParquetFile(
        path, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True
    ) as file:
        columns = _needed_columns(file, options)
        for group in range(file.num_row_groups):
            yield from file.iter_batches(_BATCH_ROWS, [group], columns, use_threads=False)
