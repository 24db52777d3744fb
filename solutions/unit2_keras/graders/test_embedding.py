import numpy as np

from autograder.checks import assert_close, assert_equal
from exercises.unit2_keras.checks.models import fill


def looks_up(student, rng, vocab_size, dim, ids):
    table = rng.normal(size=(vocab_size, dim))
    model = fill(student.build_embedding(vocab_size, dim), [table])
    assert_close(model(np.array(ids)), table[ids])
    return model


def test_hello(student, rng):
    """Five tokens with two numbers each make 10 parameters, and each id picks out its row."""
    assert_equal(looks_up(student, rng, 5, 2, [0, 1, 2, 2, 3]).count_params(), 10)


def test_large_vocabulary(student, rng):
    """A large vocabulary, from its first id to its last."""
    size = int(rng.integers(20, 40))
    looks_up(student, rng, size, 3, [size - 1, 0, 7])


def test_long_vectors(student, rng):
    """Vectors that are longer than the vocabulary, for a batch of one."""
    looks_up(student, rng, 3, int(rng.integers(6, 10)), [2])
