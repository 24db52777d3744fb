"""The instructor's decisions, each an entry in the results folder's log, and their history."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.cli.options import BY, OUT, STUDENT, course_for, marker, say
from autograder.cli.parsing import Commands, argument, flag, option

if TYPE_CHECKING:
    from autograder.gradebook.book import Gradebook
    from autograder.gradebook.log import Decision

commands = Commands("Decisions")
UNIT = argument("unit", "The unit's id.")
REASON = option("--reason", "TEXT", "Why, for the log.", default="")
GROUP = flag("--group", "Decide the same for each member of the student's group.")


@commands.add(
    STUDENT,
    argument("item", "An exercise, a written question or a whole unit."),
    argument("score", "Points, `excused` for a unit, or `none` to withdraw it."),
    OUT,
    option("--reason", "TEXT", "Shown to the student.", default=""),
    GROUP,
    BY,
)
def override(student: str, item: str, score: str, out: Path, reason: str, group: bool, by: str) -> None:
    """Set one student's score by hand."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: _shared(book, decisions.override(book, student, item, score, reason), group))


@commands.add(
    STUDENT,
    UNIT,
    OUT,
    option("--until", "DATE", "The new due date, or `none` to withdraw it.", default=""),
    option("--days", "N", "Days to add to the due date.", default=""),
    REASON,
    GROUP,
    BY,
)
def extend(
    student: str, unit: str, out: Path, until: str, days: str, reason: str, group: bool, by: str
) -> None:
    """Give one student an extension."""
    from autograder.gradebook import decisions

    decide(
        out, by, lambda book: _shared(book, decisions.extend(book, student, unit, until, days, reason), group)
    )


@commands.add(
    STUDENT,
    OUT,
    argument("item", "An exercise, a question or a unit. Default: all.", default="", nargs="?"),
    REASON,
    BY,
)
def confirm(student: str, out: Path, item: str, reason: str, by: str) -> None:
    """Accept as it stands a grade that is held back."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.confirm(book, student, item, reason))


@commands.add(STUDENT, argument("item", "An exercise, a question or a unit."), OUT, REASON, BY)
def withdraw(student: str, item: str, out: Path, reason: str, by: str) -> None:
    """Withdraw a decision. It stays in the history."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.withdraw(book, student, item, reason))


@commands.add(
    STUDENT,
    UNIT,
    argument("number", "As `course history` numbers them. The oldest is 1.", type=int),
    OUT,
    REASON,
    GROUP,
    BY,
)
def attempt(student: str, unit: str, number: int, out: Path, reason: str, group: bool, by: str) -> None:
    """Choose which of a student's attempts counts."""
    from autograder.gradebook.decisions import choose_attempt

    decide(out, by, lambda book: _shared(book, choose_attempt(book, student, unit, number, reason), group))


@commands.add(
    argument("hand_in", "The id under which it is listed."),
    argument("student", "Whose it is, or `nobody`."),
    OUT,
    option("--unit", "ID", "Default: each one not matched yet.", dest="units", action="append"),
    REASON,
    BY,
)
def match(hand_in: str, student: str, out: Path, units: list[str] | None, reason: str, by: str) -> None:
    """Say whose a hand-in is that matched nobody on the roster."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: decisions.match(book, hand_in, student, reason, units or ()))


@commands.add(UNIT, OUT, REASON, BY)
def remove_unit(unit: str, out: Path, reason: str, by: str) -> None:
    """Take a unit out of every total, until `course grade --unit` names it again."""
    from autograder.gradebook import decisions

    decide(out, by, lambda book: [decisions.remove_unit(book, unit, reason)])


@commands.add(argument("number", "The decision's number, as `course history` shows it.", type=int), OUT, BY)
def undo(number: int, out: Path, by: str) -> None:
    """Go back to what stood before a decision, and before all that were recorded with it."""
    decide(out, by, lambda book: book.undoing(number))


@commands.add(
    OUT, argument("student", "An id, an e-mail address or a name. Default: the class.", default="", nargs="?")
)
def history(out: Path, student: str) -> None:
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


@commands.add(OUT)
def restore(out: Path) -> None:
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
    from autograder.gradebook.decisions import reminders
    from autograder.reports.folder import publish_decision

    with open_gradebook(course_for(out), out) as book:
        with book.store.writing():
            decisions = make(book)
            number = book.record(decisions, marker(by), "command")
        students = sorted({decision.student for decision in decisions})
        published = publish_decision(book, students)
        grades = book.grades(students=filter(None, students[:20]))
        held = [f"{grade.label}: {describe(hold, out)}" for grade in grades for hold in grade.holds]
        elsewhere = list(reminders(book, decisions))
    print_changes(published.changes if published else ())
    print_list("Still held back", held, 5)
    recorded = f"Recorded in {out} as decision {number}."
    if not published:
        say(f"{recorded} The run that is under way will update the files.")
    else:
        say(recorded if published.changes else f"{recorded} No grade has changed.")
    for line in elsewhere:
        say(line)


def _shared(book: Gradebook, decision: Decision, group: bool) -> list[Decision]:
    from autograder.gradebook.decisions import for_group

    return for_group(book, decision) if group else [decision]
