"""`course review`, and the commands for what it does that are not among the plain decisions."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.cli.decisions import decide
from autograder.cli.options import BY, OUT, STUDENT, course_for, marker, say
from autograder.cli.parsing import Commands, argument, flag, option, whole_number
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.gradebook.book import Gradebook
    from autograder.gradebook.log import Decision
    from autograder.gradebook.mistakes import Mistake

commands = Commands("Marking by hand")
QUESTION = argument("question", "A written question's id.")
EARLIER = option(
    "--earlier",
    "DIR",
    "An earlier term's results, to compare with; repeat for more.",
    type=Path,
    action="append",
)
MISTAKE = option("--mistake", "ID", "All who made this named mistake.", default="")
EDIT = option("--edit", "TEXT", "All whom this edit mends, as the report words it.", default="")


@commands.add(
    OUT, option("--port", "N", "Default: 8750, or any that is free.", type=whole_number(0, 65535)), EARLIER
)
def review(out: Path, port: int | None, earlier: list[Path] | None) -> None:
    """Open the results in a browser: settle what is held back, mark written answers, and export."""
    from autograder.review.server import serve

    def announce(link: str) -> None:
        print(f"Open {link}\nWhoever has that link can change grades. Stop with Ctrl-C.", flush=True)

    serve(course_for(out), out, port, earlier or (), announce)


@commands.add(
    STUDENT,
    QUESTION,
    OUT,
    option("--tick", "N", "A rubric item that it has; repeat for more.", dest="ticks", action="append"),
    option("--points", "N", "Added to the items' points.", default=""),
    option("--comment", "TEXT", "Shown to the student.", default=""),
    BY,
)
def mark(
    student: str, question: str, out: Path, ticks: list[str] | None, points: str, comment: str, by: str
) -> None:
    """Mark a written answer by its rubric."""
    from autograder.gradebook.rubrics import mark_answer

    decide(
        out, by, lambda book: mark_answer(book, [book.find(student)], question, ticks or (), points, comment)
    )


@commands.add(
    QUESTION,
    OUT,
    option("--item", "N", "The item to change. Without it, one is added.", default=""),
    option("--points", "N", "What it adds, or takes away if negative.", default=""),
    option("--text", "TEXT", "Shown to each student whose answer has it.", default=""),
    flag("--remove", "Remove the item, from every answer too."),
    BY,
)
def rubric(question: str, out: Path, item: str, points: str, text: str, remove: bool, by: str) -> None:
    """Show a question's rubric, or change it and with it every mark that has the item."""
    from autograder.gradebook import rubrics
    from autograder.gradebook.book import open_gradebook

    if remove:
        decide(out, by, lambda book: [rubrics.remove_item(book, question, item)])
    elif points or text:
        decide(out, by, lambda book: [rubrics.set_item(book, question, item, points, text)])
    with open_gradebook(course_for(out), out) as book:
        lines = [f"{each.id}. {each.points:+g}  {each.text}" for each in rubrics.rubric_of(book, question)]
    say("\n".join(lines) or "The rubric is empty. Add an item with --points and --text.")


@commands.add(
    argument("item", "An exercise or a written question."),
    argument("text", "Shown on the feedback page."),
    OUT,
    option("--student", "ID", "One student.", default=""),
    option("--line", "N", "A line of that student's code.", type=whole_number(0), default=0),
    MISTAKE,
    EDIT,
    BY,
)
def comment(
    item: str, text: str, out: Path, student: str, line: int, mistake: str, edit: str, by: str
) -> None:
    """Comment on one student's work, or to all who made one mistake."""
    from autograder.gradebook.comments import comment_on, comment_on_all

    if sum(map(bool, (student, mistake, edit))) != 1 or (line and not student):
        raise CourseError("Give one of --student, --mistake and --edit. --line goes with --student.")

    def make(book: Gradebook) -> list[Decision]:
        if student:
            return [comment_on(book, student, item, text, line)]
        return [comment_on_all(book, _mistake(book, item, mistake, edit), text)]

    decide(out, by, make)


@commands.add(
    argument("exercise", "The exercise's id."),
    argument("points", "The score to raise them to. Nobody's is lowered."),
    OUT,
    option("--reason", "TEXT", "Shown to the students.", default=""),
    MISTAKE,
    EDIT,
    BY,
)
def credit(exercise: str, points: str, out: Path, reason: str, mistake: str, edit: str, by: str) -> None:
    """Give credit to all who made one mistake."""
    from autograder.gradebook import mistakes

    decide(
        out, by, lambda book: mistakes.credit(book, _mistake(book, exercise, mistake, edit), points, reason)
    )


@commands.add(
    QUESTION,
    OUT,
    option("--for", "NAME", "Who will mark it.", dest="assistant", required=True),
    option("--count", "N", "Default: all that are free. 0 takes theirs back.", type=whole_number(0)),
)
def sheet(question: str, out: Path, assistant: str, count: int | None) -> None:
    """Write a sheet of unmarked answers, without names, for an assistant."""
    from autograder.gradebook.book import open_gradebook
    from autograder.gradebook.claims import Claims
    from autograder.gradebook.marking_sheets import sheet_for, sheet_name
    from autograder.gradebook.rubrics import find_question
    from autograder.reports import tables
    from autograder.reports.staging import staging

    with open_gradebook(course_for(out), out) as book:
        question = find_question(book, question)[1].id
        if count == 0:
            Claims(out, question).release(assistant.strip())
            say(f"The answers that {assistant} had are free again.")
            return
        rows = sheet_for(book, question, assistant, count)
    name = f"export/{sheet_name(question, assistant)}"
    with staging(out) as stage:
        stage(name).write_bytes(tables.sheet(rows))
    say(f"Wrote {out / name}. When it comes back, give it to `course import-sheet`.")


@commands.add(
    argument("path", "One that `course sheet` wrote, as CSV or Excel.", type=Path, metavar="SHEET"),
    OUT,
    option("--by", "NAME", "The assistant who marked it.", required=True),
)
def import_sheet(path: Path, out: Path, by: str) -> None:
    """Record the marks on an assistant's sheet."""
    from autograder.gradebook.marking_sheets import read_marks
    from autograder.intake.sheets import sheet_file

    def make(book: Gradebook) -> list[Decision]:
        returned = read_marks(book, sheet_file(path), marker(by))
        for reason in returned.passed_over:
            say(f"Passed over {reason}")
        if not returned.decisions:
            say("The sheet has no new marks.")
            sys.exit(0)
        return returned.decisions

    decide(out, by, make)


@commands.add(OUT, EARLIER)
def similar(out: Path, earlier: list[Path] | None) -> None:
    """List the hand-ins that resemble each other or the reference."""
    from autograder.gradebook.book import open_gradebook
    from autograder.gradebook.resemblance import Resemblance

    course = course_for(out)
    with ExitStack() as stack:
        book, *others = (
            stack.enter_context(open_gradebook(course, each)) for each in (out, *(earlier or ()))
        )
        resemblance = Resemblance(book, others)
        findings = resemblance.findings()
        for finding in findings:
            say("\n  ".join([" and ".join(map(resemblance.label, finding.students)), *finding.evidence]))
    say("This is evidence to read, in `course review`, and no proof." if findings else "Nothing stands out.")


def _mistake(book: Gradebook, exercise: str, mistake: str, edit: str) -> Mistake:
    from autograder.gradebook.mistakes import Mistake

    if bool(mistake) == bool(edit):
        raise CourseError("Give either --mistake or --edit.")
    return Mistake(book.course.exercise(exercise).id, "mistake" if mistake else "edit", mistake or edit)
