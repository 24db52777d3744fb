"""Put values, and how they differ, into words."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from autograder.core.language import tr
from autograder.runtime.closeness import close, margin, same_column, same_labels
from autograder.runtime.tables import is_table

MAX_LINES = 8  # of one array


class Mismatch(Struct, frozen=True):
    """Two arrays that should have been close."""

    got: NDArray[np.float64]
    want: NDArray[np.float64]
    tol: float

    def matches(self, repaired: NDArray[np.float64]) -> bool:
        return repaired.shape == self.want.shape and bool(close(repaired, self.want, self.tol).all())


def show(value: Any) -> str:
    """A value in a few lines at most."""
    if isinstance(value, np.ndarray):
        if 0 < value.size <= 400:
            text = np.array2string(value, 76, 4, suppress_small=True, threshold=40, edgeitems=2)
            if text.count("\n") < MAX_LINES:
                return text
        return tr("an array of shape {shape}", shape=value.shape)
    if is_table(value) and value.size:
        limits = {"max_cols": 6, "max_colwidth": 20} if value.ndim == 2 else {}
        lines = value.to_string(max_rows=6, **limits).split("\n")
        return "\n".join(line[:120] for line in lines[: MAX_LINES + 2])
    if isinstance(value, Mapping) and any(isinstance(item, np.ndarray) for item in value.values()):
        shapes = (f"{key}: {getattr(item, 'shape', '...')}" for key, item in value.items())
        return ("{" + ", ".join(shapes))[:300] + "}"
    if isinstance(value, np.random.Generator):
        return "np.random.default_rng(...)"
    text = value.__name__ if hasattr(type(value), "__code__") else " ".join(repr(value).split())
    return text if len(text) <= 300 else text[:300] + " ..."


def indented(text: str) -> str:
    """The text on new lines, under a title."""
    return "\n    " + text.replace("\n", "\n    ")


def side_by_side(got: Any, want: Any, tol: float = 1e-4) -> str:
    got_text, want_text = show(got), show(want)
    paragraphs = []
    if got_text != want_text:  # or they are too large to print, or equal to four decimals
        paragraphs += [tr("Got") + ":" + indented(got_text), tr("Expected") + ":" + indented(want_text)]
    if is_table(got) and is_table(want) and got.ndim == want.ndim:
        paragraphs.append(_table_difference(got, want, tol))
    return "\n".join(filter(None, paragraphs))


def _table_difference(got: Any, want: Any, tol: float) -> str:
    """A printed table hides most of its rows, and shows a date, a number and their texts alike."""
    if got.shape != want.shape:
        return tr("Got shape {got}, expected shape {want}.", got=got.shape, want=want.shape)
    for axis in ("columns", "index") if want.ndim == 2 else ("index",):
        theirs, ours = getattr(got, axis), getattr(want, axis)
        if not same_labels(theirs, ours):
            row = bisect(range(len(ours)), False, key=partial(_labels_differ, theirs, ours))
            return _first_difference(f".{axis}[{row}]", theirs.tolist()[row], ours.tolist()[row])
    for number in range(want.shape[1] if want.ndim == 2 else 1):
        theirs, ours = (table.iloc[:, number] if want.ndim == 2 else table for table in (got, want))
        if not same_column(theirs, ours, tol):
            row = bisect(range(len(ours)), False, key=partial(_values_differ, theirs, ours, tol))
            labels = [ours.index.tolist()[row], ours.name][: want.ndim]
            return _first_difference(show(labels), theirs.tolist()[row], ours.tolist()[row])
    return ""


def _labels_differ(got: Any, want: Any, last: int) -> bool:
    return not same_labels(got[: last + 1], want[: last + 1])


def _values_differ(got: Any, want: Any, tol: float, last: int) -> bool:
    """Whether they differ up to that row, by the margin of the whole column."""
    rows = slice(last + 1)
    if want.dtype.kind == "f":
        tol *= margin(want.to_numpy(float), 1) / margin(want.iloc[rows].to_numpy(float), 1)
    return not same_column(got.iloc[rows], want.iloc[rows], tol)


def _first_difference(place: str, got: Any, want: Any) -> str:
    return tr(
        "The first difference is at {index}: {got}, expected {want}.",
        index=place,
        got=show(got),
        want=show(want),
    )


def where(mismatch: Mismatch, rows: str) -> str:
    """Which entries differ, for two arrays of one shape. `rows` says what the first axis counts."""
    got, want = mismatch.got, mismatch.want
    if not np.isfinite(got[np.isfinite(want)]).all():
        return tr("The result holds NaN or infinity. Look for an overflow, a division by zero or log(0).")
    if got.ndim == 0:
        return ""
    wrong = ~close(got, want, mismatch.tol)
    first = tuple(int(i) for i in np.argwhere(wrong)[0])
    sentences = [
        _wrong_block(wrong),
        tr(
            "The first difference is at {index}: {got}, expected {want}.",
            index=list(first),
            got=f"{got[first]:.6g}",
            want=f"{want[first]:.6g}",
        ),
    ]
    if rows:
        sentences.append(tr("That is {rows} {number}, counting from 1.", rows=tr(rows), number=first[0] + 1))
    return " ".join(filter(None, sentences))


def _wrong_block(wrong: NDArray[np.bool_]) -> str:
    """Name the slice that holds the wrong entries, if they fill one and it is not the whole array."""
    places = np.argwhere(wrong)
    block = tuple(slice(low, high + 1) for low, high in zip(places.min(0), places.max(0), strict=True))
    if len(places) == 1 or wrong.all() or not wrong[block].all():
        return ""
    axes = zip(block, wrong.shape, strict=True)
    index = ", ".join(
        ":" if cut.stop - cut.start == size else f"{cut.start}:{cut.stop}" for cut, size in axes
    )
    return tr("Only [{index}] is wrong.", index=index)


def common_pattern(shown: Mismatch | None, every: Sequence[Mismatch | None]) -> str:
    """What is plainly wrong with `shown`. Small arrays fit patterns by chance, so it must hold for `every` one."""
    mismatches = [each for each in every if each]
    if not shown or len(mismatches) < len(every):
        return ""
    if all(each.matches(each.got.T) for each in mismatches):
        return tr("It is the transpose of the right answer.")
    if np.count_nonzero(shown.want) <= 2 or any(each.got.shape != each.want.shape for each in mismatches):
        return ""
    with np.errstate(all="ignore"):
        if all(each.matches(each.got / _factor(each)) for each in mismatches):
            return tr("Every value is {factor} times what it should be.", factor=f"{_factor(shown):.4g}")
        if all(each.matches(each.got - _offset(each)) for each in mismatches):
            return tr("Every value is off by {offset}.", offset=f"{_offset(shown):+.4g}")
    return ""


def _factor(mismatch: Mismatch) -> np.float64:
    return np.float64((mismatch.got * mismatch.want).sum() / (mismatch.want**2).sum())


def _offset(mismatch: Mismatch) -> np.float64:
    return np.float64((mismatch.got - mismatch.want).mean())
