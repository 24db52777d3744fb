"""The options and habits that the instructor's commands share."""

import getpass
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from autograder.core.course import Course, find_course
from autograder.core.paths import COURSE_FILE
from autograder.core.text import printable

Out = Annotated[Path, Option(metavar="DIR", help="The results folder.")]
Student = Annotated[str, Argument(help="An id, an e-mail address or a name.")]
By = Annotated[
    str, Option(metavar="NAME", envvar="COURSE_MARKER", help="Who decides, for the log. Default: your login.")
]


def say(text: str) -> None:
    print(printable(text))


def marker(by: str) -> str:
    return by.strip() or getpass.getuser()


def course_for(out: Path) -> Course:
    """The usual course, unless `out` is in a copy below the working folder, such as the demo makes."""
    beside = out.resolve().parent
    is_copy = beside.is_relative_to(Path.cwd().resolve()) and (beside / COURSE_FILE).is_file()
    return find_course(beside if is_copy else None)
