from functools import partial

import numpy as np

from autograder.cases import Case, cases
from autograder.checks import assert_close
from exercises.unit1_hello.checks.layouts import by_columns


def draw(rng, steps, v):
    """Eighths, which float32 still holds exactly beside 1000. No loss is so near zero that rounding shows."""
    logits = (rng.normal(scale=1.5, size=(steps, v)) * 8).round() / 8
    targets = rng.integers(v, size=steps)
    targets[0] = logits[0].argmin()
    return logits, targets


def case(*args, tol=1e-4, **options):
    return Case("cross_entropy", args, compare=partial(assert_close, tol=tol), **options)


@cases
def test_random(reference, rng):
    """Random logits of several sizes, which are left as they were."""
    for steps, v in ((7, 4), (3, 9), (6, 6)):
        yield case(*draw(rng, steps, v), unchanged=True)


@cases
def test_one_timestep(reference, rng):
    """A single timestep."""
    yield case(*draw(rng, 1, 6))


@cases
def test_awkward_sizes(reference, rng):
    """A long sequence with only two tokens, which sometimes tie, and a small loss."""
    logits, targets = draw(rng, 30, 2)
    logits[1:4, 0] = logits[1:4, 1]  # ties for the largest logit
    yield case(by_columns(logits), targets)
    for _ in range(3):
        logits = -rng.uniform(4, 5, (2, 3))
        logits[:, 1] = 0
        yield case(logits, np.array([1, 1]))


@cases
def test_large(reference, rng):
    """Rows near 1000 and near -1000."""
    logits, targets = draw(rng, 4, 5)
    yield case(logits + np.array([[985], [-985], [0], [500]]), targets, tol=1e-3)


@cases
def test_sure_and_wrong(reference, rng):
    """Right tokens whose probabilities are too small for a float."""
    logits, targets = draw(rng, 3, 5)
    logits[[0, 2], targets[[0, 2]]] = -rng.uniform(850, 1000, 2)
    logits[2, targets[2] - 1] = rng.uniform(850, 1000)
    yield case(logits, targets)
