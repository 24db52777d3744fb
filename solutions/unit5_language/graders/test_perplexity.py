from functools import partial

from autograder.cases import Case, cases
from autograder.checks import assert_close
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit5_language.checks.language_steps import random_probs


def case(rng, *shape, tol=1e-4, **options):
    args = by_columns([random_probs(rng, *shape), rng.integers(shape[-1], size=shape[:-1])])
    return Case("perplexity", args, compare=partial(assert_close, tol=tol), **options)


@cases
def test_sequence(reference, rng):
    """One sequence, and the arguments are left as they were."""
    yield case(rng, 7, 5)
    yield case(rng, 1, 3, unchanged=True)


@cases
def test_batch(reference, rng):
    """A batch gives one number for all its positions."""
    for shape in ((3, 5, 6), (4, 4, 4), (5, 1, 3), (1, 4, 2)):
        yield case(rng, *shape, unchanged=True)


@cases
def test_long(reference, rng):
    """Thousands of positions."""
    yield case(rng, 3000, 9, tol=1e-3)  # a running sum in float32 drifts


@cases
def test_tiny(reference, rng):
    """One of the targets had a probability near 1e-30."""
    probs, targets = random_probs(rng, 8, 4), rng.integers(4, size=8)
    probs[3, targets[3]] = rng.uniform(1, 9) * 1e-30
    probs /= probs.sum(axis=1, keepdims=True)
    yield Case("perplexity", [probs, targets])
