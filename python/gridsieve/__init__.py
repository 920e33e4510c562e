"""Checks, scores, solves and generates grid puzzles whose answer is one bit a cell.

A grid is a string in any text format, a list of rows, or an array, with None, NaN or -1 for a
blank. Options are the flags of the gridsieve command, with underscores:

    gridsieve.check("2../.../...", kind="nurikabe")
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from ._batches import check_batch, check_file, check_table, generate, read, score_batch
from ._core import ANY_CLUE, BLACK, BLANK, WALL, WHITE, UndecidedError, __version__
from ._core import KIND_NAMES as _KIND_NAMES
from ._report import Report
from ._results import Audit, Picture, Record, Verdict
from ._sets import audit, dedupe, split
from ._singles import check, count_solutions, difficulty, draw, key, repair, score, solve, steps
from ._warnings import InputWarning

__doc__ = f"{__doc__}\nThe kinds are {_KIND_NAMES}.\n"

__all__ = [
    "ANY_CLUE",
    "BLACK",
    "BLANK",
    "WALL",
    "WHITE",
    "Audit",
    "InputWarning",
    "Picture",
    "Record",
    "Report",
    "UndecidedError",
    "Verdict",
    "__version__",
    "audit",
    "check",
    "check_batch",
    "check_file",
    "check_table",
    "count_solutions",
    "dedupe",
    "difficulty",
    "draw",
    "generate",
    "key",
    "read",
    "repair",
    "score",
    "score_batch",
    "solve",
    "split",
    "steps",
]

# Pickles and tracebacks then name no private module.
for _public in (Audit, InputWarning, Picture, Record, Report, Verdict):
    _public.__module__ = __name__

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Dask is imported only when gridsieve.dask is used."""
        if name == "dask":
            return _import_module(".dask", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
