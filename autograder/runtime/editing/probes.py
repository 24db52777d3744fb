"""A probe is one call that a check makes, with what is known of its right result.

Running it here takes microseconds, so the checks themselves see only the edits that get past the probes.
"""

import pickle
import traceback
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from autograder.runtime.closeness import listed, margin, numbers, same_column
from autograder.runtime.editing.source import FILE
from autograder.runtime.editing.steps import Steps, TooManySteps
from autograder.runtime.tables import is_table
from autograder.runtime.wire import plain

Path = tuple[Any, ...]  # the keys and indices that lead to a part of a result
MISSING: Any = object()
TOLERANCE = 1e-4  # where the check states none that is larger


class Expected(Struct, frozen=True):
    path: Path
    want: Any
    tol: float


class Evidence(Struct, frozen=True, kw_only=True):
    """What one run of a check showed about one of its calls."""

    request: bytes
    expected: tuple[Expected, ...] = ()
    should_raise: bool = False
    keeps_arguments: bool = False
    blamed: bool = False  # the check failed, and this was its last call
    is_repeatable: bool = False  # all right answers would give one result


class Run(NamedTuple):
    value: Any = MISSING
    error: BaseException | None = None
    lines: tuple[int, ...] = ()  # of the edited file, that led to the error, outermost first
    changed: bool = False
    steps: int = 0


class Grade(NamedTuple):
    state: Literal["right", "wrong", "unknown"]
    credit: float  # from 0 to 1, and more for a result that is nearer


class Part:
    """One array, number or other value of a right result."""

    def __init__(self, path: Path, want: Any, tol: float) -> None:
        self.path, self.want, self.array = path, listed(want), numbers(want)
        self.table, self.tol = want if is_table(want) else None, tol
        self.is_exact = self.array is None or bool((self.array == self.array.round()).all())
        self.margin = 0.0 if self.array is None else margin(self.array, tol)

    def found_in(self, result: Any) -> Any:
        try:
            for key in self.path:
                result = result[key]
        except Exception:
            return MISSING
        return result

    def credit(self, result: Any) -> float:
        got = self.found_in(result)
        if got is MISSING or (got is None and self.want is not None):
            return 0.03
        if self.table is not None and _same_cells(got, self.table, self.tol):
            return 1
        if self.array is None:
            return 1 if listed(got) == self.want else 0.2
        array = numbers(got)
        if array is None or array.shape != self.array.shape:
            return 0.2 if self.is_exact and isinstance(got, list) else 0.1
        errors = np.abs(array - self.array)
        right = (errors <= self.margin) | (array == self.array)
        if right.all():
            return 1
        if self.is_exact or not np.isfinite(total := errors.sum()):
            return 0.2
        return float(0.2 + 0.4 * right.mean() + 0.2 / (1 + 5 * total / np.abs(self.array).sum()))

    def has_form(self, result: Any) -> bool:
        got = self.found_in(result)
        if self.array is None:
            return type(listed(got)) is type(self.want)
        array = None if got is MISSING else numbers(got)
        return array is not None and array.ndim == self.array.ndim

    def wrong_entries(self, result: Any) -> NDArray[np.bool_] | None:
        """In the shape of what the result has here. An entry that is only nearly right counts as wrong."""
        array = numbers(self.found_in(result))
        if array is None or self.array is None:
            return None
        if array.shape != self.array.shape:
            return np.ones(array.shape, bool)
        wrong: NDArray[np.bool_] = ~(np.abs(array - self.array) <= self.margin / 20) & (
            self.credit(result) < 1
        )
        return wrong


def _same_cells(got: Any, want: Any, tol: float) -> bool:
    """As a check compares two tables, in which a gap equals a gap. The labels are left to the check."""
    if not is_table(got) or got.shape != want.shape:
        return False
    if want.ndim == 1:
        return same_column(got, want, tol)
    return all(same_column(got.iloc[:, n], want.iloc[:, n], tol) for n in range(want.shape[1]))


def _parts(path: Path, want: Any, tol: float) -> Iterator[Part]:
    is_nested = isinstance(want, list | tuple) and any(
        isinstance(each, list | dict | np.ndarray) for each in want
    )
    if isinstance(want, dict) and want:
        for key, item in want.items():
            yield from _parts((*path, key), item, tol)
    elif is_nested and len(want) <= 12:
        for index, item in enumerate(want):
            yield from _parts((*path, index), item, tol)
    else:
        yield Part(path, want, tol)


class Probe:
    def __init__(self, check: str, request: bytes, steps: Steps) -> None:
        self.check, self.request, self._steps = check, request, steps
        self.parts: dict[Path, Part] = {}
        self.should_raise = self.keeps_arguments = False
        self._passed_with: Any = MISSING
        self.revision = 0  # of what is known
        self.accepted: set[bytes | None] = set()
        self.rejected: set[bytes] = set()

    def learn(self, evidence: Evidence, passed: bool, limit: int) -> None:
        """The code that the evidence is about must be the code that is in place."""
        self.revision += 1
        self.should_raise |= evidence.should_raise
        self.keeps_arguments |= evidence.keeps_arguments
        for each in evidence.expected:
            self.parts |= {part.path: part for part in _parts(each.path, each.want, each.tol)}
        if not evidence.blamed and (self.accepted or not passed):
            return
        run = self.run(limit)
        digest, state = _digest(run), self.grade(run).state
        if passed:
            self.accepted.add(digest)
            self._passed_with = run.value if evidence.is_repeatable else MISSING
            if state == "wrong":  # so the check asks for less than was thought
                self.parts = {}
        elif digest and state != "wrong":
            self.rejected.add(digest)
        # A check that compares in a way of its own has now shown that it cares, and what it takes.
        if self.rejected and not self.parts and self._passed_with is not MISSING:
            self.parts = {part.path: part for part in _parts((), self._passed_with, TOLERANCE)}

    def run(self, limit: int) -> Run:
        steps = self._steps
        steps.allow(limit)
        try:
            function, args, kwargs = pickle.loads(self.request)
            before = _state((args, kwargs)) if self.keeps_arguments else None
            value = function(*args, **kwargs)
            return Run(
                value, None, (), self.keeps_arguments and _state((args, kwargs)) != before, steps.taken
            )
        except (Exception, SystemExit, TooManySteps) as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = tuple(line for frame, line in frames if frame.f_code.co_filename == FILE)
            return Run(MISSING, error.with_traceback(None), lines, False, steps.taken)

    def grade(self, run: Run) -> Grade:
        if isinstance(run.error, TooManySteps):
            return Grade("wrong", 0)
        if self.should_raise:
            return Grade("right", 1) if run.error else Grade("wrong", 0.2)
        if run.error:  # getting further is a small gain
            return Grade("wrong", min(sum(run.lines), 500) / 25_000)
        try:
            credits = [part.credit(run.value) for part in self.parts.values()]
        except Exception:  # from a value that cannot even be compared
            return Grade("wrong", 0.03)
        credit = (sum(credits) / len(credits) if credits else 1) - 0.3 * run.changed
        if credit < 1:
            return Grade("wrong", credit)
        if self.parts and not self.rejected:
            return Grade("right", 1)
        digest = _digest(run)
        if digest in self.rejected:
            return Grade("wrong", 0.8 if self.parts else 0.2)
        if digest and digest in self.accepted:
            return Grade("right", 1)
        return Grade("unknown", 0.9 if self.parts or self.accepted else 0.3)


def _state(value: Any) -> bytes | None:
    """What the judge would get of a value, or None if an object in it would stay behind."""
    objects: list[Any] = []

    def keep(each: Any) -> int:
        if not callable(each):
            objects.append(each)
        return 0

    try:
        data = msgspec.msgpack.encode(plain(value, keep))
    except Exception:
        return b"?"
    return None if objects else data


def _digest(run: Run) -> bytes | None:
    if run.error:
        return type(run.error).__name__.encode()
    if (
        isinstance(run.value, set | range | Iterator)
        or type(run.value).__name__ == "builtin_function_or_method"
    ):
        return type(run.value).__name__.encode()
    data = None if callable(run.value) else _state(run.value)
    return data and type(run.value).__name__.encode() + hash(data).to_bytes(8, signed=True)
