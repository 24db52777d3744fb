"""Enforce an exercise's `forbids` as the code runs."""

import builtins
import importlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any

IsTheirs = Callable[[FrameType], bool]


class Forbidden(ImportError):
    """The code used something that its exercise rules out."""


@contextmanager
def forbidding(names: Sequence[str], is_theirs: IsTheirs, forgiving: bool = False) -> Iterator[None]:
    """A name is a package, such as `scipy`, or a function, such as `numpy.median`."""
    with ExitStack() as stack:
        for name in names:
            stack.enter_context(_guarded(name, is_theirs) if "." in name else hidden(name))
        if forgiving:
            stack.enter_context(_imports_put_off(names, is_theirs))
        yield


def as_forbidden(error: BaseException, names: Sequence[str]) -> BaseException:
    """A package that is ruled out looks missing to Python. The student is told the real reason."""
    if isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] in names:
        return Forbidden(error.name).with_traceback(error.__traceback__)
    return error


@contextmanager
def hidden(package: str) -> Iterator[None]:
    modules: dict[str, Any] = sys.modules
    real = {}
    if modules.get(package):
        real = {name: modules.pop(name) for name in list(modules) if name.partition(".")[0] == package}
    modules[package] = None  # which makes importlib refuse the name
    try:
        yield
    finally:
        modules.pop(package, None)
        modules.update(real)


class _Absent:
    """What an import gives that could not be done. Only using it raises the error."""

    def __init__(self, error: ImportError) -> None:
        self._error = error

    def __getattr__(self, name: str) -> "_Absent":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise self._error


@contextmanager
def _imports_put_off(names: Sequence[str], is_theirs: IsTheirs) -> Iterator[None]:
    """For a package that is ruled out, and for one that top-level code imports and this machine lacks."""
    real = builtins.__import__

    def put_off(*args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except ModuleNotFoundError as error:
            caller = sys._getframe(1)
            excused = caller.f_code.co_name == "<module>" or as_forbidden(error, names) is not error
            if is_theirs(caller) and excused:
                return _Absent(error)
            raise

    builtins.__import__ = put_off
    try:
        yield
    finally:
        builtins.__import__ = real


@contextmanager
def _guarded(dotted: str, is_theirs: IsTheirs) -> Iterator[None]:
    """The function refuses the student's calls, though not its own library's."""
    path, _, name = dotted.rpartition(".")
    owner = importlib.import_module(path)
    real = getattr(owner, name)

    def guard(*args: Any, **kwargs: Any) -> Any:
        if is_theirs(sys._getframe(1)):
            raise Forbidden(dotted)
        return real(*args, **kwargs)

    setattr(owner, name, guard)
    try:
        yield
    finally:
        setattr(owner, name, real)
