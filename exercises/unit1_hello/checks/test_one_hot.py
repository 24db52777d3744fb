import numpy as np

from autograder.checks import as_array, assert_close, assert_raises, assert_unchanged, suspect
from exercises.unit1_hello.worked_example import INPUTS, VOCAB


def test_two_letters(student):
    """Each token gets a row, with its 1 where the token stands in the vocabulary."""
    got = as_array(student.one_hot("le", ["h", "e", "l", "o"]))
    suspect("width-from-tokens", got.shape in ((2, 2), (2, 3)) and (got.sum(axis=1) == 1).all())
    assert_close(got, [[0, 0, 1, 0], [0, 1, 0, 0]])


def test_hello(student):
    """The worked example: "hello" gives five rows."""
    got = as_array(student.one_hot("hello", VOCAB))
    moved = got.shape == INPUTS.shape and sorted(got.T.tolist()) == sorted(INPUTS.T.tolist())
    shifted = any(np.array_equal(got, np.roll(INPUTS, by, axis=1)) for by in (-1, 1))
    suspect("vocab-reordered", moved and not shifted and not np.array_equal(got[:, ::-1], INPUTS))
    assert_close(got, INPUTS)


def test_words(student):
    """Tokens may be whole words in a list, and the lists are left as they were."""
    got = student.one_hot(["to", "be", "or", "to"], ["or", "to", "be"])
    assert_close(got, [[0, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]])
    assert_unchanged(student)


def test_one_token(student):
    """One token gives shape (1, V), and capitals are tokens of their own."""
    assert_close(student.one_hot("A", ["a", "b", "A"]), [[0, 0, 1]])


def test_no_tokens(student, reference):
    """No tokens give an array of shape (0, V)."""
    assert_close(student.one_hot("", VOCAB), reference.one_hot("", VOCAB))


def test_unknown_token(student):
    """A token that is not in the vocabulary raises ValueError or KeyError."""
    assert_raises((ValueError, KeyError), student.one_hot, "hex", VOCAB)
