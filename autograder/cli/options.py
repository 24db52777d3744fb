"""The options and habits that the instructor's commands share."""

import getpass
import os
from pathlib import Path

from autograder.cli.parsing import argument, option
from autograder.core.course import Course, find_course
from autograder.core.paths import COURSE_FILE
from autograder.core.text import printable

OUT = option("--out", "DIR", "The results folder.", type=Path, required=True)
STUDENT = argument("student", "An id, an e-mail address or a name.")
BY = option("--by", "NAME", "Who decides, for the log. Default: $COURSE_MARKER, or your login.", default="")


def say(text: str) -> None:
    print(printable(text))


def marker(by: str) -> str:
    return by.strip() or os.environ.get("COURSE_MARKER", "").strip() or getpass.getuser()


def course_for(out: Path) -> Course:
    """The usual course, unless `out` is in a copy below the working folder, such as the demo makes."""
    beside = out.resolve().parent
    is_copy = beside.is_relative_to(Path.cwd().resolve()) and (beside / COURSE_FILE).is_file()
    return find_course(beside if is_copy else None)
