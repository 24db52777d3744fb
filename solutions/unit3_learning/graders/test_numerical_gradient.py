import numpy as np

from autograder.cases import Case, cases


def wave(c):
    """Every entry's slope depends on all the others."""
    return lambda x: float(np.sin((c * x).sum()) + (x**3).sum())


def case(rng, x, *step, **options):
    return Case("numerical_gradient", [wave(rng.normal(size=x.shape)), x, *step], **options)


@cases
def test_vectors(reference, rng):
    """Vectors, with the default step."""
    yield case(rng, rng.normal(size=7))
    yield case(rng, rng.uniform(1, 2, size=1))


@cases
def test_more_axes(reference, rng):
    """Arrays with two and three axes."""
    yield case(rng, rng.normal(size=(3, 5)))
    yield case(rng, rng.normal(size=(2, 4, 3)))


@cases
def test_transposed(reference, rng):
    """The transpose of a matrix, which lies in memory column by column."""
    yield case(rng, rng.normal(size=(4, 3)).T)


@cases
def test_large_step(reference, rng):
    """Large steps, which tell a central difference from any other."""
    yield case(rng, rng.normal(size=5), rng.uniform(0.2, 0.4))
    yield case(rng, rng.normal(size=(2, 3)), rng.uniform(0.5, 0.9))


@cases
def test_put_back(reference, rng):
    """x is left as it was."""
    # In eighths, adding a step and taking it away again is exact, so that way of putting x back passes.
    yield case(rng, rng.integers(1, 16, size=6) / 8, 0.125, unchanged=True)
