"""Errors that end a command with exit status 2. A student's mistake is never one of them."""

import difflib
from collections.abc import Iterable


class CourseError(Exception):
    """Something the user can put right. The text is one line that names the cause."""


class GraderFault(CourseError):
    """A grader or the engine is broken, so there is no mark to give."""


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is not one of `known`, and offer the nearest."""
    choices = list(known)
    close = difflib.get_close_matches(name.lower(), choices, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(choices)}."
    return f"There is no {kind} called {name!r}. {advice}"
