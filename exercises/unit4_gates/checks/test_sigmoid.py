import numpy as np

from autograder.checks import assert_close, assert_unchanged


def test_small(student):
    """A few small numbers."""
    assert_close(student.sigmoid(np.array([-2.0, 0.0, 1.0])), [0.11920292, 0.5, 0.73105858])


def test_matrix(student, reference):
    """A matrix, which is left as it was."""
    a = np.array([[0.5, -1.5, 3.0], [-0.2, 4.0, -6.0]])
    assert_close(student.sigmoid(a), reference.sigmoid(a))
    assert_unchanged(student)


def test_large(student):
    """Very large numbers of both signs."""
    assert_close(student.sigmoid(np.array([-1000.0, 0.0, 1.0, 1000.0])), [0, 0.5, 0.73105858, 1])


def test_integers(student, reference):
    """An array of integers."""
    a = np.array([[-3, 2], [1, -1]])
    assert_close(student.sigmoid(a), reference.sigmoid(a))
