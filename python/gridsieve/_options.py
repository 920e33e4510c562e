"""Spells options as a command line would have them. The compiled part checks them."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

Flags = list[tuple[str, bool | bytes]]

# What stands between the parts of a value that is given as a tuple or a list.
_JOINTS = {"size": "x", "hidden": ",", "shard": "/", "difficulty": "..", "facts": ",", "words": ","}


def _spelt(value: object) -> str:
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return value.hex()
    return "null" if value is None else str(value)


def conditions_of(where: Any) -> list[str]:
    """Each as PATH=VALUE. It serves `field` too, as NAME=PATH."""
    if isinstance(where, Mapping):
        return [f"{path}={_spelt(value)}" for path, value in where.items()]
    return [where] if isinstance(where, str) else list(where or ())


def _spellings(name: str, value: Any) -> Iterator[bool | bytes]:
    if isinstance(value, (bool, np.bool_)):
        yield bool(value)
    elif name in ("where", "field"):
        yield from (condition.encode() for condition in conditions_of(value))
    elif name in ("by", "pass_at", "without") and isinstance(value, (tuple, list, set, range)):
        for each in value:
            yield from _spellings(name, each)
    elif isinstance(value, (os.PathLike, bytes)):
        yield os.fsencode(value)
    elif name in _JOINTS and isinstance(value, (tuple, list, set, frozenset)):
        if value or name != "facts":
            yield from _spellings(name, _JOINTS[name].join(map(str, value)))
    else:
        text = str(value).replace("_", "-") if name == "facts" else str(value)
        yield text.encode(errors="surrogateescape")


def flags_of(options: Mapping[str, Any]) -> Flags:
    """An option that is None is left out."""
    return [
        (name, spelling)
        for name, value in options.items()
        if value is not None
        for spelling in _spellings(name, value)
    ]
