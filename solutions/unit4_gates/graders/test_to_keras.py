from autograder.checks import assert_unchanged
from exercises.unit4_gates.checks.gate_inputs import cell_weights
from exercises.unit4_gates.checks.gate_models import assert_computes


def test_lstm(student, reference, rng):
    """An LSTM agrees with NumPy at two lengths, and the weights are left as they were."""
    assert_computes(student, reference, rng, "lstm", cell_weights(rng, "lstm", 5, 3), "111 111", "1")
    assert_unchanged(student)


def test_gru(student, reference, rng):
    """A GRU agrees with NumPy at two lengths, and the weights are left as they were."""
    assert_computes(student, reference, rng, "gru", cell_weights(rng, "gru", 2, 4), "111 111", "1")
    assert_unchanged(student)


def test_padding(student, reference, rng):
    """Both cells hold their states over padding, and the weights' keys are in another order."""
    for kind in ("lstm", "gru"):
        weights = cell_weights(rng, kind, 3, 3, ("w_h", "w_x", "b"))
        assert_computes(student, reference, rng, kind, weights, "1.1 .1.")
