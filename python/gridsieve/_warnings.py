"""The engine's warnings, as Python's."""

import sys
import warnings
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from types import FrameType
from typing import Any


class InputWarning(UserWarning):
    """The verdicts may not be about what you meant, or an option would read the input."""


# Set where the caller is in another process, as on a cluster.
forward_to: ContextVar[Callable[[str], None] | None] = ContextVar("forward_to", default=None)


def warn(message: str) -> None:
    if forward := forward_to.get():
        return forward(message)
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, InputWarning, stacklevel=level)


def object_to(message: str, options: Mapping[str, Any]) -> None:
    if options.get("strict"):
        raise ValueError(message)
    warn(message)
