"""What the terminal shows after marking or a decision."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.cli.options import say
from autograder.core.text import printable
from autograder.errors import GraderFault
from autograder.gradebook.book import Gradebook, open_gradebook
from autograder.gradebook.records import Hold, points
from autograder.reports import parts
from autograder.reports.class_report import concerns, overview
from autograder.reports.folder import Change

if TYPE_CHECKING:
    from autograder.grading import Results

SHORT = 20  # rows of any one list; the report has the rest
Table = tuple[
    list[str], list[list[str]]
]  # headings and rows. All but the first and last columns are numbers.


def print_summary(outcome: Results) -> None:
    """A row for each student of a small class, or for each exercise of a big one. Raises after a fault."""
    with open_gradebook(outcome.course, outcome.out) as book:
        students = parts.summaries(book.store)
        _print_table(_by_student(book) if len(students) <= SHORT else _by_exercise(book))
    notes = [f"{student.label}: {note}" for student in students for note in student.notes]
    held = []
    for concern in concerns(students):
        (student, hold), others = concern.held[0], len(concern.held) - 1
        whom = f"{student.label} and {others} more" if others else student.label
        held.append(f"{whom}: {describe(hold, outcome.out)}")
    print_list("Needs your attention", held, 5)
    print_list("Assumed or skipped", outcome.notes + notes, 5)
    print_changes(outcome.changes)
    say(f"Students: {len(students)}. Newly marked: {outcome.marked}. Open {outcome.out / 'report.html'}")
    if outcome.faults:
        cause = "A grader failed, so some marks are blank. The rest are saved."
        raise GraderFault("\n".join([cause, *outcome.faults[:3]]))


def _by_student(book: Gradebook) -> Table:
    units = [unit.id for unit in book.units] if len(book.units) > 1 else []
    rows = []
    for grade in book.grades():
        scores = ["EX" if grade.units[unit].excused else points(grade.units[unit].score) for unit in units]
        named = [f"{name}: {verdict.mistake}" for name, verdict in grade.marks.items() if verdict.mistake]
        causes = [hold.cause for hold in grade.holds if hold.kind != "question"]
        if waiting := [hold.item for hold in grade.holds if hold.kind == "question"]:
            causes.append(f"Still to mark: {', '.join(waiting)}")
        remarks = "\n".join([*causes, *grade.flags, *named][:4])
        total = "EX" if grade.excused else f"{points(grade.score)} / {points(grade.max_score)}"
        rows.append([grade.label, *scores, total, remarks])
    return ["student", *units, "total", "remarks"], rows


def _by_exercise(book: Gradebook) -> Table:
    found = overview(book)
    commonest = {each.exercise: f"{each.name} ({len(each.links)})" for each in reversed(found.mistakes)}
    rows = [
        [t.exercise, t.passed, f"{points(t.mean)} / {points(t.max_score)}", commonest.get(t.exercise, "")]
        for t in found.tallies
    ]
    return ["exercise", "passed", "mean", "commonest mistake"], rows


def _print_table(content: Table) -> None:
    from rich import box, table
    from rich.text import Text

    from autograder.cli.terminal import console

    (first, *numbers, last), rows = content
    shown = table.Table(
        table.Column(first, overflow="fold"),
        *(table.Column(heading, justify="right", no_wrap=True) for heading in numbers),
        table.Column(last, overflow="fold"),
        box=box.SIMPLE_HEAD,
    )
    for row in rows:
        shown.add_row(*(Text(printable(cell)) for cell in row))
    console.print(shown)


def describe(hold: Hold, out: Path) -> str:
    commands = " or ".join(f"`{command} --out {shlex.quote(str(out))}`" for command in hold.commands)
    return f"{hold.cause} Use {commands}."


def print_changes(changes: Sequence[Change]) -> None:
    lines = []
    for change in changes:
        items = ", ".join(f"{item} {points(old)} -> {points(new)}" for item, old, new in change.items)
        after = "excused" if change.excused else points(change.after)
        line = f"{change.student}: {change.unit} {points(change.before)} -> {after}"
        lines.append(f"{line} ({items})" if items else line)
    print_list("Changed", lines, SHORT)


def print_list(title: str, lines: Sequence[str], most: int) -> None:
    if lines:
        say(f"{title}:")
        for line in lines[:most]:
            say(f"  {' '.join(line.split())[:600]}")
        say(f"  and {len(lines) - most} more in the report\n" if lines[most:] else "")
