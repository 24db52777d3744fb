"""`course export`: what each LMS takes."""

from pathlib import Path

from autograder.cli.options import OUT, course_for, say
from autograder.cli.parsing import Commands, argument, option
from autograder.core.course import find_course

commands = Commands("What an LMS takes", first_word="export")
UNITS = option(
    "--unit",
    "ID",
    "A unit; repeat to add up more. Needed if it could be another.",
    dest="units",
    action="append",
)
ASSIGNMENT = option("--assignment", "TITLE", "Its title in the LMS. Default: the unit's.", default="")
SHEET = option("--sheet", "FILE", "The LMS's gradebook as downloaded. Default: the roster.", type=Path)


@commands.add(OUT, UNITS, ASSIGNMENT, SHEET)
def canvas(out: Path, units: list[str] | None, assignment: str, sheet: Path | None) -> None:
    """A sheet for Grades > Import, and a zip for Re-Upload Submissions."""
    _export("canvas", out, units, sheet, assignment)


@commands.add(
    OUT, argument("worksheet", "The grading worksheet. Default: the roster.", type=Path, nargs="?"), UNITS
)
def moodle(out: Path, worksheet: Path | None, units: list[str] | None) -> None:
    """The grading worksheet filled in, and a zip of feedback files."""
    _export("moodle", out, units, worksheet)


@commands.add(OUT, UNITS, ASSIGNMENT, SHEET)
def blackboard(out: Path, units: list[str] | None, assignment: str, sheet: Path | None) -> None:
    """A sheet for the Grade Center's Work Offline > Upload."""
    _export("blackboard", out, units, sheet, assignment)


@commands.add(OUT, UNITS, ASSIGNMENT, SHEET)
def brightspace(out: Path, units: list[str] | None, assignment: str, sheet: Path | None) -> None:
    """A sheet for Grades > Import."""
    _export("brightspace", out, units, sheet, assignment)


@commands.add(
    OUT,
    option("--unit", "ID", "A unit; repeat for more. Default: all.", dest="units", action="append"),
    option(
        "--visibility",
        "WHEN",
        "When students see their results: %(choices)s.",
        default="visible",
        choices=("visible", "after_due_date", "after_published", "hidden"),
    ),
)
def gradescope(out: Path, units: list[str] | None, visibility: str) -> None:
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
