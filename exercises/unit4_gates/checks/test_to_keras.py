from autograder.checks import assert_unchanged
from exercises.unit4_gates.checks.gate_inputs import NAMES, cell_weights
from exercises.unit4_gates.checks.gate_models import assert_computes


def test_lstm(student, reference, rng):
    """An LSTM agrees with NumPy, without padding and with it."""
    assert_computes(student, reference, rng, "lstm", cell_weights(rng, "lstm", 3, 2), "11", "1.1")
    assert_unchanged(student)


def test_gru(student, reference, rng):
    """A GRU agrees with NumPy, without padding and with it."""
    assert_computes(student, reference, rng, "gru", cell_weights(rng, "gru", 2, 3), "11", ".1. 1.1")
    assert_unchanged(student)


def test_other_order(student, reference, rng):
    """The weights' keys are in another order."""
    assert_computes(student, reference, rng, "lstm", cell_weights(rng, "lstm", 2, 2, NAMES[::-1]), "11")
