from functools import partial

import numpy as np

from autograder.cases import Case, cases
from autograder.checks import assert_parts
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit3_learning.checks.cases import long_memory
from exercises.unit3_learning.hello_task import INPUTS, NAMES, TARGETS
from solutions.unit3_learning.graders.slopes import network, network_loss, problem, slopes


def case(*args, tol=1e-4, **options):
    return Case(
        "bptt", args, compare=lambda got, want: assert_parts(got, want, "loss", "grads", tol=tol), **options
    )


@cases
def test_finite_differences(reference, rng):
    """On "hello", the gradients agree with finite differences."""
    drawn, loss = network(rng, 5, 3), partial(network_loss, INPUTS, TARGETS, np.zeros(3))
    weights = {name: drawn[name] for name in NAMES}
    yield case(INPUTS, TARGETS, np.zeros(3), weights, want=(loss(**weights), slopes(loss, weights)))


# A time-out ends the remaining checks, so numerical gradients earn only the one above.
@cases
def test_large_network(reference, rng):
    """A network that is too large for numerical gradients."""
    yield case(*problem(rng, 3, 120, 180))


@cases
def test_starting_state(reference, rng):
    """From a state that is not zero, and the arguments are left as they were."""
    yield case(*by_columns(problem(rng, 4, 6, 5)), unchanged=True)


@cases
def test_awkward_sizes(reference, rng):
    """A sequence of one input, and a network with one hidden unit."""
    yield case(*problem(rng, 1, 5, 4))
    yield case(*problem(rng, 3, 4, 1), tol=2e-3)


@cases
def test_long_sequence(reference, rng):
    """A long sequence and a short one, whose gradients are large and do not fade."""
    for steps, gain in ((70, 30), (6, 300)):
        xs, targets, h0, weights = long_memory(*problem(rng, steps, 3, 6))
        weights["w_hy"] *= gain
        yield case(xs, targets, h0, weights, tol=1e-3)
