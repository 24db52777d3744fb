"""The `course` command. It parses, calls and prints; heavy imports wait inside the commands."""

import atexit
import gc
import importlib
import importlib.util
import io
import os
import sys
from collections.abc import Iterator

from autograder.cli.parsing import Commands, dispatch
from autograder.core.text import printable
from autograder.errors import CourseError

ABOUT = "Learn by filling in exercises, and mark whole classes of them."
# A student's package holds only the first of these.
GROUPS = ("student", "instructor", "publishing", "decisions", "review", "export", "authoring", "demo")


def main() -> None:
    atexit.register(gc.freeze)  # or Python would take a tenth of a second to sweep what it is about to drop
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in a script that the terminal lacks
    try:
        sys.exit(dispatch("course", ABOUT, _groups(), sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would fail too
        sys.exit(1)
    except (CourseError, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)


def _groups() -> Iterator[Commands]:
    for group in GROUPS:
        if importlib.util.find_spec(name := f"{__name__}.{group}"):
            yield importlib.import_module(name).commands
