"""What the calls return, but for a Report."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Cells = NDArray[np.signedinteger[Any]]

describe = functools.cache(_core.describe)


class Verdict:
    """What was found of one record. It is true if valid, and str() gives the verdict line."""

    __slots__ = ("_answer", "_code", "_credit", "_message")

    def __init__(
        self, code: int, message: str | None, answer: str | None = None, credit: float | None = None
    ) -> None:
        self._code = code
        self._message = message
        self._answer = answer
        self._credit = credit

    @property
    def valid(self) -> bool:
        """Whether it keeps every rule."""
        return self._code == 0

    @property
    def status(self) -> str:
        """One of "valid", "invalid", "undecided" and "malformed"."""
        return describe(self._code)[0]

    @property
    def reason(self) -> str | None:
        """Why it is invalid, such as "run". None for any other status."""
        return describe(self._code)[1]

    @property
    def row(self) -> int | None:
        """The row of the fault, from 0, if it has one."""
        return describe(self._code)[2]

    @property
    def column(self) -> int | None:
        """The column of the fault, from 0, if it has one."""
        return describe(self._code)[3]

    @property
    def message(self) -> str | None:
        """The fault in words. None if it is valid."""
        return self._message

    @property
    def answer(self) -> str | None:
        """The grid that `score` judged, if `facts` asked for it and there was one."""
        return self._answer

    @property
    def credit(self) -> float | None:
        """How much of the solution the answer has, if `facts` asked for it.

        None for a wrong answer to a puzzle with no solution or several.
        """
        return self._credit

    def __bool__(self) -> bool:
        return self._code == 0

    def __float__(self) -> float:
        return 1.0 if self else 0.0

    def __str__(self) -> str:
        return describe(self._code)[4]

    def __repr__(self) -> str:
        return f"<Verdict {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return (self._code, self._message) == (other._code, other._message)

    def __hash__(self) -> int:
        return hash((self._code, self._message))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (self._code, self._message, self._answer, self._credit)


VALID = Verdict(0, None)


@dataclass(frozen=True, eq=False)
class Record:
    """One record of a file, not judged."""

    puzzle: Cells | str | None
    """The puzzle or the finished grid: text if it has signs, and None if it is malformed."""
    solution: Cells | str | None
    """None if it has none. One that is no grid of the puzzle's size stays text."""
    id: Any
    """Its label, its key, or the value of id_field. None if it has none."""
    line: int
    """Its first line, from 1. In an array or a table, its place."""
    allow_repeats: bool
    """Whether its lines may be equal, as an Unruly ID can say for itself."""
    message: str | None
    """Why it is malformed, or None."""


@dataclass(frozen=True, repr=False)
class Audit:
    """What an audit found. A notebook shows the page, and str() gives the text."""

    fit: bool
    """Whether every record is valid, and none is a repeat or a leak."""
    summary: dict[str, Any]
    """The counts, as `gridsieve audit --report summary` gives them."""
    text: str
    html: str

    def __bool__(self) -> bool:
        return self.fit

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


@dataclass(frozen=True, repr=False)
class Picture:
    """A grid with its fault marked. A notebook shows the SVG, and str() gives the text."""

    text: str
    svg: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg
