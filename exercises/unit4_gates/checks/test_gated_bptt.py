from autograder.checks import assert_unchanged
from exercises.unit4_gates.checks.gate_inputs import NAMES, assert_gradients, draw, sequence_args
from exercises.unit4_gates.gated_cells import toy_step, toy_step_backward


def agrees(student, reference, rng, rows, v, h, order=NAMES):
    *inputs, weights = sequence_args(rng, rows, v, h, order)
    hs, cs = reference.masked_forward(toy_step, *inputs, weights)
    args = [toy_step_backward, *draw(rng, hs.shape), *inputs, hs, cs, weights]
    assert_gradients(student.gated_bptt(*args), reference.gated_bptt(*args))


def test_one_step(student, reference, rng):
    """A single timestep, with no padding."""
    agrees(student, reference, rng, "1 1", 3, 2)


def test_no_padding(student, reference, rng):
    """No padding, from states that are not zero."""
    agrees(student, reference, rng, "111 111", 1, 2)


def test_padding_at_end(student, reference, rng):
    """Padding at the end, and the arguments are left as they were."""
    agrees(student, reference, rng, "111 11.", 1, 2)
    assert_unchanged(student)


def test_padding_anywhere(student, reference, rng):
    """Padding at the start, in the middle and throughout."""
    agrees(student, reference, rng, ".111 1.11 ....", 1, 2)


def test_other_order(student, reference, rng):
    """The weights' keys are in another order."""
    agrees(student, reference, rng, "11", 3, 2, NAMES[::-1])
