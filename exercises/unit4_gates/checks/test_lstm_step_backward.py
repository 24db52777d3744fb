from autograder.checks import assert_unchanged
from exercises.unit4_gates.checks.gate_inputs import NAMES, assert_gradients, draw, lstm_args


def agrees(student, reference, rng, batch, v, h, order=NAMES):
    args = [*draw(rng, (batch, h), (batch, h)), *lstm_args(rng, batch, v, h, order)]
    assert_gradients(student.lstm_step_backward(*args), reference.lstm_step_backward(*args))


def test_one_unit(student, reference, rng):
    """A single unit, so that each gate has one column."""
    agrees(student, reference, rng, 2, 2, 1)


def test_batch(student, reference, rng):
    """A batch with B, V and H all different, and the arguments are left as they were."""
    agrees(student, reference, rng, 3, 4, 2)
    assert_unchanged(student)


def test_batch_of_one(student, reference, rng):
    """A batch of one keeps its batch axis."""
    agrees(student, reference, rng, 1, 3, 2)


def test_other_order(student, reference, rng):
    """The weights' keys are in another order."""
    agrees(student, reference, rng, 2, 2, 2, NAMES[::-1])
