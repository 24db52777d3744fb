from exercises.unit4_gates.checks.gate_models import assert_extracts


def test_alone(student, rng):
    """A model whose only layer is an LSTM, and one whose only layer is a GRU. Each layer is named "memory"."""
    assert_extracts(student, rng, "lstm", 5, 3)
    assert_extracts(student, rng, "gru", 4, 4)


def test_other_layers(student, rng):
    """Other layers come before and after the recurrent one."""
    assert_extracts(student, rng, "gru", 2, 5, crowded=True)


def test_no_bias(student, rng):
    """An LSTM and a GRU that have no bias."""
    assert_extracts(student, rng, "lstm", 2, 3, crowded=True, bias=False)
    assert_extracts(student, rng, "gru", 3, 4, bias=False)
