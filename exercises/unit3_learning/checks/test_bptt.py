import numpy as np

from autograder.checks import assert_unchanged
from exercises.unit3_learning.checks.cases import assert_parts, sequence
from exercises.unit3_learning.hello_task import INPUTS, TARGETS, starting_weights


def agrees(student, reference, *args):
    assert_parts(student.bptt(*args), reference.bptt(*args), "loss", "grads")


def test_two_steps(student, reference, rng):
    """Two timesteps, from a state that is not zero, and the arguments are left as they were."""
    agrees(student, reference, *sequence(rng, 2, 3, 2))
    assert_unchanged(student)


def test_one_step(student, reference, rng):
    """A sequence of one input."""
    agrees(student, reference, *sequence(rng, 1, 2, 3))


def test_hello(student, reference):
    """Random starting weights read "hello"."""
    agrees(student, reference, INPUTS, TARGETS, np.zeros(3), starting_weights())


def test_other_order(student, reference, rng):
    """The weights' keys come in another order."""
    agrees(student, reference, *sequence(rng, 7, 3, 2, shuffled=True))


def test_in_time(student, rng):
    """A large network takes little time."""
    student.bptt(*sequence(rng, 3, 120, 180))
