"""The `course` command. It parses, calls and prints; heavy imports wait inside the commands."""

import atexit
import gc
import importlib
import importlib.util
import io
import sys
from collections import Counter
from typing import Any

import typer
from typer.core import TyperGroup

from autograder.core.text import printable
from autograder.errors import CourseError

# A student's package holds only the first of these.
GROUPS = ("student", "instructor", "decisions", "review", "export", "publishing", "authoring", "demo")


class Commands(TyperGroup):
    """Refuses an option that takes one value and is given two, of which the first would be dropped."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        inner: Any = command
        words = list(rest)
        while isinstance(inner, TyperGroup) and words:
            inner = inner.get_command(ctx, words.pop(0))
        if inner is not None and not isinstance(inner, TyperGroup):
            _, _, order = inner.make_parser(inner.context_class(inner, ctx, name)).parse_args(words)
            given = Counter(order)
            for option, count in given.items():
                if count > 1 and not option.multiple and not option.is_flag:
                    raise CourseError(f"{option.opts[0]} is given {count} times, and takes one value.")
        return name, command, rest


def main() -> None:
    atexit.register(gc.freeze)  # or Python would take a tenth of a second to sweep what it is about to drop
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in a script that the terminal lacks
    app = typer.Typer(
        cls=Commands,
        help="Learn by filling in exercises, and mark whole classes of them.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for group in GROUPS:
        if importlib.util.find_spec(name := f"{__name__}.{group}"):
            app.add_typer(importlib.import_module(name).app)
    try:
        app(prog_name="course")
    except (CourseError, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
