import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit1_hello.worked_example import HIDDEN, INPUTS, WEIGHTS
from solutions.draws import arrays


def draw(rng, batch, v, h):
    return arrays(rng, (*batch, v), (*batch, h), (v, h), (h, h), h)


@cases
def test_hello(reference, rng):
    """All five timesteps of the worked example, and one more from a random state."""
    cell = WEIGHTS["w_xh"], WEIGHTS["w_hh"], WEIGHTS["b_h"]
    for x, h_prev, h in zip(INPUTS, [np.zeros(3), *HIDDEN[:-1]], HIDDEN, strict=True):
        yield Case("rnn_step", [x, h_prev, *cell], h)
    yield Case("rnn_step", [INPUTS[1], rng.uniform(-1, 1, 3), *cell])


@cases
def test_one_input(reference, rng):
    """One random input and state, of other sizes."""
    yield Case("rnn_step", draw(rng, (), 7, 4))
    yield Case("rnn_step", draw(rng, (), 2, 1))


@cases
def test_batch(reference, rng):
    """A random batch, and the arguments are left as they were."""
    yield Case("rnn_step", draw(rng, (3,), 4, 6), unchanged=True)


@cases
def test_awkward_sizes(reference, rng):
    """A batch of one, and a batch in which B, V and H are equal. The arrays lie in memory column by column."""
    yield Case("rnn_step", draw(rng, (1,), 6, 2))
    yield Case("rnn_step", by_columns(draw(rng, (4,), 4, 4)))
