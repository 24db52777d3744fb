"""Printing to a terminal, where other people's text stays text."""

import re
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console

T = TypeVar("T")
# With markup off, `[bold]` in a student's name or output is printed as it stands.
console = Console(markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey, or could not encode."""
    controls = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    return re.sub(controls, lambda match: ascii(match[0])[1:-1], text)


def track(items: Iterable[T], total: int) -> Iterable[T]:
    """A progress bar on a terminal, and nothing elsewhere."""
    from rich.progress import track

    return track(items, "", total, console=console, transient=True, disable=not console.is_terminal)
