"""Checks and dedupes Dask data frames, a partition at a time, with `check_table`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

try:
    import dask
    import dask.dataframe as dd
    import pandas as pd
    from dask.dataframe.dispatch import make_meta
    from dask.delayed import delayed
except ImportError as error:
    raise ImportError('gridsieve.dask needs Dask. Run: pip install "dask[dataframe]"') from error

from ._batches import check_partition
from ._options import conditions_of
from ._warnings import InputWarning, forward_to, warn

__all__ = ["check", "dedupe"]

_KEY_FACTS = {"puzzle": "key", "solution": "solution_key"}
_REFERENCE = -1  # as the number of a partition, it comes before all of the frame's


def _warn_client(message: str) -> None:
    """On a worker, a plain warning would reach only its log."""
    try:
        import distributed

        distributed.get_worker()
    except (ImportError, ValueError):
        return warn(message)
    distributed.warn(message, InputWarning)


def _frame_of(parts: list[Any], meta: pd.DataFrame, divisions: Any = None) -> dd.DataFrame:
    # Dask would turn every column of objects, such as lists or bytes, into its printed form.
    with dask.config.set({"dataframe.convert-string": False}):
        frame: dd.DataFrame = dd.from_delayed(parts, meta, divisions, verify_meta=False)
    return frame


def _require_columns(frame: dd.DataFrame, options: dict[str, Any]) -> None:
    """A partition may lack a key within a column, but all have the same columns."""
    for condition in conditions_of(options.get("where")):
        path = condition.split("=")[0]
        if not any(f"{path}.".startswith(f"{name}.") for name in frame.columns):
            raise ValueError(f"no record has the field {path!r}. Check the path of where.")


def _warn_unless_any(
    last: pd.DataFrame, counts: list[int], options: dict[str, Any]
) -> pd.DataFrame:
    if not any(counts):
        message = "no record meets where, so all are skipped. Check its path and its value."
        if options.get("strict"):
            raise ValueError(message)
        _warn_client(message)
    return last


def _count_judged(checked: pd.DataFrame, verdict: str) -> int:
    return int(checked[verdict].count())


def _report_on(
    partition: pd.DataFrame, options: dict[str, Any], call: str = "partition"
) -> pd.DataFrame:
    """Its index is the place of each row that was not skipped."""
    messages: list[str] = []
    token = forward_to.set(messages.append)
    try:
        # Dask has a thread for each core already.
        report = check_partition(partition, {"threads": 1, **options}, call).to_arrow()
    finally:
        forward_to.reset(token)
    for message in messages:
        _warn_client(message)
    columns = report.drop_columns(["file", "line", "record", "id"])
    return columns.to_pandas(types_mapper=pd.ArrowDtype).set_axis(report["record"].to_numpy() - 1)


def _with_report(
    partition: pd.DataFrame, options: dict[str, Any], new_names: dict[str, str]
) -> pd.DataFrame:
    report = _report_on(partition, options).rename(columns=new_names).reindex(range(len(partition)))
    return partition.assign(**{str(name): column.array for name, column in report.items()})


def check(frame: dd.DataFrame, **options: Any) -> dd.DataFrame:
    """The frame with the columns of its report: `verdict`, `reason`, `message` and the others.

    A row that `where` skips has nulls in them. A column of the frame is never replaced: the
    report's then has `gridsieve_` before its name.
    """
    _require_columns(frame, options)
    empty = make_meta(frame)
    new_names = {}
    for name in _report_on(empty, options).columns.intersection(empty.columns):
        new_names[name] = f"gridsieve_{name}"
        while new_names[name] in empty.columns:
            new_names[name] = f"gridsieve_{new_names[name]}"
        warn(f"the frame has a column {name!r}, so the report's is named {new_names[name]!r}.")
    meta = _with_report(empty, options, new_names)
    checked: dd.DataFrame = frame.map_partitions(_with_report, options, new_names, meta=meta)
    if not options.get("where"):
        return checked
    # Only the last partition waits to hear whether any row was judged.
    parts = checked.to_delayed()
    counts = [delayed(_count_judged)(part, new_names.get("verdict", "verdict")) for part in parts]
    parts[-1] = delayed(_warn_unless_any)(parts[-1], counts, options)
    return _frame_of(parts, meta, checked.divisions if checked.known_divisions else None)


def _keyed(
    partition: pd.DataFrame, fact: str, options: dict[str, Any], is_reference: bool
) -> tuple[pd.DataFrame, "pd.Series[str]"]:
    """The rows that are not skipped, and the key of each."""
    report = _report_on(
        partition, {**options, "facts": [fact]}, "reference" if is_reference else "keys"
    )
    keyless = report[report[fact].isna()]
    for verdict, message in keyless[["verdict", "message"]].drop_duplicates("verdict").to_numpy():
        cause = message if verdict == "malformed" else "it has no one solution."
        if is_reference:
            raise ValueError(f"a row of against has no key, so its copies cannot be found: {cause}")
        if verdict == "malformed" and options.get("strict"):
            raise ValueError(f"a row has no key: {cause}")
        if verdict == "malformed":
            _warn_client(f"a row has no key, and is kept: {cause}")
    return partition.iloc[report.index], report[fact]


def _claims(keyed: tuple[pd.DataFrame, "pd.Series[str]"], number: int) -> pd.DataFrame:
    keys = keyed[1].dropna().drop_duplicates()
    return pd.DataFrame({"key": keys.array, "partition": np.full(len(keys), number, np.int64)})


def _first_claims(claims: pd.DataFrame) -> pd.DataFrame:
    first = claims.sort_values("partition").drop_duplicates("key")
    return first[first["partition"] != _REFERENCE]


def _kept(keyed: tuple[pd.DataFrame, "pd.Series[str]"], granted: pd.DataFrame) -> pd.DataFrame:
    rows, keys = keyed
    is_kept = keys.isna() | (keys.isin(granted["key"]) & ~keys.duplicated())
    return rows[is_kept.to_numpy(dtype=bool)]


def dedupe(
    frame: dd.DataFrame,
    against: dd.DataFrame | Sequence[dd.DataFrame] | None = None,
    *,
    by: str = "puzzle",
    against_puzzle_field: str | None = None,
    against_solution_field: str | None = None,
    **options: Any,
) -> dd.DataFrame:
    """The first of each set of equal rows, in order, without those that occur in `against`.

    `by` is "puzzle" or "solution". Only the keys are shuffled. A row without a key is kept:
    one that is malformed, or has no one solution to compare.
    """
    if by not in _KEY_FACTS:
        raise ValueError(f"by: {by!r} will not do. Give 'puzzle' or 'solution'.")
    fact = _KEY_FACTS[by]
    options["require"] = "consistent"  # Keys need no proof.
    _require_columns(frame, options)
    empty = make_meta(frame)
    no_claims = _claims(_keyed(empty, fact, options, False), 0)

    keyed = [delayed(_keyed)(part, fact, options, False) for part in frame.to_delayed()]
    claims = [delayed(_claims)(part, number) for number, part in enumerate(keyed)]
    fields = {"puzzle_field": against_puzzle_field, "solution_field": against_solution_field}
    for reference in [against] if isinstance(against, dd.DataFrame) else against or []:
        theirs = {**options, **(fields if any(fields.values()) else {})}
        claims += [
            delayed(_claims)(delayed(_keyed)(part, fact, theirs, True), _REFERENCE)
            for part in reference.to_delayed()
        ]

    granted = (
        dd.from_delayed(claims, meta=no_claims, verify_meta=False)
        .shuffle("key")
        .map_partitions(_first_claims, meta=no_claims)
        .set_index("partition", divisions=list(range(len(keyed) + 1)))
    )
    kept = [delayed(_kept)(*both) for both in zip(keyed, granted.to_delayed(), strict=True)]
    if options.get("where"):
        counts = [delayed(len)(part[1]) for part in keyed]
        kept[-1] = delayed(_warn_unless_any)(kept[-1], counts, options)
    return _frame_of(kept, empty)
