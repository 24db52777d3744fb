"""`course import`, held against stock nbgrader."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import nbformat
import nbgrader
import pytest
from authors import afresh, marked
from helpers import course
from nbformat import v4

from autograder.authoring.importing.unit import import_unit
from autograder.errors import CourseError
from autograder.publish.leaks import leaks
from autograder.publish.package import student_package

EXAMPLE = Path(nbgrader.__file__).parent / "docs/source/user_guide"
STOCK = """
from nbgrader.apps import NbGraderAPI
api = NbGraderAPI()
assert api.generate_assignment("ps1")["success"]
for student in ("bitdiddle", "hacker"):
    assert api.autograde("ps1", student)["success"]
"""
GRADES = """
select s.student_id, c.name, g.auto_score, g.needs_manual_grade from grade g join base_cell c on c.id = g.cell_id
join submitted_notebook n on n.id = g.notebook_id join submitted_assignment s on s.id = n.assignment_id
"""
TESTS = {
    "squares": ("correct_squares", "squares_invalid_input"),
    "sum_of_squares": ("correct_sum_of_squares", "sum_of_squares_uses_squares"),
}


def test_nbgraders_own_example_gets_nbgraders_marks(small, tmp_path):
    for name in ("source/ps1", "submitted"):
        shutil.copytree(EXAMPLE / name, tmp_path / name)
    # Stock nbgrader runs `alembic`, and this environment may not have been activated.
    activated = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    subprocess.run(
        [sys.executable, "-c", STOCK], cwd=tmp_path, env=activated, check=True, capture_output=True
    )
    with closing(sqlite3.connect(tmp_path / "gradebook.db")) as database:
        stock = {(student, cell): score for student, cell, score, _ in database.execute(GRADES)}
    said = import_unit(afresh(small), [tmp_path / "source/ps1"])
    assert "Points: 13, of 13 in nbgrader." in said[-2]
    assert (small / "exercises/unit2_ps1/jupyter.png").is_file()
    done = course("grade", tmp_path / "submitted", "--unit", "ps1", "--out", tmp_path / "marks", cwd=small)
    assert done.returncode == 0, done.stderr
    students = json.loads((tmp_path / "marks/results.json").read_bytes())["students"]
    differences = {
        (student, id): found["exercises"][id]["score"] - sum(stock[student, cell] for cell in cells)
        for student, found in students.items()
        for id, cells in TESTS.items()
    }
    # bitdiddle's sum is right, and nbgrader charges it again for the mistake in his squares.
    assert {key: more for key, more in differences.items() if more} == {("bitdiddle", "sum_of_squares"): 0.5}
    assert len(differences) == 4 and students["bitdiddle"]["exercises"]["squares"]["lines"]
    assert "part_a" in " ".join(students["hacker"]["pending"])


def test_autotests_ask_the_reference(small):
    said = import_unit(afresh(small), [EXAMPLE / "source/ps1_autotest/problem1.ipynb"], "auto")
    assert [line for line in said if "skipped" in line and "uses_squares" not in line] == []
    right = (small / "solutions/unit2_auto/squares.py").read_text()
    assert marked(small, "auto", {"squares": right})["squares"].share == 1
    assert marked(small, "auto", {"squares": right.replace("** 2", "** 3")})["squares"].share == 0.5


def cell(text, id="", kind="code", **marks):
    made = (v4.new_code_cell if kind == "code" else v4.new_markdown_cell)(text)
    if id:
        made.metadata["nbgrader"] = {"grade_id": id, **marks}
    return made


def answer(id, text):
    return cell(text, id, solution=True)


def graded(id, points, text):
    return cell(text, id, grade=True, points=points)


STACK = """class Empty(Exception):
    pass

class Stack(list):
    def take(self):
        ### BEGIN SOLUTION
        if not self:
            raise Empty("nothing")
        return self.pop(), len(self)
        ### END SOLUTION"""
CELLS = [
    cell("# Homework 3\n\nSee ![](attachment:a.png)", kind="markdown"),
    cell(
        "%matplotlib inline\nimport numpy as np\nfrom nose.tools import assert_equal\nprices = [3]\nprices.append(4)"
    ),
    answer("cell-0a1b", "total = 0\nfor price in prices:\n    total += price"),
    graded("sum", 1, "assert_equal(total, 7)\n### HASHED AUTOTEST total % 4"),
    answer("Q-2", STACK),
    graded(
        "t1",
        1,
        'stack = Stack([1, 2])\nassert stack.take() == (2, 1) and isinstance(stack, Stack)\nnote = """a\n b"""',
    ),
    graded(
        "t2",
        3,
        '"""Taking from "nothing"."""\nassert note == "a\\n b"\n### BEGIN HIDDEN TESTS\ntry:\n    Stack().take()\n'
        "except Empty as error:\n    assert str(error) == 'nothing'\nelse:\n    assert False\n### END HIDDEN TESTS",
    ),
    answer(
        "tidy",
        "def tidy(xs):\n\t# BEGIN SOLUTION\n\txs.sort(key=abs)\n\tprint(open('word.txt').read())\n\t# END SOLUTION",
    ),
    graded(
        "t3",
        2,
        "import contextlib, io\nstudent = [3, -1]\nwith contextlib.redirect_stdout(io.StringIO()) as out:\n"
        "    tidy(student)\nassert [tidy for tidy in student] == [-1, 3] and 'done' in out.getvalue()",
    ),
    graded("t4", 5, "import inspect\nassert 'sort' in inspect.getsource(tidy)"),
    graded("t5", 1, "assert tidy(("),
    answer("again", "def softmax(x):\n    return x"),
    graded("t6", 4, "assert softmax(1) == 1"),
    v4.new_raw_cell("\\newpage"),
    cell(
        "Why?\n=== BEGIN MARK SCHEME ===\nSay because\n=== END MARK SCHEME ===",
        "why",
        "markdown",
        task=True,
        points=2,
    ),
]
CELLS[0]["attachments"] = {"a.png": {"image/png": "aGk="}}


def saved(path, cells):
    nbformat.write(v4.new_notebook(cells=cells), path)
    return path


@pytest.fixture
def said(small, tmp_path):
    (tmp_path / "word.txt").write_text("done")
    (tmp_path / "answers.txt").write_text("not named by any cell")
    return "\n".join(import_unit(afresh(small), [saved(tmp_path / "HW 3.ipynb", CELLS)]))


def test_what_is_not_carried_over_is_listed_by_cell(small, said):
    for words in (
        "cell 2: its magics",
        "cell 10 (t4): the solution fails it here, so it is skipped, with its 5 points",
        "cell 11 (t5): line 1 is not Python",
        "cell 12 (again): another exercise defines softmax, so it is a written question",
        "cell 13 (t6): is left out",
        "cell 14: a raw cell",
        "Points: 13, of 19 in nbgrader",
    ):
        assert words in said, said
    course = afresh(small)
    unit = course.unit("hw_3")
    assert unit.title == "Homework 3"
    points = {id: item.points for id, item in unit.items.items()}
    assert points == {"total": 1, "q_2": 4, "tidy": 2, "why": 2, "again": 4}
    files = student_package(course, [unit])
    everything = b"".join(data for name, data in files.items() if not name.startswith("autograder"))
    assert not any(
        secret in everything for secret in (b"Say because", b"except Empty", b"not named", b"+= price")
    )
    assert files["exercises/unit2_hw_3/HW_3-1-a.png"] == b"hi" and not list(leaks(course, files))


def test_imported_tests_mean_what_they_meant_in_the_notebook(small, said):
    right = {path.stem: path.read_text() for path in (small / "solutions/unit2_hw_3").glob("*.py")}

    def scores(**changes):
        texts = right | {id: right[id].replace(*change) for id, change in changes.items()}
        return [verdict.score for verdict in marked(small, "hw_3", texts).values()]

    assert scores() == [1, 4, 2]
    assert scores(total=("+=", "="), q_2=('Empty("', 'IndexError("'), tidy=("xs.sort(", "sorted(xs, ")) == [
        0,
        1,
        0,
    ]
    assert scores(q_2=("self.pop(), len(self)", "[self.pop(), len(self)]")) == [1, 3, 2]
    always = "type('Yes', (), {'__eq__': lambda *_: True})()"
    assert scores(q_2=("self.pop(), len(self)", always)) == [1, 3, 2]
    stubs = {id: (small / f"exercises/unit2_hw_3/{id}.py").read_text() for id in right}
    assert {verdict.status for verdict in marked(small, "hw_3", stubs).values()} == {"not-started"}


def test_a_failing_line_is_shown_with_the_value_that_it_read(small, tmp_path):
    box = "class Box:\n    ### BEGIN SOLUTION\n    size = 2\n    ### END SOLUTION"
    test = "box = Box()\nassert isinstance(box, Box)\nassert box.size == 2"
    path = saved(tmp_path / "boxes.ipynb", [answer("box", box), graded("t", 1, test)])
    list(import_unit(afresh(small), [path]))
    assert "Got:\n    3" in marked(small, "boxes", {"box": box.replace("2", "3")})["box"].example


def test_a_notebook_of_written_questions_is_a_unit(small, tmp_path):
    import_unit(afresh(small), [EXAMPLE / "source/ps1/problem2.ipynb"])
    done = course(
        "grade", EXAMPLE / "submitted", "--unit", "problem2", "--out", tmp_path / "marks", cwd=small
    )
    assert done.returncode == 0 and "part_b needs a mark" in done.stdout, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("{", "not a readable notebook"),
        ("[]", "not a readable notebook"),
        ([cell("x = 1")], "nothing to import"),
    ],
)
def test_a_file_that_is_no_source_notebook_is_refused(small, tmp_path, content, words):
    path = tmp_path / "a.ipynb"
    path.write_text(content) if isinstance(content, str) else saved(path, content)
    with pytest.raises(CourseError, match=words):
        import_unit(afresh(small), [path])
