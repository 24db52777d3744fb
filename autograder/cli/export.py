"""`course export`: what each LMS takes."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from autograder.cli.options import Out, course_for, say
from autograder.core.course import find_course

app = typer.Typer()
export = typer.Typer(help="Write what an LMS takes.", no_args_is_help=True)
app.add_typer(export, name="export")

Units = Annotated[
    list[str] | None,
    Option("--unit", metavar="ID", help="A unit; repeat to add up more. Needed if it could be another."),
]
Assignment = Annotated[str, Option(metavar="TITLE", help="Its title in the LMS. Default: the unit's.")]
Sheet = Annotated[
    Path | None, Option(metavar="FILE", help="The LMS's gradebook as downloaded. Default: the roster.")
]


@export.command()
def canvas(out: Out, units: Units = None, assignment: Assignment = "", sheet: Sheet = None) -> None:
    """A sheet for Grades > Import, and a zip for Re-Upload Submissions."""
    _export("canvas", out, units, sheet, assignment)


@export.command()
def moodle(
    out: Out,
    worksheet: Annotated[Path | None, Argument(help="The grading worksheet. Default: the roster.")] = None,
    units: Units = None,
) -> None:
    """The grading worksheet filled in, and a zip of feedback files."""
    _export("moodle", out, units, worksheet)


@export.command()
def blackboard(out: Out, units: Units = None, assignment: Assignment = "", sheet: Sheet = None) -> None:
    """A sheet for the Grade Center's Work Offline > Upload."""
    _export("blackboard", out, units, sheet, assignment)


@export.command()
def brightspace(out: Out, units: Units = None, assignment: Assignment = "", sheet: Sheet = None) -> None:
    """A sheet for Grades > Import."""
    _export("brightspace", out, units, sheet, assignment)


@export.command()
def gradescope(
    out: Out,
    units: Annotated[
        list[str] | None, Option("--unit", metavar="ID", help="A unit; repeat for more. Default: all.")
    ] = None,
    visibility: Annotated[
        Literal["visible", "after_due_date", "after_published", "hidden"],
        Option(help="When students see their results."),
    ] = "visible",
) -> None:
    """An autograder zip that marks with the same judge."""
    from autograder.lms.gradescope import build

    course = find_course()
    path = build(course, out, course.select_units(units), visibility)
    say(f"Wrote {path}. It holds the solutions: give it to Gradescope and no one else.")


def _export(lms: str, out: Path, units: list[str] | None, sheet: Path | None, assignment: str = "") -> None:
    from autograder.gradebook.book import open_gradebook
    from autograder.lms.exports import EXPORTERS
    from autograder.lms.uploads import Request

    with open_gradebook(course_for(out), out) as book:
        done = EXPORTERS[lms].write(book, Request(units or (), sheet, assignment))
    for note in done.notes:
        say(note)
    say(f"Grades for {' + '.join(unit.id for unit in done.units)}: {done.graded}.")
    for path in done.files:
        say(f"Wrote {path}")
