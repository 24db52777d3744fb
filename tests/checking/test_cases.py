"""A grader that lists its cases marks as one that makes the same calls by hand."""

import pytest
from helpers import copy_course, course, grade, variant, write_class

pytestmark = pytest.mark.xdist_group("cases")
GRADER = "solutions/unit1_hello/graders/test_readout.py"
TOP = """
import numpy as np, pytest
from autograder.cases import Case, cases
from autograder.checks import assert_close, assert_raises, assert_unchanged

def draw(rng, steps):
    return rng.normal(size=(steps, 3)), rng.normal(size=(3, 4)), rng.normal(size=4)

@pytest.mark.weight(0)
def test_worth_nothing(student):
    assert_close(student.readout(np.ones(2), np.eye(2), np.ones(2)), [2, 2])

def test_by_hand(student, reference, rng):
    args = draw(rng, 5)
    assert_close(student.readout(*args), reference.readout(*args))
"""
LISTED = """
@cases
def test_short(reference, rng):
    yield Case("readout", draw(rng, 1))
    yield Case("readout", draw(rng, 2), unchanged=True)

@cases
@pytest.mark.weight(3)
def test_long(reference, rng):
    yield Case("readout", draw(rng, 7))
    yield Case("readout", [np.ones(2), np.eye(2), np.ones(2)], [2, 2])

@pytest.mark.guard
@cases
def test_misfit(reference, rng):
    yield Case("readout", [np.ones(2), np.eye(3), np.ones(3)], raises=(ValueError,))
"""
BY_HAND = """
def test_short(student, reference, rng):
    for args in (draw(rng, 1), draw(rng, 2)):
        assert_close(student.readout(*args), reference.readout(*args))
    assert_unchanged(student)

@pytest.mark.weight(3)
def test_long(student, reference, rng):
    args = draw(rng, 7)
    assert_close(student.readout(*args), reference.readout(*args))
    assert_close(student.readout(np.ones(2), np.eye(2), np.ones(2)), [2, 2])

@pytest.mark.guard
def test_misfit(student):
    assert_raises((ValueError,), student.readout, np.ones(2), np.eye(3), np.ones(3))
"""
RIGHT = "return h @ w_hy + b_y"
BODIES = {
    "right": RIGHT,
    "no-bias": "return h @ w_hy",
    "wrong-in-a-second-case": f"if len(h) == 2 and h.ndim == 2:\n    return h\n{RIGHT}",
    "changes-an-argument": "result = h @ w_hy + b_y\nb_y += 1\nreturn result",
    "never-raises": f"if h.shape[-1] != len(w_hy):\n    return h\n{RIGHT}",
    "loops-late": f"while len(h) == 7:\n    pass\n{RIGHT}",
    "crashes-late": f"if len(h) == 7:\n    __import__('os').abort()\n{RIGHT}",
    "fills-memory-late": f"if len(h) == 7:\n    np.ones(2**31)\n{RIGHT}",
}
GARBLE = "\nfrom autograder.runtime import host\nhost.answer_each = lambda requests: [b'x', 1, None]\n"


def with_grader(folder, checks):
    root = copy_course(folder)
    (root / GRADER).write_text(TOP + checks)
    return root


def test_each_answer_gets_the_same_result_either_way(tmp_path):
    students = {name: {"readout.py": variant("readout", body)} for name, body in BODIES.items()}
    students["garbles-the-batch"] = {"readout.py": variant("readout", "return h") + GARBLE}
    roots = with_grader(tmp_path / "listed", LISTED), with_grader(tmp_path / "by-hand", BY_HAND)
    listed, by_hand = (grade(root, students, "--unit", "hello", "--no-search", cwd=root) for root in roots)
    assert listed == by_hand
    assert {name: marks["readout"]["score"] for name, marks in listed.items()} == {
        "right": 2,
        "no-bias": 0,
        "wrong-in-a-second-case": 1.6,
        "changes-an-argument": 1.6,
        "never-raises": 1.6,
        "loops-late": 0.64,
        "crashes-late": 0.64,
        "fills-memory-late": 0.64,
        "garbles-the-batch": 0,
    }


@pytest.mark.parametrize("body", ["yield Case('readout', [1 / 0])", "yield from ()"])
def test_cases_that_cannot_be_drawn_are_the_graders_fault(tmp_path, body):
    root = with_grader(tmp_path, f"@cases\ndef test_bad(reference, rng):\n    {body}\n")
    write_class(root / "class", {"a": {"readout.py": variant("readout", RIGHT)}})
    done = course("grade", "class", "--unit", "hello", "--out", "marks", cwd=root)
    assert done.returncode == 2 and "test_bad is broken" in done.stdout + done.stderr
