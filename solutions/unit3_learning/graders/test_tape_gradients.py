import numpy as np

from autograder.checks import assert_close
from exercises.unit3_learning.checks.cases import assert_taped, batch_gradients
from exercises.unit3_learning.hello_task import INPUTS, NAMES, TARGETS
from exercises.unit3_learning.keras_twin import keras_twin
from solutions.unit3_learning.graders.dense_model import dense_gradients, dense_model, dense_weights, examples
from solutions.unit3_learning.graders.slopes import network


def agrees(student, reference, xs, targets, weights):
    model = student.run(keras_twin, weights)
    assert_taped(
        student.tape_gradients(model, xs, targets), *batch_gradients(reference, xs, targets, weights)
    )
    return model


def test_hello(student, reference, rng):
    """On "hello", the tape agrees with bptt."""
    agrees(student, reference, INPUTS[np.newaxis].astype("float32"), TARGETS[np.newaxis], network(rng, 5, 3))


def test_batch(student, reference, rng):
    """A random batch, and the model's weights are left as they were."""
    weights = network(rng, 6, 4)
    model = agrees(student, reference, *examples(rng, 3, 2, 6), weights)
    assert_close(dict(zip(NAMES, model.get_weights(), strict=True)), weights)


def test_other_model(student, reference, rng):
    """Another kind of model, with a weight that is not trainable."""
    weights, batch = dense_weights(rng, 4), examples(rng, 2, 5, 4)
    got = student.tape_gradients(student.run(dense_model, weights), *batch)
    assert_taped(got, *dense_gradients(reference, *batch, weights))
