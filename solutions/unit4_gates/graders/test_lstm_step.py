import numpy as np

from autograder.cases import Case, cases
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit4_gates.checks.gate_inputs import LSTM_BLOCKS, assert_pair, lstm_args, stuck


def case(args, **options):
    return Case("lstm_step", args, compare=lambda got, want: assert_pair(got, want, "h", "c"), **options)


@cases
def test_batch(reference, rng):
    """A random batch, and the arguments are left as they were."""
    yield case(by_columns(lstm_args(rng, 5, 7, 4)), unchanged=True)


@cases
def test_equal_sizes(reference, rng):
    """B, V and H are equal, and the weights' keys are in another order."""
    yield case(lstm_args(rng, 3, 3, 3, ("w_h", "w_x", "b")))


@cases
def test_large_values(reference, rng):
    """Inputs and states well outside the range from -1 to 1."""
    *inputs, weights = lstm_args(rng, 4, 2, 6)
    yield case([*(each * rng.uniform(3, 6) for each in inputs), weights])


@cases
def test_awkward_sizes(reference, rng):
    """A batch of one, and a single unit."""
    yield case(lstm_args(rng, 1, 6, 5))
    yield case(lstm_args(rng, 6, 1, 1))


@cases
def test_empty_memory(reference, rng):
    """From a cell state of zeros, where the forget gate has no effect."""
    x, h_prev, c_prev, weights = lstm_args(rng, 3, 5, 4)
    yield case([x, h_prev, np.zeros_like(c_prev), weights])


@cases
def test_nothing_written(reference, rng):
    """With the input gate shut, so that the content has no effect."""
    *inputs, weights = lstm_args(rng, 3, 5, 4)
    yield case([*inputs, stuck(weights, LSTM_BLOCKS, {"input gate": -40})])
