import numpy as np

from autograder.cases import Case, cases
from autograder.checks import as_array, assert_close, part
from exercises.unit1_hello.checks.layouts import by_columns
from exercises.unit4_gates.checks.gate_inputs import NAMES, assert_gradients, sequence_args
from exercises.unit4_gates.gated_cells import toy_step, toy_step_backward
from solutions.draws import arrays


def mixed_cell():
    """Not the public cell, which an answer could call in place of `step_backward`. Here h and c are mixed."""

    def step(x, h_prev, c_prev, weights):
        return toy_step(x, h_prev, c_prev + h_prev / 4, weights)

    def step_backward(dh, dc, x, h_prev, c_prev, weights):
        grads = toy_step_backward(dh, dc, x, h_prev, c_prev + h_prev / 4, weights)
        return grads | {"h_prev": grads["h_prev"] + grads["c_prev"] / 4}

    return step, step_backward


def one_state_cell():
    """A cell that, like a GRU, has no use for c."""

    def step(x, h_prev, c_prev, weights):
        return toy_step(x, h_prev, 0 * c_prev, weights)[0], 0 * c_prev

    def step_backward(dh, dc, x, h_prev, c_prev, weights):
        return toy_step_backward(dh, 0 * dc, x, h_prev, 0 * c_prev, weights) | {"c_prev": 0 * dc}

    return step, step_backward


def assert_carried_back(got, want):
    assert_gradients(got, want)
    if want["xs"].shape[1] > 1 and isinstance(got, dict):
        with part("gradients['xs'][:, -1]"):  # which owes nothing to what is carried back
            assert_close(as_array(got.get("xs"), want["xs"].shape)[:, -1], want["xs"][:, -1], tol=1e-3)


def case(reference, rng, args, cell=mixed_cell, used=1, **options):
    """The loss uses the states where `used` is 1."""
    step, step_backward = cell()
    *inputs, weights = args
    hs, cs = reference.masked_forward(step, *args)
    args = [step_backward, used * arrays(rng, hs.shape)[0], *inputs, hs, cs, weights]
    return Case("gated_bptt", args, compare=assert_carried_back, **options)


# First, so that finite differences use up the time before they can earn anything.
@cases
def test_large(reference, rng):
    """Long sequences with no padding, and too many weights for finite differences."""
    yield case(reference, rng, sequence_args(rng, f"{'1' * 30} " * 2, 70, 90))


@cases
def test_padding_at_end(reference, rng):
    """Padding at the end, and the arguments are left as they were."""
    yield case(reference, rng, by_columns(sequence_args(rng, "111... 111111 1.....", 5, 4)))
    yield case(reference, rng, sequence_args(rng, "11. 1.. 111", 3, 3), unchanged=True)


@cases
def test_padding_anywhere(reference, rng):
    """Padding anywhere, a bias with two axes, and the weights' keys in another order."""
    args = sequence_args(rng, "..1.11. 11..1.1 ....... 1.1.111", 2, 4, NAMES[::-1])
    args[0][1, 1] = 0  # a real input that looks like padding
    args[-1]["b"] = args[-1]["b"][np.newaxis]
    yield case(reference, rng, args)


@cases
def test_one_step(reference, rng):
    """A single timestep, with no padding."""
    yield case(reference, rng, sequence_args(rng, "1 1 1", 2, 4))


@cases
def test_one_masked_step(reference, rng):
    """A single timestep, which is padding in one row."""
    yield case(reference, rng, sequence_args(rng, "1 . 1", 2, 4))


@cases
def test_one_state(reference, rng):
    """A cell that has no use for c, on a batch of one with no padding."""
    yield case(reference, rng, sequence_args(rng, "1111", 3, 5), one_state_cell)


@cases
def test_last_state(reference, rng):
    """The loss uses only the last state, and there is no padding."""
    yield case(reference, rng, sequence_args(rng, "111 111", 4, 5), used=np.array([[0], [0], [1]]))
