"""Time `course grade` and `nbgrader autograde` with our judge, beside stock nbgrader in the same run.

python -m benchmarks.marking                     every unit and form, at 30 and 300 students
python -m benchmarks.marking hello --students 300 --forms modules notebooks --no-search
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

from nbgrader.api import Gradebook

from autograder.authoring.made_up import AnswerTexts, write_hand_in
from autograder.core.course import Course, Unit, installed_course
from benchmarks.classes import COURSE, NBGRADER, confirm, make_class, timed, write_notebook
from benchmarks.stock import KERAS, NUMPY, stock_seconds

FORMS = ("modules", "notebooks", "nbgrader")
Lost = dict[str, set[str]]  # by student, the exercises that lost marks


def write_class(unit: Unit, form: str, hand_ins: dict[str, AnswerTexts], release: Path, folder: Path) -> None:
    released, rng = (
        (release / f"student/notebooks/{unit.id}.ipynb").read_text(encoding="utf-8"),
        random.Random(0),
    )
    for student, hand_in in hand_ins.items():
        if form == "modules":
            write_hand_in(folder / student, hand_in)
        else:
            write_notebook(released, hand_in, rng, folder / student / unit.id / f"{unit.id}.ipynb")


def course_grade(course: Course, unit: Unit, folder: Path, search: bool) -> tuple[float, float | None, Lost]:
    """Seconds from an empty store, and then for the search."""
    command = (*COURSE, "grade", folder / "class", "--unit", unit.id, "--out", folder / "marks")
    seconds = timed(*command, "--no-search", cwd=course.root)
    students = json.loads((folder / "marks/results.json").read_bytes())["students"]
    lost = {
        student: {id for id, result in marks["exercises"].items() if result["status"] != "passed"}
        for student, marks in students.items()
    }
    return seconds, timed(*command, cwd=course.root) if search else None, lost


def autograde(unit: Unit, folder: Path) -> tuple[float, None, Lost]:
    seconds = timed(*NBGRADER, "autograde", unit.id, cwd=folder)
    with Gradebook(f"sqlite:///{folder / 'gradebook.db'}") as book:
        lost = {}
        for notebook in book.notebook_submissions(unit.id, unit.id):
            short = [grade for grade in notebook.grades if grade.score < grade.max_score]
            lost[notebook.student.id] = {grade.name.removeprefix("check-") for grade in short}
    return seconds, None, lost


def row(course: Course, unit: Unit, form: str, size: int, stock: float, options: argparse.Namespace) -> str:
    hand_ins, wrong = make_class(course, unit, size, options.seed)
    with tempfile.TemporaryDirectory() as name:
        folder, release = Path(name), Path(name, "release")
        timed(*COURSE, "release", "--unit", unit.id, "--out", release, cwd=course.root)
        if form == "nbgrader":
            write_class(unit, form, hand_ins, release, release / "nbgrader/submitted")
            seconds, search, lost = autograde(unit, release / "nbgrader")
        else:
            write_class(unit, form, hand_ins, release, folder / "class")
            seconds, search, lost = course_grade(course, unit, folder, options.search)
    confirm(f"{unit.id} as {form}", lost, wrong)
    searched = "" if search is None else f"{search:.1f}"
    figures = f"{stock:.2f} | {seconds / size:.3f} | {stock * size / seconds:.1f}"
    return f"| {unit.id} | {form} | {size} | {figures} | {searched} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("units", nargs="*")
    parser.add_argument("--students", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=FORMS)
    parser.add_argument("--search", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--stock", type=int, default=5, help="how many submissions stock nbgrader marks")
    parser.add_argument("--seed", type=int, default=0)
    options, course = parser.parse_args(), installed_course()
    print("| Unit | As | Students | Stock, s each | Ours, s each | Times stock | Search, s |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
    for unit in course.select_units(options.units):
        # Anew for each unit, since a shared machine's speed drifts.
        assignment = KERAS if any(exercise.uses for exercise in unit.exercises) else NUMPY
        with tempfile.TemporaryDirectory() as folder:
            stock = stock_seconds(assignment, options.stock, Path(folder))
        for form in options.forms:
            for size in options.students:
                print(row(course, unit, form, size, stock, options), flush=True)


if __name__ == "__main__":
    main()
