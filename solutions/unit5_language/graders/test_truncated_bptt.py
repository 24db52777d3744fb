from autograder.checks import assert_close, assert_unchanged
from exercises.unit5_language.checks.language_steps import assert_gradients
from exercises.unit5_language.language_example import random_language_weights


def gradients(student, reference, rng, rows, steps, *sizes, scale=0.6):
    inputs, targets = rng.integers(sizes[0], size=(2, rows, steps))
    h0, weights = rng.uniform(-1, 1, (rows, sizes[2])), random_language_weights(rng, *sizes, scale)
    assert_gradients(student, reference, inputs, targets, h0, weights)


def trains(student, reference, rng, shape, *sizes):
    inputs, targets = rng.integers(sizes[0], size=(2, *shape))
    args = inputs, targets, random_language_weights(rng, *sizes), rng.uniform(0.3, 0.7)
    assert_close(student.truncated_bptt(*args), reference.truncated_bptt(*args), "weights")


def test_random(student, reference, rng):
    """chunk_gradients: random weights and first states, and the arguments are left as they were."""
    gradients(student, reference, rng, 3, 6, 7, 2, 4)
    assert_unchanged(student)


def test_odd_sizes(student, reference, rng):
    """chunk_gradients: one row, one timestep, and all sizes equal."""
    for sizes in ((1, 5, 4, 2, 3), (2, 1, 5, 4, 3), (3, 3, 3, 3, 3)):
        gradients(student, reference, rng, *sizes)


def test_large(student, reference, rng):
    """chunk_gradients: a model too large for finite differences."""
    gradients(student, reference, rng, 4, 20, 60, 24, 128, scale=0.08)


def test_pass(student, reference, rng):
    """truncated_bptt: a pass through four chunks, and the arguments are left as they were."""
    trains(student, reference, rng, (4, 2, 3), 7, 6, 5)
    assert_unchanged(student)


def test_short_chunks(student, reference, rng):
    """truncated_bptt: chunks of one timestep, and a single chunk."""
    trains(student, reference, rng, (5, 3, 1), 6, 2, 4)
    trains(student, reference, rng, (1, 1, 4), 5, 2, 3)
