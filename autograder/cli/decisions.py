"""The instructor's decisions, each an entry in the results folder's log, and their history."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from autograder.cli.options import By, Out, Student, course_for, marker, say

if TYPE_CHECKING:
    from autograder.gradebook.book import Gradebook
    from autograder.gradebook.log import Decision

app = typer.Typer()
PANEL = "Decisions"
UnitId = Annotated[str, Argument(help="The unit's id.")]
Reason = Annotated[str, Option(help="Why, for the log.")]
Group = Annotated[bool, Option("--group", help="Decide the same for each member of the student's group.")]


@app.command(rich_help_panel=PANEL)
def override(
    student: Student,
    item: Annotated[str, Argument(help="An exercise, a written question or a whole unit.")],
    score: Annotated[str, Argument(help="Points, `excused` for a unit, or `none` to withdraw it.")],
    out: Out,
    reason: Annotated[str, Option(help="Shown to the student.")] = "",
    group: Group = False,
    by: By = "",
) -> None:
    """Set one student's score by hand."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: _shared(book, decisions.override(book, student, item, score, reason), group))


@app.command(rich_help_panel=PANEL)
def extend(
    student: Student,
    unit: UnitId,
    out: Out,
    until: Annotated[str, Option(metavar="DATE", help="The new due date, or `none` to withdraw it.")] = "",
    days: Annotated[str, Option(metavar="N", help="Days to add to the due date.")] = "",
    reason: Reason = "",
    group: Group = False,
    by: By = "",
) -> None:
    """Give one student an extension."""
    from autograder.gradebook import decisions

    decide(
        out, by, lambda book: _shared(book, decisions.extend(book, student, unit, until, days, reason), group)
    )


@app.command(rich_help_panel=PANEL)
def confirm(
    student: Student,
    out: Out,
    item: Annotated[str, Argument(help="An exercise, a question or a unit. Default: all.")] = "",
    reason: Reason = "",
    by: By = "",
) -> None:
    """Accept as it stands a grade that is held back."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.confirm(book, student, item, reason))


@app.command(rich_help_panel=PANEL)
def withdraw(
    student: Student,
    item: Annotated[str, Argument(help="An exercise, a question or a unit.")],
    out: Out,
    reason: Reason = "",
    by: By = "",
) -> None:
    """Withdraw a decision. It stays in the history."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.withdraw(book, student, item, reason))


@app.command(rich_help_panel=PANEL)
def attempt(
    student: Student,
    unit: UnitId,
    number: Annotated[int, Argument(help="As `course history` numbers them. The oldest is 1.")],
    out: Out,
    reason: Reason = "",
    group: Group = False,
    by: By = "",
) -> None:
    """Choose which of a student's attempts counts."""
    from autograder.gradebook.decisions import choose_attempt

    decide(out, by, lambda book: _shared(book, choose_attempt(book, student, unit, number, reason), group))


@app.command(rich_help_panel=PANEL)
def match(
    hand_in: Annotated[str, Argument(help="The id under which it is listed.")],
    student: Annotated[str, Argument(help="Whose it is, or `nobody`.")],
    out: Out,
    units: Annotated[
        list[str] | None, Option("--unit", metavar="ID", help="Default: each one not matched yet.")
    ] = None,
    reason: Reason = "",
    by: By = "",
) -> None:
    """Say whose a hand-in is that matched nobody on the roster."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.match(book, hand_in, student, reason, units or ()))


@app.command(rich_help_panel=PANEL)
def remove_unit(unit: UnitId, out: Out, reason: Reason = "", by: By = "") -> None:
    """Take a unit out of every total, until `course grade --unit` names it again."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: [decisions.remove_unit(book, unit, reason)])


@app.command(rich_help_panel=PANEL)
def undo(
    number: Annotated[int, Argument(help="The decision's number, as `course history` shows it.")],
    out: Out,
    by: By = "",
) -> None:
    """Go back to what stood before a decision, and before all that were recorded with it."""
    decide(out, by, lambda book: book.undoing(number))


@app.command(rich_help_panel=PANEL)
def history(
    out: Out,
    student: Annotated[str, Argument(help="An id, an e-mail address or a name. Default: the class.")] = "",
) -> None:
    """Show a student's attempts, and who decided what, when and why."""
    from autograder.cli.summary import describe
    from autograder.gradebook.book import open_gradebook
    from autograder.reports.history import class_history, student_history

    with open_gradebook(course_for(out), out) as book:
        student = student and book.find(student)
        for line in student_history(book, student) if student else class_history(book):
            say(line)
        for hold in book.grade(student).holds if student else ():
            say(f"Held back: {describe(hold, out)}")


@app.command(rich_help_panel=PANEL)
def restore(out: Out) -> None:
    """Go back to the copy of a damaged store. It has the last run's marks and every decision."""
    from autograder.gradebook import database
    from autograder.gradebook.book import open_gradebook
    from autograder.gradebook.log import EVERYONE
    from autograder.reports.folder import publish

    course = course_for(out)
    with database.explained(out):
        aside = database.restore(out)
    with open_gradebook(course, out) as book:
        with book.store.writing():
            book.store.touch([EVERYONE])
        publish(book)
    say(f"Restored {out / database.FILE}." + (f" The file that it replaced is now {aside}." if aside else ""))


def decide(out: Path, by: str, make: Callable[[Gradebook], Sequence[Decision]]) -> None:
    """Record what `make` gives, update the folder's files, and say what changed."""
    from autograder.cli.summary import describe, print_changes, print_list
    from autograder.gradebook.book import open_gradebook
    from autograder.reports.folder import publish_decision

    with open_gradebook(course_for(out), out) as book:
        with book.store.writing():
            decisions = make(book)
            number = book.record(decisions, marker(by), "command")
        students = sorted({decision.student for decision in decisions})
        published = publish_decision(book, students)
        grades = book.grades(students=filter(None, students[:20]))
        held = [f"{grade.label}: {describe(hold, out)}" for grade in grades for hold in grade.holds]
    print_changes(published.changes if published else ())
    print_list("Still held back", held, 5)
    recorded = f"Recorded in {out} as decision {number}."
    if not published:
        say(f"{recorded} The run that is under way will update the files.")
    else:
        say(recorded if published.changes else f"{recorded} No grade has changed.")


def _shared(book: Gradebook, decision: Decision, group: bool) -> list[Decision]:
    from autograder.gradebook.decisions import for_group

    return for_group(book, decision) if group else [decision]
