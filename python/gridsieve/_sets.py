"""The calls that take a set as a whole. A source is a batch, a table or a path."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._inputs import lists_of_table
from ._options import flags_of
from ._results import Audit
from ._table_files import lists_of_file
from ._warnings import warn

_OF_SETS = ("by", "up_to", "seed", "against_puzzle_field", "against_solution_field")


def _opened(
    source: object, name: str, options: Mapping[str, Any]
) -> tuple[bytes, Iterator[_core.RecordList] | None]:
    if not isinstance(source, (str, os.PathLike)):
        return name.encode(), lists_of_table(source, options.get("id_field"))
    reading = {key: value for key, value in options.items() if key not in _OF_SETS}
    return os.fsencode(source), lists_of_file(os.fsdecode(source), reading)


def _pass_over(call: str, source: object, against: object, options: dict[str, Any]) -> _core.Pass:
    name, records = _opened(source, "source", options)
    run = _core.Pass(call, flags_of(options), name, records, None, warn)
    if against is not None:
        fields = {key: options.get(f"against_{key}") for key in ("puzzle_field", "solution_field")}
        own = {**options, **fields} if any(fields.values()) else options
        run.set_references(*_opened(against, "against", own))
    return run


def audit(source: object, against: object = None, **options: Any) -> Audit:
    """Checks, proves, grades and compares, and says whether the set is fit to use.

    A record that is also in `against`, which is a source too, is a leak.
    """
    fit, summary, text, html = _pass_over("audit", source, against, options).audit()
    return Audit(fit, json.loads(summary), text.rstrip("\n"), html)


def dedupe(source: object, against: object = None, **options: Any) -> NDArray[np.bool_]:
    """True for each record to keep: the first of its equals, unless it is also in `against`.

    It is false for a record that is malformed, or that `where` skips.
    """
    return _pass_over("dedupe", source, against, options).dedupe() > 0


def split(source: object, shares: Iterable[float], **options: Any) -> NDArray[np.int32]:
    """The part of each record, from 0, as `gridsieve split` deals them to these shares.

    It is -1 for a record that is malformed, or that `where` skips.
    """
    weights = [float(share) for share in shares]
    if len(weights) < 2 or not all(0 < weight < math.inf for weight in weights):
        raise ValueError(f"the shares are {weights}. Give two or more above 0, such as [0.9, 0.1].")
    if options.get("shard") is not None:
        raise TypeError("the result has a part for every record. Leave out shard.")
    return _pass_over("split", source, None, options).split(weights) - np.int32(1)
