"""The CPU time of all that surrounds the judge as the class grows, and of one override afterwards.

python -m benchmarks.gradebook 1000 10000 --units 1
python -m benchmarks.gradebook 10000 --marked 200     quicker, where only the override is of interest

The first run's judge is replaced by verdicts that cost nothing, so it measures intake, the store, similarity
and the files. benchmarks.scale times a run with the real judge.
"""

import argparse
import resource
import signal
import statistics
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from unittest.mock import patch

from autograder import grading
from autograder.authoring.made_up import write_hand_in
from autograder.core.course import Course, Unit, installed_course
from autograder.core.records import CheckResult, Marks, Verdict, Work
from autograder.gradebook.book import open_gradebook
from autograder.gradebook.database import FILE
from autograder.reports import parts
from autograder.reports.folder import publish
from benchmarks.classes import COURSE, make_class

CHECKS = tuple(
    CheckResult(f"Check {n}, with a label about as long as the real ones are.", True) for n in range(5)
)
NEW_HAND_INS = 2000
_STUDENTS_ROWS = {"people": "id", "attempts": "student", "published": "student", "parts": "student"}


def write_class(course: Course, units: Sequence[Unit], size: int, folder: Path) -> None:
    folder.mkdir()
    for seed, unit in enumerate(units):
        hand_ins, wrong = make_class(course, unit, size, seed)
        for student, hand_in in hand_ins.items():
            with zipfile.ZipFile(folder / f"{student}.zip", "a") as archive:
                for id, text in hand_in.items():
                    archive.writestr(f"{id}.py", text + "# wrong\n" * (id == wrong[student]))


def free_judge(
    course: Course, units: Sequence[Unit], works: Iterable[tuple[str, Work]], **options: object
) -> Generator[tuple[str, Marks]]:
    for key, work in works:
        marks = {}
        for exercise in (exercise for unit in units for exercise in unit.exercises):
            file = work.modules[exercise.id]
            wrong = file.data.endswith(b"# wrong\n")
            marks[exercise.id] = Verdict(
                status="failed" if wrong else "passed",
                score=0 if wrong else exercise.points,
                max_score=exercise.points,
                checks=CHECKS,
                mistake="no-return" if wrong else None,
                diagnosis="What is wrong, in a few sentences. " * 8 if wrong else "",
                file=file.name,
                code=file.data.decode(),
            )
        yield key, marks


def mark_class(course: Course, units: Sequence[Unit], folder: Path, rosters: Sequence[Path] = ()) -> float:
    """Mark the folder's class/ into its marks/, and return the CPU time that the run took."""
    start = time.process_time()
    with patch("autograder.marking.hand_ins.mark_hand_ins", free_judge):
        grading.grade(course, folder / "class", folder / "marks", units, rosters=rosters, search=False)
    return time.process_time() - start


def multiply(course: Course, out: Path, size: int) -> None:
    """Copy the students under new ids, until the class and its files are as large as `size` makes them."""
    with open_gradebook(course, out) as book:
        originals = book.store.ids()
        with book.store.writing() as db:
            for number in range(len(originals), size):
                old, new = originals[number % len(originals)], f"s{number:05}"
                for table, column in _STUDENTS_ROWS.items():
                    for row in db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (old,)).fetchall():
                        cells = [_renamed(cell, old, new) for cell in row]
                        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", cells)
            book.store.set_fact(parts.OVERVIEW, None)
        publish(book)


def _renamed(cell: object, old: str, new: str) -> object:
    if isinstance(cell, bytes):
        return cell.replace(old.encode(), new.encode())
    return cell.replace(old, new) if isinstance(cell, str) else cell


def override_seconds(course: Course, out: Path, student: str) -> tuple[float, float]:
    """The CPU time and the wall time of the whole command, as medians of five."""
    spent, waited = [], []
    for score in ("0", "0.25", "0.5", "0.75", "1"):
        command = [*COURSE, "override", student, next(iter(course.exercises)), score, "--reason", "Regrade"]
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        subprocess.run([*command, "--out", out], cwd=course.root, check=True, stdout=subprocess.DEVNULL)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        spent.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
        waited.append(time.perf_counter() - start)
    return statistics.median(spent), statistics.median(waited)


def override_during_a_run(course: Course, out: Path, student: str) -> tuple[float, float]:
    """The same while a real `course grade` marks new work into the folder, on every core."""
    with tempfile.TemporaryDirectory() as folder, open_gradebook(course, out) as book:
        hand_ins, _ = make_class(course, course.units[0], NEW_HAND_INS, seed=len(course.units))
        for id, hand_in in hand_ins.items():
            write_hand_in(Path(folder, id), hand_in)
        marked = len(book.store.finished_keys())
        command = [*COURSE, "grade", folder, "--unit", course.units[0].id, "--out", str(out)]
        # With a session of its own, as in another terminal.
        with subprocess.Popen(
            command, cwd=course.root, stdout=subprocess.DEVNULL, start_new_session=True
        ) as run:
            try:
                while run.poll() is None and len(book.store.finished_keys()) < marked + 10:
                    time.sleep(0.2)
                seconds = override_seconds(course, out, student)
                if run.poll() is not None or len(book.store.finished_keys()) >= marked + NEW_HAND_INS:
                    raise SystemExit("The marking ended before the overrides did.")
                return seconds
            finally:
                run.send_signal(signal.SIGINT)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sizes", type=int, nargs="+")
    parser.add_argument("--units", type=int, default=5)
    parser.add_argument("--marked", type=int, help="mark only so many, and copy them to make up the class")
    options = parser.parse_args()
    course = installed_course()
    units = course.units[: options.units]
    print("| Students | Run, CPU s | Store, MB | Override, CPU s (wall) | During a run, CPU s (wall) |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            out, marked = Path(folder, "marks"), min(options.marked or size, size)
            write_class(course, units, marked, Path(folder, "class"))
            run = mark_class(course, units, Path(folder))
            if marked < size:
                multiply(course, out, size)
            megabytes = (out / FILE).stat().st_size / 1e6
            cells = [f"{size:,}", f"{run:.1f}" if marked == size else "", f"{megabytes:.0f}"]
            for measure in (override_seconds, override_during_a_run):
                cpu, wall = measure(course, out, f"s{size - 1:05}")
                cells.append(f"{cpu:.2f} ({wall:.2f})")
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
