import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit3_learning.checks.cases import assert_training
from exercises.unit3_learning.hello_task import INPUTS, TARGETS, starting_weights
from solutions.unit3_learning.graders.slopes import problem


def apart(one, other):
    return max(np.abs(one[0][name] - w).max() / np.abs(w).max() for name, w in other[0].items())


def steady(reference, xs, targets, weights, *settings):
    """Training can magnify rounding. Here even ten times float32's error in the weights comes to nothing."""
    nudged = {name: w + 1e-6 * np.cos(np.arange(w.size)).reshape(w.shape) for name, w in weights.items()}
    runs = [reference.train_hello(xs, targets, start, *settings) for start in (weights, nudged)]
    return apart(*runs) < 1e-4


def draw(rng, reference, sizes, *settings):
    while True:
        xs, targets, _, weights = problem(rng, *sizes)
        if steady(reference, xs, targets, weights, *settings):
            return xs, targets, weights, *settings


def case(*args, **options):
    return Case("train_hello", args, compare=assert_training, **options)


@cases
def test_hello(reference, rng):
    """Sixty updates teach a random network "hello"."""
    settings = 60, 0.1, 5.0
    while not steady(reference, INPUTS, TARGETS, weights := starting_weights(rng.integers(2**32)), *settings):
        pass
    yield case(INPUTS, TARGETS, weights, *settings)


@cases
def test_other_size(reference, rng):
    """Another sequence and another network, and the arguments are left as they were."""
    yield case(
        *by_columns(draw(rng, reference, (7, 4, 6), 5, rng.uniform(0.03, 0.08), 100.0)), unchanged=True
    )


@cases
def test_clipping(reference, rng):
    """With a limit that is reached."""
    yield case(*draw(rng, reference, (4, 6, 5), 8, rng.uniform(0.1, 0.2), rng.uniform(0.2, 0.4)))


@cases
def test_one_update(reference, rng):
    """A single update."""
    yield case(*draw(rng, reference, (6, 3, 2), 1, rng.uniform(0.1, 0.2), 100.0))
