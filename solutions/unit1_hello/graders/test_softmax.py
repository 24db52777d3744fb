import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit1_hello.worked_example import LOGITS


@cases
def test_hello(reference, rng):
    """The worked example's logits, in order and shuffled."""
    yield Case("softmax", [LOGITS])
    yield Case("softmax", [rng.permuted(LOGITS, axis=1)])


@cases
def test_one_row(reference, rng):
    """One row of random scores, and one whose largest score comes twice."""
    yield Case("softmax", [rng.normal(size=6)])
    yield Case("softmax", [np.repeat(rng.normal(size=2), 2)])


@cases
def test_rows_are_independent(reference, rng):
    """Each row of a batch is normalised on its own, and the logits are left as they were."""
    for shape in ((4, 7), (1, 3), (3, 1)):
        yield Case("softmax", [rng.normal(scale=3, size=shape)], unchanged=True)


@cases
def test_more_axes(reference, rng):
    """With three or four axes, it is still the last that sums to 1. The arrays lie in memory column by column."""
    for shape in ((2, 3, 5), (3, 2, 3, 3)):
        yield Case("softmax", [by_columns(rng.normal(size=shape))])


@cases
def test_large(reference, rng):
    """Logits near 1000 and -1000, in one row and in different rows."""
    small = rng.integers(-12, 1, size=(4, 5)) / 4  # exact in float32, even when added to 1000
    yield Case("softmax", [small[0] + [1000, 1000, -997, 1000, -997]])
    yield Case("softmax", [small + np.array([[1000], [-997], [0], [500]])])


@cases
def test_integers(reference, rng):
    """Integer logits give the same probabilities as floats."""
    yield Case("softmax", [rng.integers(-4, 5, size=(3, 4))])
    yield Case("softmax", [rng.integers(-4, 5, size=5, dtype=np.int32)])
