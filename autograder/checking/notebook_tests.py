"""Run a test that was written as a notebook's cell in the judge, as `course import` sets it up."""

import builtins
import functools
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from autograder.checking.differences import indented, show
from autograder.checking.objects import COMPARISONS
from autograder.checking.proxy import Call, Handle, Student
from autograder.checking.runner import Stopped
from autograder.checks import Failure
from autograder.core.language import tr
from autograder.errors import GraderFault
from autograder.runtime import names
from autograder.runtime.values import mapped

__tracebackhide__ = True


def notebook_test(test: Callable[..., None]) -> Callable[..., None]:
    """In this test, `student.NAME` is any global name of the answer's, which it may read, set or delete.

    A tuple is only a tuple, an exception can be caught by its type, and a call can change its arguments.
    """

    @functools.wraps(test)
    def check(student: Student, **fixtures: Any) -> None:
        if "reference" in fixtures:
            fixtures["reference"] = _ReferenceGlobals(fixtures["reference"])
        unseen = io.StringIO()  # what a test prints would land in the middle of the command's own output
        cell = _Cell(student, unseen)
        try:
            with redirect_stdout(unseen):
                test(_Globals(cell), **fixtures)
        except (GraderFault, Failure):
            raise
        except Exception as error:
            raise cell.failure_for(error, test.__code__.co_filename) from None
        finally:
            cell.finish()

    return check


class _OpenHandle(Handle):
    """A test cell may use all of an object, though how far it is from a plain value is not its to say."""

    _student: "_Cell"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name not in ("__name__", "__doc__", "__dict__"):
            raise AttributeError(name)
        return self._apply(getattr, self, name)

    @property
    def __doc__(self) -> Any:  # type: ignore[override]
        return self._apply(getattr, self, "__doc__")

    def __repr__(self) -> str:
        return str(self._student._quietly(repr, self)) if self._student.is_running else super().__repr__()

    def _may_meet(self, other: Any, operation: str) -> bool:
        return operation not in (*COMPARISONS, "sub") or isinstance(other, Handle)


class _Cell(Student):
    def __init__(self, student: Student, stdout: io.StringIO) -> None:
        super().__init__(student._runner, student._functions)
        self.calls, self.is_running = student.calls, True
        self._stdout = stdout
        self._stopped: Stopped | None = None
        self._last: list[Any] = []  # the latest value that the test got, from a call, an attribute or a name
        self._by_name: dict[str, Handle] = {}
        self._originals: dict[str, int | None] = {}  # of the names that the test has set or deleted
        self._error_types: dict[str, type[Exception]] = {}

    def _handle(self, key: int | str, kind: str) -> Handle:
        return _OpenHandle(self, key, kind)

    def _ask(self, function: Any, call: Call) -> Any:
        self._last = []
        try:
            value = super()._ask(function, call)
        except Stopped as stopped:
            self._stopped = stopped
            raise
        except Failure as failure:
            raise self._as_raised(failure) from None
        if call.printed and sys.stdout is not self._stdout:  # the test is capturing it
            sys.stdout.write(call.printed)
        for key in call.changed:
            _refill(
                call.args[key] if isinstance(key, int) else call.kwargs[key],
                self._quietly(names.last_argument, key),
            )
        self._last = [value]
        return mapped(value, lambda item: item)

    def _quietly(self, function: Callable[..., Any], *args: Any) -> Any:
        """This call is not the test's own, so it is not among those that the student is shown."""
        before, last = len(self.calls), self._last
        value = self.run(function, *args)
        del self.calls[before:]
        if function is not names.read:
            self._last = last
        return value

    def _as_raised(self, failure: Failure) -> Exception:
        """The student's exception, as a built-in one or one of an empty class of the same name."""
        assert failure.raised
        types = failure.raised.types
        known = [getattr(builtins, name, None) for name in types if "Group" not in name]
        built_in = next(
            (each for each in known if isinstance(each, type) and issubclass(each, Exception)), Exception
        )
        bases = [
            self._error_type(name)
            for name in dict.fromkeys(types[:10])
            if name.isidentifier() and not hasattr(builtins, name)
        ]
        kind: Any = type(bases[0].__name__, (*bases, built_in), {}) if bases else built_in
        error: Exception = kind.__new__(kind)
        error.args = (failure.raised.text,)
        vars(error)["failure"] = failure
        return error

    def _error_type(self, name: str) -> type[Exception]:
        return self._error_types.setdefault(name, type(name, (Exception,), {}))

    def read(self, name: str) -> Any:
        if name in self._by_name and name not in self._originals:
            return self._by_name[name]
        if self._quietly(names.is_exception, name):
            return self._error_type(name)
        if name in self._functions and name not in self._originals and self._quietly(names.is_callable, name):
            return self._by_name.setdefault(name, self._handle(name, name))
        return self._quietly(names.read, name)

    def change(self, how: Callable[..., None], name: str, *value: Any) -> None:
        if name not in self._originals:
            self._originals[name] = number = self._quietly(names.set_aside, name)
            if name in self._by_name and number is not None:  # the test may have kept it, to put it back
                vars(self._by_name[name])["_key"] = number
        self._quietly(how, name, *value)

    def failure_for(self, error: Exception, file: str) -> Failure:
        """The student's own exception, or else the line of the test that does not hold."""
        if isinstance(failure := getattr(error, "failure", None), Failure):
            return failure
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        line = (frames[-1].line or "").replace("student.", "")
        said = str(error).strip()[:500] if isinstance(error, AssertionError) else repr(error)[:200]
        detail = tr("This line of the test failed:") + indented(line) + (f"\n{said}" if said else "")
        if self._last:
            self.is_running = False
            detail += "\n" + tr("Got") + ":" + indented(show(self._last[0]))
        return Failure("claim", detail, line)

    def finish(self) -> None:
        """A test that catches every exception must not hide that the code was stopped."""
        self.is_running = False
        if self._stopped:
            raise self._stopped
        for name, number in self._originals.items():
            if number is None:
                self._quietly(names.delete, name)
            else:
                self._quietly(names.write, name, self._handle(number, name))


def _refill(argument: Any, changed: Any) -> None:
    if isinstance(argument, list) and isinstance(changed, list):
        argument[:] = changed
    elif isinstance(argument, dict | set) and type(changed) in (dict, set):
        argument.clear()
        argument.update(changed)
    elif isinstance(argument, np.ndarray):
        argument[...] = changed


class _Globals:
    _cell: _Cell

    def __init__(self, cell: _Cell) -> None:
        vars(self)["_cell"] = cell

    def __getattr__(self, name: str) -> Any:
        return self._cell.read(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._cell.change(names.write, name, value)

    def __delattr__(self, name: str) -> None:
        self._cell.change(names.delete, name)


class _ReferenceGlobals:
    """`reference.NAME` is the value itself where the answer is a variable."""

    def __init__(self, reference: Any) -> None:
        self._reference = reference

    def __getattr__(self, name: str) -> Any:
        return self._reference.run(lambda value: value, getattr(self._reference, name))
