"""Checks of classes as an author would write them in plain pytest, and what a student is then shown."""

import builtins
import importlib.util

import pytest
from authors import built, edit, marked, new_in, write
from helpers import grade

from autograder.checks import Failure, raised_failure
from autograder.runtime.program import Raised

COLONY = """class Colony:
    def __init__(self, cells):
        self.history = [cells]

    def harvest(self, taken):
        ### BEGIN SOLUTION
        if taken < 0:
            raise ValueError("below zero")
        self.history.append(self.history[-1] - taken)
        self.peak = max(self.history)
        ### END SOLUTION

    def counts(self):
        yield from self.history
"""
CHECKS = """import pytest

from autograder.checks import assert_close, assert_raises


def test_peak(student, reference):
    theirs, ours = student.Colony(8), reference.Colony(8)
    theirs.harvest(3), ours.harvest(3)
    assert_close(theirs.peak, ours.peak)
    assert list(theirs.counts()) == [8, 5] and not hasattr(theirs, "trough")


def test_refuses(student):
    with pytest.raises(ValueError, match="below"):
        student.Colony(8).harvest(-1)
    assert_raises(ValueError, student.Colony(8).harvest, -2)
"""


def add_class(root, name, reference, checks, more="", public=""):
    """The exercise's id is not the name of its class."""
    new_in(root)("lab", "bench")
    edit(root / "course.yml", "bench, points: 2", f"bench, points: 2, functions: [{name}]{more}")
    files = {"solutions/unit2_lab/bench.py": reference, "solutions/unit2_lab/variants/bench.yml": "{}"}
    files["solutions/unit2_lab/graders/test_bench.py"] = checks
    write(root, files | {"exercises/unit2_lab/checks/test_bench.py": public or checks})
    built(root, "lab")


def test_a_class_of_any_name_is_marked_by_plain_pytest(small):
    add_class(small, "Colony", COLONY, CHECKS)

    def verdict(old="", new=""):
        return marked(small, "lab", {"bench": COLONY.replace(old, new)})["bench"]

    assert verdict().score == 2
    assert verdict("ValueError", "KeyError").score == 1
    lenient = verdict("taken < 0", "False")
    assert lenient.score == 1 and "did not raise" in lenient.example
    assert "Then .harvest(taken=3)\nThen .peak\nGot:\n    5" in verdict("max(", "min(").example


def test_whatever_a_worker_says_it_raised_is_a_failure():
    for name in (*dir(builtins), "", "Mine"):
        failure = raised_failure(Raised((name,), "text"))
        assert isinstance(failure, Failure) and "text" in str(failure)
        assert not isinstance(failure, StopIteration | SystemExit | KeyboardInterrupt)


LAYER = """import torch


class Layer(torch.nn.Linear):
    def first(self):
        ### BEGIN SOLUTION
        return self.weight[0]
        ### END SOLUTION
"""
LAYER_CHECKS = """from autograder.checks import assert_close


def test_first(student, reference):
    assert_close(student.Layer(3, 2).first(), reference.Layer(3, 2).first())
"""


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
def test_a_new_layer_has_the_same_weights_for_everyone(small, tmp_path):
    public = "def test_size(student):\n    assert len(student.Layer(3, 2).first()) == 3\n"
    add_class(small, "Layer", LAYER, LAYER_CHECKS, ", uses: [torch]", public)
    students = {f"s{n}": {"bench.py": f"{LAYER}\nmine = {n}\n"} for n in range(3)}
    assert [each["bench"]["score"] for each in grade(tmp_path, students, cwd=small).values()] == [2] * 3
