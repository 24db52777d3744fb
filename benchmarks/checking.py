"""A student's wait: `course check`, `course watch` and a notebook's cells, against bare pytest on the same checks.

python -m benchmarks.checking
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from autograder.authoring.variants import variant_text
from autograder.core.course import Course, Exercise, installed_course
from autograder.publish.notebook import check_id
from benchmarks.classes import COURSE, timed

RUNS = 5


def watch_seconds(root: Path, stub: Path, text: str) -> float:
    """From a save to the last line of the verdict."""
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [*COURSE, "watch"], cwd=root, env=environment, stdout=subprocess.PIPE, text=True
    ) as watch:
        assert watch.stdout
        verdicts = (time.perf_counter() for line in watch.stdout if line.startswith("Watching"))
        next(verdicts)
        seconds = []
        for number in range(RUNS):
            time.sleep(0.5)
            start = time.perf_counter()
            stub.write_text(f"{text}\n# save {number}\n", encoding="utf-8")
            seconds.append(next(verdicts) - start)
        watch.terminate()
    return statistics.median(seconds)


def notebook_seconds(course: Course, exercise: Exercise, text: str, folder: Path) -> tuple[float, float]:
    """In a real kernel: the set-up cell, and the exercise's check cell."""
    timed(*COURSE, "release", "--unit", exercise.unit, "--out", folder, cwd=course.root)
    notebook = nbformat.read(folder / f"student/notebooks/{exercise.unit}.ipynb", 4)
    set_up = next(cell for cell in notebook.cells if cell.cell_type == "code")
    check = next(cell for cell in notebook.cells if cell.id == check_id(exercise))
    notebook.cells = [set_up, nbformat.v4.new_code_cell(text), *[check] * RUNS]
    client, seconds = NotebookClient(notebook, resources={"metadata": {"path": folder}}), []
    with client.setup_kernel():
        for index, cell in enumerate(notebook.cells):
            start = time.perf_counter()
            client.execute_cell(cell, index)
            seconds.append(time.perf_counter() - start)
    if any(output.output_type == "error" for output in check.outputs):
        raise SystemExit(f"The notebook's check failed a right answer to {exercise.id}.")
    return seconds[0], statistics.median(seconds[2:])


def main() -> None:
    course = installed_course()
    print("| Exercise | pytest, s | course check | course watch | Set-up cell | Check cell |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for exercise in map(course.exercise, ("softmax", "build_rnn")):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            shutil.copytree(course.root / "exercises", root / "exercises")
            shutil.copy(course.root / "course.yml", root)
            stub, text = (
                root / course.stub(exercise).relative_to(course.root),
                variant_text(course, exercise, {}),
            )
            stub.write_text(text, encoding="utf-8")
            commands = (
                (sys.executable, "-m", "pytest", course.checks(exercise).relative_to(course.root)),
                (*COURSE, "check", exercise.id),
            )
            pytest, check = (statistics.median(timed(*c, cwd=root) for _ in range(RUNS)) for c in commands)
            watch = watch_seconds(root, stub, text)
            cells = notebook_seconds(course, exercise, text, root / "release")
            print(
                f"| {exercise.id} | {' | '.join(f'{each:.2f}' for each in (pytest, check, watch, *cells))} |"
            )


if __name__ == "__main__":
    main()
