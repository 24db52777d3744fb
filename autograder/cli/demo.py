"""`course demo`."""

import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.cli.options import course_for
from autograder.cli.parsing import Commands, option

if TYPE_CHECKING:
    from autograder.gradebook.records import Grade
    from autograder.grading import Results

commands = Commands("Anyone")


@commands.add(option("--out", "DIR", "Where to put it.", type=Path, default=Path("demo")))
def demo(out: Path) -> None:
    """Mark a small made-up class on the first two units, and show the results."""
    from autograder.authoring.demo import copy_course, ticks_given, write_class
    from autograder.cli.student import report
    from autograder.cli.summary import print_summary
    from autograder.core.course import find_course
    from autograder.core.libraries import absent_libraries, missing_library
    from autograder.gradebook.book import open_gradebook
    from autograder.grading import grade
    from autograder.sandbox.launcher import can_confine

    original, confined = find_course(), can_confine()
    original.seed()
    units = [unit for unit in original.units[:2] if not absent_libraries(unit.exercises)]
    for unit in original.units[:2]:
        if absent := absent_libraries(unit.exercises):
            if not units:
                raise missing_library(absent[0])
            print(f"The unit {unit.id} is left out. {missing_library(absent[0])}")

    course = copy_course(original, units, out)
    units = [course.unit(unit.id) for unit in units]
    folder, marks = out / "submissions", out / "marks"
    students = write_class(course, units, folder)
    how = "confined" if confined else "unconfined, which is safe for the course's own code"
    print(f"Marking {len(students)} made-up students in {folder}, {how}.", flush=True)
    outcome = grade(course, folder, marks, units, confined=confined, again=True)
    _mark_some_answers(outcome, ticks_given(course, units, students))
    print_summary(outcome)

    mistaken = [each for each in outcome.grades if any(v.status == "failed" for v in each.marks.values())]
    if mistaken:
        shown = mistaken[-1]
        _comment_once(outcome, shown)
        print(f"\nWhat {shown.label} is told. Everyone's page is in {marks / 'feedback'}.\n")
        with open_gradebook(course, marks) as book:
            report(book.whole_marks(shown), points=True)
    print(f"\nThe class report is {marks / 'report.html'}")
    print("To read their code, mark their written answers and see who copied, run:\n")
    if course_for(marks).root != course.root:
        print(f"    cd {shlex.quote(str(out))}")
        marks = Path(marks.name)
    print(f"    {_this_command()} review --out {shlex.quote(str(marks))}")


def _mark_some_answers(outcome: Results, ticks: Iterable[tuple[str, str, list[str]]]) -> None:
    """An unmarked answer holds its student back, and with everyone held back the report has no grades to show."""
    from autograder.gradebook.book import open_gradebook
    from autograder.gradebook.rubrics import mark_answer
    from autograder.reports.folder import publish

    with open_gradebook(outcome.course, outcome.out) as book:
        if not book.store.log.everything():
            for student, question, items in ticks:
                book.record(mark_answer(book, [student], question, items, "0", ""), "demo", "command")
            publish(book)


def _comment_once(outcome: Results, grade: Grade) -> None:
    """Give the history something to show."""
    from autograder.gradebook.book import open_gradebook
    from autograder.gradebook.comments import comment_on
    from autograder.reports.folder import publish

    exercise, verdict = next(pair for pair in grade.marks.items() if pair[1].status == "failed")
    with open_gradebook(outcome.course, outcome.out) as book:
        if not any(entry.kind == "comment" for entry in book.store.log.everything()):
            line = verdict.lines[0] if verdict.lines else 0
            text = "Nearly there. Try it by hand on the example in the docstring."
            book.record([comment_on(book, grade.person.id, exercise, text, line)], "demo", "command")
            publish(book)


def _this_command() -> str:
    """`make demo` runs a `course` that is not on the PATH."""
    is_script = Path(sys.argv[0]).stem == "course"
    return (
        shlex.quote(str(Path(sys.argv[0]).absolute()))
        if is_script and not shutil.which("course")
        else "course"
    )
