import numpy as np

from autograder.cases import Case, cases
from autograder.checks import as_array, assert_close, part
from exercises.unit1_hello.checks.layouts import by_columns


def assert_lengths(got, want):
    ratios, ones = as_array(got, want.shape) / want, np.ones(len(want))
    with part("the first two lengths"):
        assert_close(ratios[:2], ones[:2], tol=1e-3)
    if len(want) > 2:
        with part("the later lengths"):
            assert_close(ratios[2:], ones[2:], tol=1e-3)


def case(rng, steps, size, gain, **options):
    """w_hh stretches every direction about equally, so that no length is small by cancellation."""
    w_hh = np.linalg.qr(rng.normal(size=(size, size)))[0] * rng.uniform(0.8, 1.2, size) * gain
    args = by_columns([rng.uniform(-0.8, 0.8, (steps, size)), w_hh, rng.normal(size=size)])
    return Case("fading_gradient", args, compare=assert_lengths, **options)


@cases
def test_short(reference, rng):
    """A short random sequence, and the arguments are left as they were."""
    yield case(rng, 4, 6, 1, unchanged=True)


@cases
def test_fades(reference, rng):
    """A gradient that fades until it is tiny."""
    yield case(rng, 20, 5, 0.35)


@cases
def test_explodes(reference, rng):
    """A gradient that explodes, with T equal to H."""
    yield case(rng, 9, 9, 5)


@cases
def test_awkward_sizes(reference, rng):
    """A single timestep, and a single hidden unit."""
    yield case(rng, 1, 3, 1)
    yield case(rng, 5, 1, 1)
