import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit3_learning.checks.cases import assert_forward
from exercises.unit3_learning.hello_task import INPUTS, NAMES, TARGETS
from solutions.unit3_learning.graders.slopes import network, problem


def case(*args, **options):
    return Case("sequence_loss", args, compare=assert_forward, **options)


@cases
def test_hello(reference, rng):
    """Random weights read "hello"."""
    weights = network(rng, 5, 3)
    yield case(INPUTS, TARGETS, np.zeros(3), {name: weights[name] for name in NAMES})


@cases
def test_long_sequence(reference, rng):
    """A longer random sequence, from a state of zeros. The arrays lie in memory column by column."""
    xs, targets, _, weights = by_columns(problem(rng, 12, 6, 4))
    yield case(xs, targets, np.zeros(4), weights)


@cases
def test_starting_state(reference, rng):
    """From a state that is not zero, and the arguments are left as they were."""
    yield case(*problem(rng, 3, 4, 7), unchanged=True)


@cases
def test_awkward_sizes(reference, rng):
    """A sequence of one input, and a network with one hidden unit."""
    yield case(*problem(rng, 1, 6, 5))
    yield case(*problem(rng, 4, 3, 1))
