"""Where in the student's code something went wrong."""

import ast
import traceback
from collections.abc import Iterable, Iterator
from types import FrameType

from autograder.runtime.loader import Loader
from autograder.runtime.program import Raised
from autograder.runtime.rules import as_forbidden
from autograder.runtime.statements import Statement, statements
from autograder.runtime.wire import plain

MAX_TEXT = 1_000
MAX_TRAIL = 20
Frames = Iterable[tuple[FrameType, int]]  # outermost first, each with its line


class TimeUp(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class TooMuchOutput(BaseException):
    """The code printed past its limit."""


def describe(error: BaseException, loader: Loader) -> Raised:
    """An exception as plain values."""
    if isinstance(error, TimeUp | TooMuchOutput | MemoryError):
        kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
        return stopped_at(traceback.walk_tb(error.__traceback__), loader, kind)
    error = as_forbidden(loader.cause_of(error), loader.program.forbids)
    text = _text(error)
    cause = loader.errors.get(error.name or "") if isinstance(error, NameError) else None
    if cause and cause is not error:
        text += f" (a top-level statement that sets it raised {type(cause).__name__}: {_text(cause)})"
    types = tuple(kind.__name__ for kind in type(error).__mro__)
    if isinstance(error, SyntaxError) and error.filename in loader.chunks:
        file, line = str(error.filename), error.lineno or 1
        return Raised(types, _text(error.msg), file, line, direct=True, trail=((file, line),))
    trail, function, direct = [], "", False
    for frame, line in traceback.walk_tb(error.__traceback__):
        direct = loader.is_theirs(frame)
        if direct and (chunk := loader.chunk_of(frame.f_code.co_filename)):
            trail.append((chunk.file, line or 0))
            function = frame.f_code.co_name
    file, line = trail[-1] if trail else ("", 0)
    return Raised(types, text, file, line, _text(function), direct, tuple(trail[-MAX_TRAIL:]))


def _text(value: object) -> str:
    try:
        return str(plain(str(value)[:MAX_TEXT], id))
    except Exception:
        return ""


def stopped_at(frames: Frames, loader: Loader, kind: str = "TimeUp") -> Raised:
    """The header of the loop to blame for passing a limit, chosen so that the moment makes no difference.

    That is the first `while` in a loop that is under way, else the outermost `for`, else the function.
    """
    whiles, fors, functions = [], [], []
    for frame, line in frames:
        chunk = loader.chunk_of(frame.f_code.co_filename) if loader.is_theirs(frame) else None
        if not chunk:
            continue
        functions.append((chunk.file, frame.f_code.co_firstlineno))
        for loop in _loops(chunk.text, chunk.file):
            if frame.f_code.co_firstlineno <= loop.lineno <= (line or 0) <= (loop.end_lineno or 0):
                fors.append((chunk.file, loop.lineno))
                whiles += [
                    (chunk.file, node.lineno) for node in ast.walk(loop) if isinstance(node, ast.While)
                ]
    file, line = next(iter(whiles + fors + functions), ("", 0))
    return Raised((kind,), "", file, line, trail=((file, line),))


def _loops(text: str, file: str) -> Iterator[ast.While | ast.For]:
    """Outer loops come before those inside them."""
    for statement in statements(text, file):
        if isinstance(statement, Statement):
            yield from (node for node in ast.walk(statement.node) if isinstance(node, ast.While | ast.For))
