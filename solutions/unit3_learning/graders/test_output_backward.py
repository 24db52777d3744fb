from functools import partial

import numpy as np

from autograder.cases import Case, cases
from autograder.checks import as_array, assert_close, expect, part
from exercises.unit1_hello.checks.layouts import by_columns
from solutions.draws import arrays
from solutions.unit3_learning.graders.slopes import mean_loss, slopes


def draw(rng, steps, v, h):
    states, (w_hy, b_y) = rng.uniform(-1, 1, (steps, h)), arrays(rng, (h, v), v, scale=h**-0.5)
    return states, states @ w_hy + b_y, rng.integers(v, size=steps), w_hy


def assert_gradients(got, want, tol=1e-4):
    """A gradient that is only too large, too small or of the wrong sign earns half of its share."""
    assert_close(got, want, "grads", tol=tol)
    if not isinstance(got, dict):
        return
    for name in want:
        with part(f"grads[{name!r}], up to a factor"):
            array = as_array(got.get(name), want[name].shape)
            factor = np.vdot(array, want[name]) / np.vdot(want[name], want[name])
            expect(factor, "The gradient is zero.")
            assert_close(array / factor, want[name], tol=2 * tol)


def case(*args, tol=1e-4, **options):
    return Case("output_backward", args, compare=partial(assert_gradients, tol=tol), **options)


@cases
def test_finite_differences(reference, rng):
    """The gradients agree with finite differences, and the arguments are left as they were."""
    states, w_hy, b_y = arrays(rng, (7, 3), (3, 4), 4, scale=0.5)
    targets = rng.integers(4, size=7)
    want = slopes(
        lambda states, w_hy, b_y: mean_loss(states @ w_hy + b_y, targets),
        {"b_y": b_y, "w_hy": w_hy, "states": states},
    )
    yield case(states, states @ w_hy + b_y, targets, w_hy, want=want, unchanged=True)


# A time-out ends the remaining checks, so numerical gradients earn only the one above.
@cases
def test_large_network(reference, rng):
    """A network that is too large for numerical gradients."""
    yield case(*draw(rng, 2, 250, 320))
    yield case(*draw(rng, 600, 30, 2))  # too long to nudge even the logits alone


@cases
def test_awkward_sizes(reference, rng):
    """Equal sizes, and a single hidden unit. The arrays lie in memory column by column."""
    for sizes in ((4, 4, 4), (3, 5, 1)):
        yield case(*by_columns(draw(rng, *sizes)))


@cases
def test_one_timestep(reference, rng):
    """A single timestep."""
    yield case(*draw(rng, 1, 6, 3))


@cases
def test_even_logits(reference, rng):
    """All the logits are 0, so every token is equally likely."""
    states, logits, targets, w_hy = draw(rng, 3, 7, 4)
    yield case(states, np.zeros(logits.shape), targets, w_hy)


@cases
def test_large_logits(reference, rng):
    """Rows near 1000 and near -1000, and a row that holds both."""
    states, logits, targets, w_hy = draw(rng, 4, 5, 6)
    logits += np.array([[990], [-990], [0], [0]])
    logits[2, :2] = 990, -990
    yield case(states, logits, targets, w_hy, tol=2e-3)
