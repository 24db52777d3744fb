import numpy as np

from autograder.checks import assert_close, assert_equal
from exercises.unit1_hello.worked_example import INPUTS, LOGITS, WEIGHTS, random_weights
from exercises.unit2_keras.checks.models import (
    assert_agrees,
    assert_uses_cell,
    assert_uses_layer,
    network,
)
from solutions.draws import vocabulary


def hello(build, reference):
    model = network(build, 5, WEIGHTS)
    assert_equal(model.count_params(), 47)
    assert_close(model(INPUTS[np.newaxis]), reference.softmax(LOGITS[np.newaxis]))


def sized(build, reference, rng, steps, vocab_size, hidden_size):
    vocab, weights = vocabulary(rng, vocab_size), random_weights(rng, vocab_size, hidden_size)
    model = network(build, steps, weights)
    assert_agrees(model, reference, rng.choice(vocab, (2, steps)).tolist(), vocab, weights)
    return model


def test_cell_hello(student, reference):
    """build_with_cell: 47 parameters, and the worked example's probabilities at all five timesteps."""
    hello(student.build_with_cell, reference)


def test_cell_random(student, reference, rng):
    """build_with_cell: agrees with NumPy on random weights, with T, V and H all different."""
    sized(student.build_with_cell, reference, rng, 3, 7, 4)


def test_cell_kind(student, reference, rng):
    """build_with_cell: agrees with NumPy at another size, by means of a SimpleRNNCell."""
    assert_uses_cell(student, sized(student.build_with_cell, reference, rng, 2, 3, 6))


def test_layer_hello(student, reference):
    """build_with_layer: 47 parameters, and the worked example's probabilities at all five timesteps."""
    hello(student.build_with_layer, reference)


def test_layer_random(student, reference, rng):
    """build_with_layer: agrees with NumPy on random weights, with T, V and H all different."""
    sized(student.build_with_layer, reference, rng, 3, 7, 4)


def test_layer_kind(student, reference, rng):
    """build_with_layer: agrees with NumPy at another size, by means of a SimpleRNN layer."""
    assert_uses_layer(student, sized(student.build_with_layer, reference, rng, 2, 3, 6))
