import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns


def pair(rng, *shape):
    """Entries of many sizes and both signs, each within a factor of two of its partner."""
    a = rng.choice([-1, 1], shape) * 10 ** rng.uniform(-2, 2, shape)
    return a, a * rng.uniform(0.5, 2, shape)


def both_ways(a, b, **options):
    return [Case("relative_error", args, **options) for args in ((a, b), (b, a))]


@cases
def test_vectors(reference, rng):
    """Random vectors, down to one entry, and the arguments are left as they were."""
    for size in (9, 1):
        yield from both_ways(*pair(rng, size), unchanged=True)


@cases
def test_signs(reference, rng):
    """Three axes, and entries of opposite signs. The arrays lie in memory column by column."""
    a, b = by_columns(pair(rng, 2, 3, 4))
    yield from both_ways(-np.abs(a), -np.abs(b))
    yield from both_ways(a, -b)


@cases
def test_tiny(reference, rng):
    """Entries near 1e-30."""
    a, b = pair(rng, 3, 2)
    yield from both_ways(a * 1e-28, b * 1e-28)


@cases
def test_zeros(reference, rng):
    """Entries that are 0 in one array, in both, and throughout."""
    a, b = pair(rng, 5)
    a[0] = b[0] = 0
    yield from both_ways(a, b)
    yield from both_ways(a, np.zeros(5))
    yield from both_ways(np.zeros(5), np.zeros(5))
