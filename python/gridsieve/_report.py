"""The verdicts of many records."""

import functools
import json
import math
from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._results import VALID, Verdict, describe

if TYPE_CHECKING:
    import pyarrow

_NUMBERS = ("line", "record", "rows", "columns", "givens", "difficulty", "rounds")
_TEXTS = ("message", "id", "key", "solution_key", "answer")

# Where each text starts, with the end of the last, and their UTF-8. None if no record has one.
_Texts = tuple[NDArray[Any], bytes] | None


def import_pyarrow(purpose: str) -> ModuleType:
    try:
        import pyarrow
    except ImportError as error:
        raise ImportError(f"{purpose} needs pyarrow. Run: pip install pyarrow") from error
    module: ModuleType = pyarrow
    return module


def _compact(numbers: NDArray[Any]) -> NDArray[Any]:
    return numbers.astype(np.min_scalar_type(-1 - int(numbers.max(initial=0))))


class Report(Sequence[Verdict]):
    """A verdict for each record, in order.

    Attributes:
        valid: An array of booleans, one for each record.
        summary: The counts, as `gridsieve check --report summary` gives them.
    """

    valid: NDArray[np.bool_]
    summary: dict[str, Any]
    # What an older release has pickled lacks these.
    _has_answers = False
    _credits: NDArray[np.float64] | None = None

    def __init__(self, ledger: _core.Ledger, summary: dict[str, Any], file: str | None) -> None:
        self._ledger = ledger
        self._columns: dict[str, Any] = {}  # the ledger's, once they are asked for
        self._are_ids_json = ledger.are_ids_json()
        self._file = file
        *self._keys, self._has_answers = ledger.facts_wanted()
        self._credits = ledger.credits()
        self.valid = ledger.valid()
        self.summary = summary
        self._length = len(self.valid)

    @functools.cached_property
    def _codes(self) -> NDArray[np.uint32]:
        return self._ledger.codes()

    def _numbers(self, name: str) -> NDArray[Any]:
        known: NDArray[Any] | None = self._columns.get(name)
        return self._ledger.numbers(name) if known is None else known

    def _texts(self, name: str) -> _Texts:
        if name not in self._columns:
            self._columns[name] = self._ledger.texts(name)
        texts: _Texts = self._columns[name]
        return texts

    def _text(self, name: str, place: int) -> str | None:
        if (texts := self._texts(name)) is None:
            return None
        starts, text = texts
        return text[starts[place] : starts[place + 1]].decode() or None

    def _verdict(self, place: int, code: int) -> Verdict:
        if not code and not self._has_answers and self._credits is None:
            return VALID
        credit = math.nan if self._credits is None else float(self._credits[place])
        return Verdict(
            code,
            self._text("message", place) if code else None,
            self._text("answer", place) if self._has_answers else None,
            None if math.isnan(credit) else credit,
        )

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Verdict: ...
    @overload
    def __getitem__(self, index: slice) -> list[Verdict]: ...
    def __getitem__(self, index: int | slice) -> Verdict | list[Verdict]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        place = range(len(self))[index]
        return self._verdict(place, int(self._codes[place]))

    def __iter__(self) -> Iterator[Verdict]:
        return map(self._verdict, range(len(self)), self._codes.data)

    def __bool__(self) -> bool:
        if len(self) == 0:
            return False
        # Like a list it would be true, however many of its records are invalid.
        raise ValueError("a Report is neither true nor false. Use report.valid.all() or len().")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return len(self) == len(other) and all(map(Verdict.__eq__, self, other))

    def __repr__(self) -> str:
        statuses = ("valid", "invalid", "undecided", "malformed", "skipped")
        counts = [f"{self.summary[each]:,} {each}" for each in statuses if self.summary[each]]
        return f"<Report {', '.join(counts) or 'of no records'}>"

    def __getstate__(self) -> dict[str, Any]:
        columns: dict[str, Any] = {name: _compact(self._numbers(name)) for name in _NUMBERS}
        for name in _TEXTS:
            texts = self._texts(name) if name != "answer" or self._has_answers else None
            columns[name] = texts and (_compact(texts[0]), texts[1])
        return {**vars(self), "_ledger": None, "_codes": self._codes, "_columns": columns}

    def to_arrow(self) -> "pyarrow.Table":
        """The columns of `gridsieve check --report jsonl`, with nulls where a key does not apply.

        Facts have columns only if they were asked for. This needs pyarrow.
        """
        pa = import_pyarrow("to_arrow")

        def numbers(name: str) -> Any:
            values = self._numbers(name).astype(np.int64, copy=False)
            return pa.array(values, mask=values < 0)

        def texts(name: str) -> Any:
            if (found := self._texts(name)) is None:
                return pa.nulls(len(self), pa.string())
            starts = found[0].astype(np.int64, copy=False)
            present = np.packbits(np.diff(starts) > 0, bitorder="little")
            buffers = [pa.py_buffer(each) for each in (present, starts, found[1])]
            whole = pa.Array.from_buffers(pa.large_string(), len(self), buffers)
            return whole.cast(pa.string()) if len(found[1]) < 2**31 else whole

        def ids() -> Any:
            spelt = texts("id")
            if not self._are_ids_json:
                return spelt
            try:
                return pa.array([each and json.loads(each) for each in spelt.to_pylist()])
            except (pa.ArrowException, OverflowError):
                return spelt

        codes, places = np.unique(self._codes, return_inverse=True)
        described = [describe(code) for code in codes.tolist()]
        parts = (("verdict", "string"), ("reason", "string"), ("row", "int64"), ("column", "int64"))
        columns = {
            "file": pa.repeat(pa.scalar(self._file, pa.string()), len(self)),
            "line": numbers("line"),
            "record": numbers("record"),
            **{
                name: pa.array([each[part] for each in described], kind).take(places)
                for part, (name, kind) in enumerate(parts)
            },
            "message": texts("message"),
            "id": ids(),
            **{name: numbers(name) for name in ("rows", "columns", "givens")},
        }
        if "difficulties" in self.summary:
            rungs = numbers("difficulty")
            for part, name in enumerate(("difficulty", "level")):
                columns[name] = pa.array([grade[part] for grade in _core.GRADES]).take(rungs)
            if "direct" in self.summary["difficulties"]:
                columns["rounds"] = numbers("rounds")
        for name, is_wanted in zip(("key", "solution_key"), self._keys, strict=True):
            if is_wanted:
                columns[name] = texts(name)
        if self._has_answers:
            columns["answer"] = texts("answer")
        if self._credits is not None:
            columns["credit"] = pa.array(self._credits, mask=np.isnan(self._credits))
        return pa.table(columns)
