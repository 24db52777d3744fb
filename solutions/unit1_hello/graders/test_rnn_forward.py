import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit1_hello.worked_example import HIDDEN, INPUTS, WEIGHTS
from solutions.draws import arrays


def draw(rng, t, v, h):
    return arrays(rng, (t, v), h, (v, h), (h, h), h, scale=0.5)


@cases
def test_hello(reference, rng):
    """The worked example, and its letters in another order."""
    rest = np.zeros(3), WEIGHTS["w_xh"], WEIGHTS["w_hh"], WEIGHTS["b_h"]
    yield Case("rnn_forward", [INPUTS, *rest], HIDDEN)
    yield Case("rnn_forward", [rng.permutation(INPUTS[[0, 1, 2, 4, 4]]), *rest])


@cases
def test_long_sequence(reference, rng):
    """A longer random sequence, of other sizes, from a state of zeros. The arrays lie in memory column by column."""
    xs, h0, *weights = by_columns(draw(rng, 12, 6, 4))
    yield Case("rnn_forward", [xs, np.zeros_like(h0), *weights])


@cases
def test_starting_state(reference, rng):
    """Starting from a state that is not zero, and leaving the arguments as they were."""
    yield Case("rnn_forward", draw(rng, 3, 4, 7), unchanged=True)


@cases
def test_awkward_sizes(reference, rng):
    """A single timestep, a single hidden unit, and integer inputs."""
    yield Case("rnn_forward", [rng.integers(0, 2, (3, 4)), *draw(rng, 3, 4, 2)[1:]])
    yield Case("rnn_forward", draw(rng, 1, 3, 5))
    yield Case("rnn_forward", draw(rng, 4, 2, 1))
