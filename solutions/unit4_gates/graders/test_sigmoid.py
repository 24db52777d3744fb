import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns


def case(a, **options):
    return Case("sigmoid", [a], **options)


@cases
def test_vector(reference, rng):
    """Random numbers from -12 to 12, and a single number in an array."""
    yield case(rng.uniform(-12, 12, 200))
    yield case(rng.uniform(-1, 1, (1, 1)))


@cases
def test_three_axes(reference, rng):
    """An array with three axes, which is left as it was. It lies in memory column by column."""
    yield case(by_columns(rng.normal(scale=2, size=(2, 3, 4))), unchanged=True)


@cases
def test_large(reference, rng):
    """Very large numbers of both signs, among small ones."""
    yield case(np.array([[-1000, 1000, *rng.normal(size=2)], rng.uniform(-1000, 1000, 4)]))


@cases
def test_integers(reference, rng):
    """An array of integers."""
    yield case(rng.permutation(np.arange(-5, 7)).reshape(3, 4))
