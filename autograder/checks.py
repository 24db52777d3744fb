"""What checks and graders import. docs/authoring.md has examples."""

import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from autograder.checking.differences import Mismatch, indented, show, side_by_side, where
from autograder.checking.running import Expectation, running
from autograder.core.language import tr
from autograder.runtime.closeness import close, listed, numbers, same_column, same_labels
from autograder.runtime.program import Raised
from autograder.runtime.tables import is_table
from autograder.runtime.tensors import Tensor

__tracebackhide__ = True
Kind = Literal["none", "type", "shape", "value", "raised", "not-raised", "changed", "claim", "stopped"]
# A StopIteration would end a check's loop without a word, and a group cannot be made without its members.
_CATCHABLE = {
    name for name, each in vars(builtins).items() if isinstance(each, type) and issubclass(each, Exception)
} - {"StopIteration", "StopAsyncIteration", "ExceptionGroup"}


class Failure(AssertionError):
    """The student's code did not pass. Only `kind` is sure to say nothing about the inputs."""

    def __init__(
        self,
        kind: Kind,
        detail: str | Callable[[], str],
        got: Any = None,
        want: Any = None,
        raised: Raised | None = None,
    ):
        # Not `super()`, since a second base such as UnicodeDecodeError wants arguments.
        Exception.__init__(self)
        self.kind, self._detail, self.got, self.want, self.raised = kind, detail, got, want, raised
        self.mismatch: Mismatch | None = None
        self.calls_before: int | None = None  # how many the check had made, if it went on afterwards

    @cached_property
    def detail(self) -> str:
        """Printing arrays is slow, and a hidden check's are never shown, so that may wait until here."""
        return self._detail() if callable(self._detail) else self._detail

    def __str__(self) -> str:
        return self.detail


def raised_failure(raised: Raised) -> Failure:
    """It is also of the built-in type that was raised, for `pytest.raises`, `hasattr` and `list` to catch."""
    text = tr("It raised {error}: {text}", error="".join(raised.types[:1]), text=raised.text.strip())
    built_in = next((name for name in raised.types if name in _CATCHABLE), "AssertionError")
    return _failure_that_is(built_in)("raised", text.rstrip(": "), raised=raised)


@cache
def _failure_that_is(built_in: str) -> type[Failure]:
    return type("Failure", (Failure, getattr(builtins, built_in)), {})


def _wrong_form(got: Any, want: Any, name: str, wanted: str) -> Failure:
    if got is None:
        return Failure("none", _named(name, tr("Got None, expected {wanted}.", wanted=wanted)), got, want)
    return Failure(
        "type", _named(name, tr("Got {got}, expected {wanted}.", got=show(got), wanted=wanted)), got, want
    )


def _named(name: str, text: str) -> str:
    return f"{name}: {text}" if name else text


def as_array(got: Any, shape: tuple[int, ...] | None = None, name: str = "") -> NDArray[np.float64]:
    """A result as an array of floats, of exactly this shape if one is given."""
    if (array := numbers(got)) is None:
        raise _wrong_form(got, None, name, tr("a number") if shape == () else tr("an array of numbers"))
    if shape is not None and array.shape != shape:
        text = tr("Got shape {got}, expected shape {want}.", got=array.shape, want=shape)
        raise Failure("shape", _named(name, text), array, shape)
    return array


def as_parts(got: Any, *names: str) -> list[Any]:
    """A result that should be a tuple with one item for each name."""
    if not isinstance(got, list | tuple) or len(got) != len(names):
        raise _wrong_form(got, None, "", f"({', '.join(names)})")
    return list(got)


def as_object(got: Any) -> Any:
    """A result that should have stayed in the worker, such as a model, and whose methods can be called."""
    if not hasattr(got, "_key"):
        raise _wrong_form(got, None, "", tr("the object that the docstring describes"))
    return got


def assert_type(got: Any, kind: type | str, name: str = "") -> None:
    """The result is of exactly this type, which may be given by name: `tuple`, `"DataFrame"`, `"Tensor"`."""
    wanted = kind if isinstance(kind, str) else kind.__name__
    if (got._kind if hasattr(got, "_key") else got.__class__.__name__) != wanted:
        raise _wrong_form(got, None, name, tr("a value of type {type}", type=wanted))


def tensor(values: Any, requires_grad: bool = False, dtype: str = "") -> Tensor:
    """An argument that arrives as a PyTorch tensor. Floats become float32, unless `dtype` says otherwise."""
    array = np.asarray(values)
    dtype = dtype or ("float32" if array.dtype.kind == "f" else array.dtype.name)
    return Tensor.from_parts(array, dtype, requires_grad, None)


def _note(expectation: Expectation) -> None:
    if check := running.get():
        check.expectations.append(expectation)


def assert_close(got: Any, want: Any, name: str = "", *, tol: float = 1e-4, rows: str = "") -> None:
    """Same shape, never by broadcasting, and the same values. `rows` says what the first axis counts."""
    if isinstance(want, Mapping):
        _assert_keys_close(got, want, name, tol, rows)
        return
    if is_table(want):
        _assert_table(got, want, name, tol)
        return
    expected = np.asarray(want, float)
    _note(Expectation(got, expected, tol))
    try:
        array = as_array(got, expected.shape, name)
    except Failure as failure:
        failure.want = expected
        if failure.kind == "shape":
            failure.mismatch = Mismatch(failure.got, expected, tol)
        raise
    if close(array, expected, tol).all():
        return
    mismatch = Mismatch(array, expected, tol)

    def story() -> str:
        # These are shown as they came, so that ids do not turn into floats.
        return _story(name, side_by_side(np.asarray(got), np.asarray(want)), where(mismatch, rows))

    wrong_values = Failure("value", story, array, expected)
    wrong_values.mismatch = mismatch
    raise wrong_values


def _story(name: str, *paragraphs: str) -> str:
    title = f"{name}:" if name else ""
    return "\n".join(filter(None, (title, *paragraphs))) or tr("The result has wrong values.")


def _assert_keys_close(got: Any, want: Mapping[Any, Any], name: str, tol: float, rows: str) -> None:
    for key in want:
        title = f"{name}[{key!r}]" if name else str(key)
        with part(title):
            if not isinstance(got, dict) or key not in got or got.keys() - want.keys():
                wanted = tr("a dict with the keys {keys}", keys=", ".join(map(str, want)))
                raise _wrong_form(got, want, name, wanted)
            assert_close(got[key], want[key], title, tol=tol, rows=rows)


def _assert_table(got: Any, want: Any, name: str, tol: float) -> None:
    """The same labels in the same order, and the same values. Each column of a DataFrame is a part."""
    _note(Expectation(got, want, tol))
    if not is_table(got) or got.ndim != want.ndim:
        raise _wrong_form(got, want, name, tr("a value of type {type}", type=type(want).__name__))

    def wrong(title: str) -> Failure:
        return Failure("value", lambda: _story(title, side_by_side(got, want, tol)), got, want)

    if want.ndim == 2 and not same_labels(got.columns, want.columns):
        raise wrong(_named(name, tr("the column labels")))
    if not same_labels(got.index, want.index):
        raise wrong(_named(name, tr("the row labels")))
    if want.ndim == 1:
        if not same_column(got, want, tol):
            raise wrong(name)
        return
    for (_, theirs), (label, ours) in zip(got.items(), want.items(), strict=True):
        with part(str(label)):
            if not same_column(theirs, ours, tol):
                raise wrong(_named(name, str(label)))


def assert_parts(got: Any, want: Sequence[Any], *names: str, tol: float = 1e-4, rows: str = "") -> None:
    """A tuple, of which each item earns its share. So does each key of an item that is a dict."""
    for name, item, expected in zip(names, as_parts(got, *names), want, strict=True):
        with nullcontext() if isinstance(expected, Mapping) else part(name):
            assert_close(item, expected, name, tol=tol, rows=rows)


@contextmanager
def part(name: str) -> Iterator[None]:
    """A failure in this block costs only this part's share of the check, which goes on."""
    check = running.get()
    if not check or check.in_part:
        yield
        return
    check.in_part = True
    try:
        yield
        check.parts.setdefault(name, True)
    except Failure as failure:
        if failure.kind == "stopped":
            raise
        check.parts[name] = False
        failure.calls_before = len(check.student.calls)
        check.part_failures.append(failure.with_traceback(None))
    finally:
        check.in_part = False


def assert_equal(got: Any, want: Any, name: str = "") -> None:
    """For tokens, counts and other exact values. A list, a tuple and an array with equal items are equal."""
    if is_table(want):
        _assert_table(got, want, name, 0)
        return
    want = listed(want)
    _note(Expectation(got, want, 0))
    got = listed(got)
    if got is None and want is not None:
        raise _wrong_form(got, want, name, show(want))
    if got != want:
        raise Failure("value", _story(name, side_by_side(got, want)), got, want)


def assert_raises(
    kinds: type[Exception] | tuple[type[Exception], ...], function: Callable[..., Any], *args: Any
) -> None:
    names = [kinds.__name__] if isinstance(kinds, type) else [kind.__name__ for kind in kinds]
    try:
        got = function(*args)
    except Failure as failure:
        if failure.raised and failure.kind == "raised" and set(names) & set(failure.raised.types):
            return
        if failure.kind == "raised":
            failure.detail += "\n" + tr("It should have raised {errors}.", errors=" / ".join(names))
        raise
    text = tr("It should have raised {errors}, but returned:", errors=" / ".join(names))
    raise Failure("not-raised", text + indented(show(got)), got)


def assert_unchanged(student: Any) -> None:
    """No call so far in this check has changed its arguments. Check a value first: this alone earns nothing."""
    if any(call.changed for call in student.calls):
        raise Failure("changed", tr("The call changed its arguments."))


def expect(condition: object, text: str, /, **values: object) -> None:
    """Any other claim. `text` tells the student what is wrong, and may have {fields}."""
    if not condition:
        raise Failure("claim", tr(text, **values), text)


def suspect(mistake: str, condition: object) -> None:
    """A signature on the outputs: should this check fail while `condition` holds, that is the mistake."""
    check = running.get()
    if check and condition:
        check.suspicions.append(mistake)
