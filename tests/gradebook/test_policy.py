"""Late penalties, extensions, overrides and written questions."""

import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from downloads import (
    FULL,
    course_with,
    finals,
    grade,
    hello_notebook,
    published,
    refusal,
    results,
    succeed,
    under,
)
from helpers import COURSE, answers, write_class
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.core.course import Late
from autograder.core.records import Verdict
from autograder.gradebook.dossier import Dossier, Rules
from autograder.gradebook.late import days_late
from autograder.gradebook.log import Entry, Judged
from autograder.gradebook.policy import grade_unit
from autograder.gradebook.records import Attempt, Marked, Marking
from autograder.intake.people import Person

DUE = datetime(2027, 3, 13, 12, tzinfo=ZoneInfo("America/New_York"))  # the clocks go forward that night
UNIT = replace(COURSE.unit("hello"), due=DUE)
MARKS = {exercise.id: Verdict(status="passed", score=2, max_score=2) for exercise in UNIT.exercises}
RIGHT = answers("hello")


def decided(kind, item, value):
    blank = dict.fromkeys(["who", "source", "sheet", "student", "unit", "topic", "reason"], "")
    return Entry(id=1, batch=1, time=DUE, kind=kind, item=item, value=value, judged=Judged(), **blank)


def score(hours, late=COURSE.late, extension=None, **overrides):
    attempt = Attempt(student="ada", unit="hello", key="k", time=DUE.astimezone(UTC) + timedelta(hours=hours))
    marked = Marked(Marking("k", "", "", "", "en", True), MARKS, dict.fromkeys(MARKS, ""), {})
    entries = [decided("score", item, {"points": points}) for item, points in overrides.items()]
    decisions = {(e.kind, e.item, ""): e for e in [*entries, decided("extension", "hello", extension)]}
    dossier = Dossier(person=Person("ada"), attempts=[attempt], marked={"k": marked}, decisions=decisions)
    return grade_unit(Rules(course=replace(COURSE, late=late), units=(UNIT,)), dossier, UNIT).score


def test_each_day_begun_costs_its_share():
    assert [score(hours) for hours in (-5, 0, 0.01, 24, 24.01, 500)] == [12, 12, 10.8, 10.8, 9.6, 0]
    assert score(500, Late(percent_per_day=10, max_percent=50)) == 6
    assert [score(hours, Late(percent_per_day=10, grace_minutes=30)) for hours in (0.5, 0.6)] == [12, 10.8]


def test_a_change_of_the_clocks_adds_no_day():
    assert days_late(Late(), DUE, DUE + timedelta(days=1, minutes=30)) == 1


def test_an_extension_moves_the_due_date_but_never_earlier():
    assert score(30, extension={"days": 2}) == 12
    assert score(30, extension={"until": str(DUE + timedelta(hours=10))}) == 10.8
    assert score(-1, extension={"until": str(DUE - timedelta(days=3))}) == 12


def test_an_exercise_is_overridden_before_the_penalty_and_a_unit_after():
    assert (score(1, softmax=0), score(1, softmax=0, hello=11)) == (9, 11)


@given(*[st.floats(0, 100)] * 5)
def test_later_is_never_better_and_an_extension_never_worse(hours, more, percent, most, days):
    late = Late(percent_per_day=percent, max_percent=most)
    assert 0 <= score(hours + more, late) <= score(hours, late) <= score(hours, late, {"days": days}) <= 12


def test_decisions_from_sheets_survive_a_regrade(tmp_path):
    root, out = course_with(tmp_path, ["due: 2027-02-01"]), tmp_path / "out"
    work = under("hello/", answers("hello", softmax=None) | {"timestamp.txt": "2027-02-03 10:00:00 UTC"})
    submissions = write_class(tmp_path / "submitted", dict.fromkeys(["007", "bob", "cy", "di"], work))
    (tmp_path / "e.csv").write_text("Extensions\n\nStudent;New due date;Days\n7;3 Feb 2027;\nbob;;1\n")
    (tmp_path / "o.csv").write_text(
        "Student;Exercise;Score;Reason\n007;Softmax;1,5;Seen in office hours\ncy;readout;;\n"
    )
    grade(submissions, out, "--extensions", tmp_path / "e.csv", "--overrides", tmp_path / "o.csv", cwd=root)
    excused = succeed("override", "di", "hello", "excused", "--reason", "Ill", "--out", out, cwd=root)
    assert "hello 8 -> excused" in excused
    said = grade(submissions, out, "--again", cwd=root)
    assert "Newly marked: 1" in said and " EX " in said
    assert finals(out) == {"007": 11.5, "bob": 9, "cy": 8, "di": 0}
    assert (results(out)["007"]["score"], results(out)["di"]["final"]["max_score"]) == (10, 0)
    assert "Seen in office hours" in (out / "feedback/007.html").read_text()

    before = published(out)
    (tmp_path / "e.csv").write_text("student,unit,until\ncy,hello,2027-02-09\nbob,hello,02/03/2027\n")
    assert "line 3" in refusal(
        "grade", submissions, "--out", out, "--extensions", tmp_path / "e.csv", cwd=root
    )
    grade(submissions, out, cwd=root)
    assert published(out) == before

    (root / "course.yml").write_text(
        (root / "course.yml").read_text().replace("due: 2027-02-01\n", "due: 2027-02-05\n")
    )
    assert "Newly marked: 0" in grade(submissions, out, cwd=root)
    assert finals(out)["cy"] == 10


def test_no_penalty_is_guessed_for_canvas(tmp_path):
    root, out = course_with(tmp_path, ["due: 2020-01-01"]), tmp_path / "out"
    write_class(tmp_path, {"class": under("ada_LATE_11_5_", RIGHT)})
    (tmp_path / "r.csv").write_text("id,name,submitted\n11,Ada,2027-01-01\n")
    said = grade(tmp_path / "class", out, "--roster", tmp_path / "r.csv", cwd=root)
    assert finals(out) == {"11": FULL} and "no late penalty: 1" in said
    assert "left to Canvas" in results(out)["11"]["attention"][0]
    extended = succeed("extend", "11", "hello", "--days", "2", "--out", out, cwd=root)
    assert "Canvas takes the late penalty for hello, so change the due date there too." in extended


def test_written_answers_are_shown_and_wait_for_a_mark(tmp_path):
    root = course_with(tmp_path, ["questions: [{id: why, points: 3, text: 'Why do the two l differ?'}]"])
    book, out = json.loads(hello_notebook()), tmp_path / "out"
    book["cells"].append(
        {"cell_type": "markdown", "source": ["In a ", "cell."], "metadata": {"nbgrader": {"grade_id": "why"}}}
    )
    written = "# Answers\n## why\nThe <i>state</i>."
    students = {"ada": RIGHT | {"answers.md": written}, "bob": {"a.ipynb": json.dumps(book)}, "cy": {}}
    assert grade(write_class(tmp_path / "class", students), out, cwd=root).count("Still to mark: why") == 2
    report = (out / "report.html").read_text()
    assert "The &lt;i&gt;state" in report and "In a cell." in report
    succeed("override", "ada", "why", "2.5", "--out", out, cwd=root)
    assert finals(out) == {"ada": 14.5, "bob": FULL, "cy": 0}
    assert [bool(result["pending"]) for result in results(out).values()] == [False, True, False]
    assert results(out)["ada"]["max_score"] == FULL
