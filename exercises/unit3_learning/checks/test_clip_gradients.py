import numpy as np

from autograder.checks import assert_close, assert_unchanged


def grads():
    """Their global norm is 13."""
    return {"w": np.array([[1.0, -2.0], [4.0, 2.0]]), "b": np.array([-12.0, 0.0])}


def test_too_long(student, reference):
    """A norm of 13 is cut to 3, and the arguments are left as they were."""
    assert_close(student.clip_gradients(grads(), 3.0), reference.clip_gradients(grads(), 3.0), "grads")
    assert_unchanged(student)


def test_too_long_together(student, reference):
    """Each array is within the limit, but together they are not."""
    args = {"w": np.array([[2.0, 1.0], [0.0, -2.0]]), "b": np.array([4.0, 0.0])}, 4.5
    assert_close(student.clip_gradients(*args), reference.clip_gradients(*args), "grads")


def test_short_enough(student):
    """A gradient within the limit keeps its values."""
    assert_close(student.clip_gradients(grads(), 15.0), grads(), "grads")


def test_zeros(student):
    """A gradient of zeros stays zero."""
    zeros = {"w": np.zeros((2, 2)), "b": np.zeros(2)}
    assert_close(student.clip_gradients(zeros, 1.0), zeros, "grads")
