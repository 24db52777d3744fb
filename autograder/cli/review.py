"""`course review`, and the commands for what it does that are not among the plain decisions."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from autograder.cli.decisions import decide
from autograder.cli.options import By, Out, Student, course_for, marker, say
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.gradebook.book import Gradebook
    from autograder.gradebook.log import Decision
    from autograder.gradebook.mistakes import Mistake

app = typer.Typer()
PANEL = "Marking by hand"
QuestionId = Annotated[str, Argument(help="A written question's id.")]
Earlier = Annotated[
    list[Path] | None,
    Option(metavar="DIR", help="An earlier term's results, to compare with; repeat for more."),
]
MistakeId = Annotated[str, Option("--mistake", metavar="ID", help="All who made this named mistake.")]
Edit = Annotated[str, Option(metavar="TEXT", help="All whom this edit mends, as the report words it.")]


@app.command(rich_help_panel=PANEL)
def review(
    out: Out,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="Default: 8750, or any that is free.")
    ] = None,
    earlier: Earlier = None,
) -> None:
    """Open the results in a browser: settle what is held back, mark written answers, and export."""
    from autograder.review.server import serve

    def announce(link: str) -> None:
        print(f"Open {link}\nWhoever has that link can change grades. Stop with Ctrl-C.", flush=True)

    serve(course_for(out), out, port, earlier or (), announce)


@app.command(rich_help_panel=PANEL)
def mark(
    student: Student,
    question: QuestionId,
    out: Out,
    ticks: Annotated[
        list[str] | None, Option("--tick", metavar="N", help="A rubric item that it has; repeat for more.")
    ] = None,
    points: Annotated[str, Option(metavar="N", help="Added to the items' points.")] = "",
    comment: Annotated[str, Option(help="Shown to the student.")] = "",
    by: By = "",
) -> None:
    """Mark a written answer by its rubric."""
    from autograder.gradebook.rubrics import mark_answer

    decide(
        out, by, lambda book: mark_answer(book, [book.find(student)], question, ticks or (), points, comment)
    )


@app.command(rich_help_panel=PANEL)
def rubric(
    question: QuestionId,
    out: Out,
    item: Annotated[str, Option(metavar="N", help="The item to change. Without it, one is added.")] = "",
    points: Annotated[str, Option(metavar="N", help="What it adds, or takes away if negative.")] = "",
    text: Annotated[str, Option(help="Shown to each student whose answer has it.")] = "",
    remove: Annotated[bool, Option("--remove", help="Remove the item, from every answer too.")] = False,
    by: By = "",
) -> None:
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


@app.command(rich_help_panel=PANEL)
def comment(
    item: Annotated[str, Argument(help="An exercise or a written question.")],
    text: Annotated[str, Argument(help="Shown on the feedback page.")],
    out: Out,
    student: Annotated[str, Option(metavar="ID", help="One student.")] = "",
    line: Annotated[int, Option(min=0, metavar="N", help="A line of that student's code.")] = 0,
    mistake: MistakeId = "",
    edit: Edit = "",
    by: By = "",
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


@app.command(rich_help_panel=PANEL)
def credit(
    exercise: Annotated[str, Argument(help="The exercise's id.")],
    points: Annotated[str, Argument(help="The score to raise them to. Nobody's is lowered.")],
    out: Out,
    reason: Annotated[str, Option(help="Shown to the students.")] = "",
    mistake: MistakeId = "",
    edit: Edit = "",
    by: By = "",
) -> None:
    """Give credit to all who made one mistake."""
    from autograder.gradebook import mistakes

    decide(
        out, by, lambda book: mistakes.credit(book, _mistake(book, exercise, mistake, edit), points, reason)
    )


@app.command(rich_help_panel=PANEL)
def sheet(
    question: QuestionId,
    out: Out,
    assistant: Annotated[str, Option("--for", metavar="NAME", help="Who will mark it.")],
    count: Annotated[
        int | None, Option(min=0, metavar="N", help="Default: all that are free. 0 takes theirs back.")
    ] = None,
) -> None:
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


@app.command(rich_help_panel=PANEL)
def import_sheet(
    path: Annotated[Path, Argument(metavar="SHEET", help="One that `course sheet` wrote, as CSV or Excel.")],
    out: Out,
    by: Annotated[str, Option(metavar="NAME", help="The assistant who marked it.")],
) -> None:
    """Record the marks on an assistant's sheet."""
    from autograder.gradebook.marking_sheets import read_marks
    from autograder.intake.sheets import sheet_file

    def make(book: Gradebook) -> list[Decision]:
        returned = read_marks(book, sheet_file(path), marker(by))
        for reason in returned.passed_over:
            say(f"Passed over {reason}")
        if not returned.decisions:
            say("The sheet has no new marks.")
            raise typer.Exit
        return returned.decisions

    decide(out, by, make)


@app.command(rich_help_panel=PANEL)
def similar(out: Out, earlier: Earlier = None) -> None:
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
