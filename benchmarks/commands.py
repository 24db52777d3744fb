"""How long an instructor waits for each of the other commands, with a small class and a large one.

python -m benchmarks.commands 30 1000

The classes are marked by verdicts that cost nothing, since none of these commands runs the judge.
"""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from autograder.core.course import Course, installed_course
from autograder.gradebook import decisions
from autograder.gradebook.book import open_gradebook
from autograder.reports.folder import publish
from benchmarks.classes import COURSE, timed
from benchmarks.gradebook import mark_class, write_class

Command = tuple[object, ...]
# For each LMS, the heading of the sheet that it gives, and a student's row.
SHEETS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section\nPoints Possible,,,,",
        "{id},{number},{id},{id},A",
    ),
    "moodle": (
        "Identifier,Full name,Email address,Status,Grade,Maximum Grade",
        "Participant {number},{id},{id}@example.edu,Submitted,,100.00",
    ),
    "blackboard": (
        "Last Name,First Name,Username,Student ID,hello [Total Pts: 100 Score] |1",
        "{id},,{id},{id},",
    ),
    "brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator",
        "#{id},#{id},{id},,#",
    ),
}


def prepare(course: Course, size: int, folder: Path) -> None:
    """Mark a download from Canvas, decide something about everyone, and write each LMS's sheet."""
    write_class(course, course.units[:1], size, folder / "class")
    ids = {}
    for number, path in enumerate(sorted((folder / "class").iterdir()), 100):
        ids[number] = path.stem
        path.rename(path.with_name(f"{path.stem}_{number}_{number}0_hand-in.zip"))
    for lms, (heading, row) in SHEETS.items():
        rows = [row.format(id=id, number=number) for number, id in ids.items()]
        (folder / f"{lms}.csv").write_text("\n".join([heading, *rows]))
    mark_class(course, course.units[:1], folder, [folder / "canvas.csv"])
    with open_gradebook(course, folder / "marks") as book:
        exercise = next(iter(course.exercises))
        scores = [decisions.override(book, id, exercise, "1", "Regrade") for id in ids.values()]
        book.record(scores, "benchmark", "command")
        publish(book)


def of_the_course(course: Course, folder: Path) -> Iterator[tuple[str, Command]]:
    yield "`--help`", ("--help",)
    yield "`release`, one unit", ("release", "--unit", course.units[0].id, "--out", folder / "one")
    yield "`release`, every unit", ("release", "--out", folder / "all")
    yield "`export gradescope`", ("export", "gradescope", "--out", folder / "zip")


def of_a_class(folder: Path) -> Iterator[tuple[str, Command]]:
    out = ("--out", folder / "marks")
    yield "`grade`, with nothing new", ("grade", folder / "class", "--no-search", *out)
    yield "`history` of one", ("history", "s00001", *out)
    yield "`history` of all", ("history", *out)
    for lms in SHEETS:
        option = () if lms == "moodle" else ("--sheet",)
        yield f"`export {lms}`", ("export", lms, *option, folder / f"{lms}.csv", *out)


def main() -> None:
    course = installed_course()
    bare = statistics.median(timed(sys.executable, "-c", "pass", cwd=course.root) for _ in range(9))
    print(f"`python -c pass` takes {bare:.3f} s. Each figure is the median of three runs.\n")
    print("| Command | Students | Seconds | Times a bare Python |\n| --- | ---: | ---: | ---: |")

    def show(commands: Iterator[tuple[str, Command]], students: str) -> None:
        for label, words in commands:
            seconds = statistics.median(timed(*COURSE, *words, cwd=course.root) for _ in range(3))
            print(f"| {label} | {students} | {seconds:.2f} | {seconds / bare:.0f} |", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        show(of_the_course(course, Path(folder)), "")
    for size in map(int, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            prepare(course, size, Path(folder))
            show(of_a_class(Path(folder)), f"{size:,}")


if __name__ == "__main__":
    main()
