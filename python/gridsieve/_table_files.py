"""The files that pyarrow reads for the engine: Parquet and Arrow, alone or in a folder."""

import errno
import json
import os
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from . import _core
from ._inputs import lists_of
from ._parquet import UNNAMED_INDEX, batches_of_parquet
from ._report import import_pyarrow
from ._warnings import object_to

_FORMATS = {b"PAR1": "Parquet", b"ARROW1\0": "an Arrow file", b"\xff" * 4: "an Arrow stream"}
_SUFFIXES = (".parquet", ".arrow", ".arrows", ".feather")


def _format_of(path: str | Path) -> str | None:
    """Raises OSError as open does. A pipe is not looked into, since that would take its bytes."""
    if not stat.S_ISREG(os.stat(path).st_mode):
        return None
    with open(path, "rb") as file:
        start = file.read(8)
    return next((name for magic, name in _FORMATS.items() if start.startswith(magic)), None)


def _with_pandas_index(batches: Iterator[Any], id_field: str | None) -> Iterator[Any]:
    """pandas stores an index without a name as `__index_level_0__`, and a range as its ends."""
    before = 0
    for batch in batches:
        stored = (batch.schema.pandas_metadata or {}) if id_field else {}
        for index in [] if id_field in batch.schema.names else stored.get("index_columns", []):
            if isinstance(index, dict) and (index["name"] or "index") == id_field:
                ids = range(index["start"], index["stop"], index["step"])[before:][: len(batch)]
                batch = batch.append_column(id_field, import_pyarrow("reading it").array(ids))
            elif index == UNNAMED_INDEX and id_field == "index":
                batch = batch.append_column(id_field, batch[index])
        before += len(batch)
        yield batch


def _batches_of(path: str, format_name: str, options: Mapping[str, Any]) -> Iterator[Any]:
    return _with_pandas_index(_stored_batches(path, format_name, options), options.get("id_field"))


def _stored_batches(path: str, format_name: str, options: Mapping[str, Any]) -> Iterator[Any]:
    pyarrow = import_pyarrow(f"reading {format_name}")
    try:
        if format_name == "Parquet":
            yield from batches_of_parquet(path, options)
            return
        with pyarrow.OSFile(path) as file:
            if format_name == "an Arrow stream":
                batches = pyarrow.ipc.open_stream(file)
            else:
                reader = pyarrow.ipc.open_file(file)
                batches = map(reader.get_batch, range(reader.num_record_batches))
            for batch in batches:
                # The C interface does not say how long a buffer is.
                batch.validate()
                yield batch
    except (pyarrow.ArrowInvalid, OSError) as error:
        raise ValueError(
            f"{path}: it cannot be read as {format_name}. Is it cut off or damaged? {error}"
        ) from error


def _saved_files_in(folder: Path) -> list[Path] | None:
    """Those that Hugging Face's `save_to_disk` lists. Later work leaves caches beside them."""
    state = folder / "state.json"
    if not state.is_file():
        return None
    try:
        listed = json.loads(state.read_bytes())
        if "_data_files" not in listed:
            return None
        return [folder / Path(each["filename"]).name for each in listed["_data_files"]]
    except (ValueError, TypeError, KeyError) as error:
        raise ValueError(f"{state}: it does not list the files. Is it damaged? {error}") from error


def _files_in(folder: Path) -> Iterator[Path]:
    if (saved := _saved_files_in(folder)) is not None:
        yield from saved
        return
    has_caches = (folder / "dataset_info.json").is_file()
    for name in _core.names_to_read(os.listdir(os.fsencode(folder))):
        path = folder / os.fsdecode(name)
        leads_back = path.is_symlink() and folder.resolve().is_relative_to(path.resolve())
        if not leads_back and not (has_caches and path.match("cache-*.arrow")):
            yield from _files_in(path) if path.is_dir() else [path]


def _lists_of_tables(
    folder: Path, tables: Mapping[Path, str], options: Mapping[str, Any]
) -> Iterator[_core.RecordList]:
    pyarrow = import_pyarrow("reading a folder of tables")
    for path, format_name in tables.items():
        # A folder such as level=hard stands for a column.
        named = [part.split("=", 1) for part in path.relative_to(folder).parts[:-1] if "=" in part]
        for batch in _batches_of(str(path), format_name, options):
            for name, value in named:
                if unquote(name) not in batch.schema.names:
                    text = None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)
                    batch = batch.append_column(unquote(name), pyarrow.repeat(text, len(batch)))
            yield from lists_of(batch)


def _lists_of_folder(folder: Path, options: Mapping[str, Any]) -> Iterator[_core.RecordList] | None:
    tables: dict[Path, str] = {}
    others = []
    for path in _files_in(folder):
        # One that has lost its start must not be passed over.
        if format_name := _format_of(path) or (path.suffix in _SUFFIXES and "Parquet"):
            tables[path] = format_name
        elif not _core.is_description(os.fsencode(path.name)):
            others.append(path)
    if not tables and not others:
        raise IsADirectoryError(errno.EISDIR, "Is a directory with no file to read", str(folder))
    if not tables:
        return None
    if others:
        object_to(
            f"{folder}: only its Parquet and Arrow files are read. That leaves out {len(others):,},"
            f" such as {others[0].name!r}. Check each of those by itself.",
            options,
        )
    return _lists_of_tables(folder, tables, options)


def lists_of_file(path: str, options: Mapping[str, Any]) -> Iterator[_core.RecordList] | None:
    """None if the engine reads the file or the folder itself."""
    if path == "-":
        return None
    if os.path.isdir(path):
        return _lists_of_folder(Path(path), options)
    format_name = _format_of(path)
    # RecordList of masks may start with any bytes.
    if format_name is None or options.get("format") == "masks":
        return None
    return (rows for batch in _batches_of(path, format_name, options) for rows in lists_of(batch))
