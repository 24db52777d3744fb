"""How long each page and each save of `course review` takes.

python -m benchmarks.review 1000
"""

import gc
import io
import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from autograder.authoring.demo import copy_course
from autograder.authoring.made_up import write_hand_in
from autograder.core.course import Course, installed_course
from autograder.gradebook.book import open_gradebook
from autograder.gradebook.marking_sheets import sheet_for
from autograder.gradebook.mistakes import by_mistake
from autograder.grading import grade
from autograder.reports.tables import sheet
from autograder.review.app import create_app
from autograder.review.live_book import LiveBook
from benchmarks.classes import COURSE, make_class, timed

ROUNDS = 10


def mark_class(size: int, root: Path) -> Course:
    original = installed_course()
    course = copy_course(original, original.units[:1], root)
    unit, rng = course.units[0], random.Random(0)
    for student, hand_in in make_class(course, unit, size, 0)[0].items():
        write_hand_in(root / "class" / student, hand_in)
        text = f"Since $e^{{z - c}} = e^z e^{{-c}}$, the factor cancels. I tried {rng.random()}.\n\n" * 3
        (root / "class" / student / "answers.md").write_text(f"## {unit.questions[0].id}\n\n{text}")
    grade(course, root / "class", root / "marks", [unit])
    return course


def marked_sheet(course: Course, out: Path) -> bytes:
    """An assistant's sheet, with the first two items ticked for all but the few answers that the rounds mark."""
    with open_gradebook(course, out) as book:
        rows = sheet_for(book, course.units[0].questions[0].id, "Al", len(book.store.ids()) - 2 * ROUNDS)
    return sheet([*rows[:3], *([*row[:3], "x", "x", *row[5:]] for row in rows[3:])])


def measure(course: Course, out: Path) -> None:
    """Each round visits every page and saves on three of them, so no page is timed from an idle cache."""
    times = defaultdict(list)
    with closing(LiveBook(course, out)) as live:
        client = create_app(live, "token").test_client()
        gc.freeze()  # as the server does
        client.get("/?token=token")
        client.set_cookie("review-marker", "benchmark")
        with live.lock:
            mistake, makers = next(iter(by_mistake(live.book()).items()))
        student, question = makers[0].person.id, f"/questions/{course.units[0].questions[0].id}"
        by_name = f"/mistakes/{mistake.exercise}{{}}?{mistake.kind}={mistake.name}"

        def visit(label: str, address: str, **fields: object) -> Any:
            start, cpu = time.perf_counter(), time.thread_time()
            if fields:
                headers = {"Origin": "http://localhost", "Accept": "application/json"}
                reply = client.post(address, data={"seen": 10**9} | fields, headers=headers)
            else:
                reply = client.get(address, follow_redirects=True)
            times[label].append((time.perf_counter() - start, time.thread_time() - cpu))
            if reply.status_code != 200:
                raise SystemExit(f"{address} failed: {reply.text}")
            return reply

        # The end of marking is the slowest time: the log is long, and a rubric item reaches nearly everyone.
        marks = io.BytesIO(marked_sheet(course, out))
        visit(
            "Take in a sheet of the whole class",
            "/questions/sheets",
            sheet=(marks, "a.csv", "text/csv"),
            assistant="Al",
        )
        visit("The first page after that sheet", question)
        for number in range(ROUNDS):
            answer = visit("The next answer", f"{question}/next").request.path
            visit("Save a mark", answer, tick="1")
            visit("Change a rubric item", f"{question}/rubric", item="1", worth=number / ROUNDS)
            visit("The first page after that change", question)
            visit("What needs me", "/")
            visit("Questions", "/questions")
            visit("One question", question)
            visit("Mistakes", "/mistakes")
            stamp = re.findall(r'name="stamp" value="(\w+)"', visit("One mistake", by_name.format("")).text)[
                0
            ]
            credit = {"stamp": stamp, "points": 1.9 + number / 100, "reason": "Near."}
            visit(f"Credit to {len(makers)} students", by_name.format("/credit"), **credit)
            visit("Students", "/students")
            visit("One student", f"/student?id={student}")
            visit(
                "Save a comment", "/student/comment", student=student, item=mistake.exercise, text="See me."
            )
            visit("Similarity", "/similar")
            visit("History", "/history")
        for _ in range(3):
            timed(*COURSE, "grade", "class", "--out", out, "--no-search", cwd=course.root)
            visit("The first page after `course grade`", "/")
    print("| Request | Median ms | Slowest ms | Slowest, in ms of CPU |\n| --- | ---: | ---: | ---: |")
    for label, found in times.items():
        wall, cpu = zip(*found, strict=True)
        print(
            f"| {label} | {1000 * statistics.median(wall):.0f} | {1000 * max(wall):.0f} | {1000 * max(cpu):.0f} |"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        course, out = mark_class(int(sys.argv[1]), Path(folder)), Path(folder, "marks")
        measure(course, out)


if __name__ == "__main__":
    main()
