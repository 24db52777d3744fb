import numpy as np

from autograder.checks import assert_close
from exercises.unit3_learning.checks.cases import assert_taped, batch_gradients, sequence, small
from exercises.unit3_learning.hello_task import INPUTS, NAMES, TARGETS, starting_weights
from exercises.unit3_learning.keras_twin import keras_twin


def agrees(student, reference, xs, targets, weights):
    want = batch_gradients(reference, xs, targets, weights)
    model = student.run(keras_twin, weights)
    assert_taped(student.tape_gradients(model, xs.astype("float32"), targets), *want)
    return model


def test_hello(student, reference):
    """On "hello", the tape agrees with bptt, and the model's weights are left as they were."""
    weights = starting_weights()
    model = agrees(student, reference, INPUTS[np.newaxis], TARGETS[np.newaxis], weights)
    assert_close(dict(zip(NAMES, model.get_weights(), strict=True)), weights, "model.get_weights()")


def test_batch(student, reference, rng):
    """For a batch of two, the tape gives the mean of what bptt gives."""
    *_, weights = sequence(rng, 3, 4, 2)
    agrees(student, reference, *small(rng, (2, 3, 4)), np.array([[0, 3, 1], [2, 2, 0]]), weights)
