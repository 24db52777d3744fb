import numpy as np

from autograder.checks import assert_close, expect
from exercises.unit3_learning.checks.cases import assert_no_decay, traced_once, untraced
from exercises.unit3_learning.hello_task import INPUTS, TARGETS, starting_weights
from exercises.unit3_learning.keras_twin import keras_twin


def agrees(student, reference, build, copies, *settings):
    weights, losses = reference.train_hello(INPUTS, TARGETS, starting_weights(), *settings)
    model = student.run(build, starting_weights())
    xs, targets = np.array([INPUTS] * copies, "float32"), np.array([TARGETS] * copies)
    assert_close(student.keras_fit(model, xs, targets, *settings), losses, "losses", tol=1e-3, rows="update")
    assert_close(model.get_weights()[-1], weights["b_y"], "model.get_weights()[-1]", tol=1e-2)
    expect(model.compiled, "The model should be trained with model.compile and model.fit.")
    return model


def test_hello(student, reference):
    """On "hello", with a limit that is reached, the losses are those of train_hello."""
    assert_no_decay(agrees(student, reference, traced_once(keras_twin), 1, 8, 0.3, 0.2))


def test_large_batch(student, reference):
    """A batch of 300 copies of "hello" trains just as one copy does."""
    agrees(student, reference, untraced(keras_twin), 300, 2, 0.1, 100.0)
