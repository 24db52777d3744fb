import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit3_learning.checks.cases import assert_clipped
from solutions.unit3_learning.graders.slopes import network


def with_norm(grads, norm):
    length = np.linalg.norm(np.concatenate([grad.ravel() for grad in grads.values()]))
    return {name: grad * norm / length for name, grad in grads.items()}


def case(grads, norm, max_norm, **options):
    want = with_norm(grads, min(norm, max_norm))
    return Case("clip_gradients", [with_norm(grads, norm), max_norm], want, assert_clipped, **options)


@cases
def test_too_long(reference, rng):
    """Gradients that are far too long, and are left as they were."""
    yield case(network(rng, 6, 4), rng.uniform(20, 50), rng.uniform(2, 5))
    yield case(network(rng, 3, 5), rng.uniform(1e5, 1e6), rng.uniform(0.3, 0.7), unchanged=True)


@cases
def test_near_the_limit(reference, rng):
    """Just above the limit, at it, and just below it."""
    for limit in (rng.uniform(2, 5), rng.uniform(0.3, 0.7)):
        for factor in (1.03, 1, 0.97):
            yield case(network(rng, 4, 3), factor * limit, limit)


@cases
def test_other_arrays(reference, rng):
    """Other names and shapes, down to a single array. The arrays lie in memory column by column."""
    grads = {"table": rng.normal(size=(2, 3, 4)), "gain": rng.normal(size=1), "unused": np.zeros((2, 2))}
    yield case(by_columns(grads), rng.uniform(4, 9), 1.5)
    yield case({"only": rng.normal(size=(3, 5))}, rng.uniform(4, 9), 2.5)


@cases
def test_small_gradients(reference, rng):
    """Zeros and small gradients keep their values, under a limit that cuts a long one."""
    for norm in (0, rng.uniform(0.01, 0.1), rng.uniform(7, 9)):
        yield case(network(rng, 3, 2), norm, 3.0)
