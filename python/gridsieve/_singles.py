"""The calls that take one grid. Each raises ValueError if that grid is malformed."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._options import flags_of
from ._results import VALID, Cells, Picture, Verdict
from ._warnings import warn

_MOST_JUDGES = 64
_judges: dict[object, _core.Judge] = {}


def _judge(call: str, options: dict[str, Any]) -> _core.Judge:
    """Checking options takes longer than checking a grid, so that is done once for each set."""
    # 1 equals True, and only one of them may be a right value.
    key: object = (call, *options.items(), *map(type, options.values()))
    try:
        return _judges[key]
    except KeyError:
        pass
    except TypeError:
        key = (call, *flags_of(options))
    if (judge := _judges.get(key)) is None:
        if len(_judges) >= _MOST_JUDGES:
            _judges.clear()
        judge = _judges[key] = _core.Judge(call, flags_of(options), warn)
    return judge


# Without options, even looking for one would be a noticeable part of a call.
_PLAIN_CHECK = _judge("check", {})
_PLAIN_SCORE = _judge("score", {})


def check(grid: object, solution: object = None, **options: Any) -> Verdict:
    """Judges a finished grid, a puzzle, or a puzzle with its solution.

    A puzzle must have just one solution, unless `require` asks for less.
    Raises ValueError if the grid is malformed.
    """
    fault = (_judge("check", options) if options else _PLAIN_CHECK).check(grid, solution)
    return VALID if fault is None else Verdict(*fault)


def score(puzzle: object, answer: object, **options: Any) -> Verdict:
    """Judges the last grid in what a model or a person wrote. Any right solution is valid.

    It never raises for an answer: one that holds several replies gets the verdict `malformed`.
    It raises ValueError if the puzzle is malformed, or if its givens break a rule. `within` may be
    "answer", "fence" or "boxed". With `after`, only what follows that text counts. The answer may
    also be a message, a conversation or an API's response.
    With `facts=["answer", "credit"]`, the verdict has those.
    """
    fault = (_judge("score", options) if options else _PLAIN_SCORE).check(puzzle, answer)
    return VALID if fault is None else Verdict(*fault)


def repair(puzzle: object, solution: object = None, **options: Any) -> Cells | str:
    """The puzzle with the fewest further givens, or a few other clues, that leave it one solution.

    That is `solution`, or else the one that `solve` finds. The result is an array for Binario, and
    otherwise text. Raises ValueError if the puzzle has no solution, the one that is given is
    wrong, or it cannot be mended.
    """
    return _judge("check", options).repair(puzzle, solution)


def solve(puzzle: object, **options: Any) -> NDArray[np.int8] | None:
    """A solution as 0 and 1, where 1 is black in Nurikabe. None if there is none.

    Raises UndecidedError if the search reaches `max_steps`.
    """
    return _judge("read", options).solve(puzzle)


def count_solutions(puzzle: object, limit: int | None = None, **options: Any) -> int:
    """How many solutions the puzzle has, counted up to the limit.

    Raises UndecidedError if the search for a next one reaches `max_steps`.
    """
    return _judge("count", {**options, "limit": limit}).count(puzzle)


def difficulty(puzzle: object, **options: Any) -> str:
    """The hardest technique that a puzzle needs, from "pairs" or "direct" to "search".

    Raises ValueError for a finished grid, and unless the puzzle has just one solution.
    """
    return _judge("read", options).difficulty(puzzle)


def steps(puzzle: object, **options: Any) -> list[dict[str, Any]]:
    """How a person would solve a puzzle, as `gridsieve solve --steps` gives it.

    Raises ValueError unless the puzzle has just one solution.
    """
    found: list[dict[str, Any]] = json.loads(_judge("read", options).steps(puzzle))["steps"]
    return found


def key(grid: object, **options: Any) -> str:
    """32 hex digits, equal for grids that are equal up to symmetry, in every release."""
    return _judge("read", options).key(grid)


def draw(grid: object, solution: object = None, **options: Any) -> Picture:
    """Judges as `check` does, and draws the grid with its fault marked."""
    text, svg = _judge("check", options).draw(grid, solution)
    return Picture(text.rstrip("\n"), svg)
