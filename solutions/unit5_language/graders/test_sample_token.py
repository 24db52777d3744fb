import numpy as np

from autograder.checks import assert_close, assert_unchanged
from exercises.unit5_language.checks.language_steps import assert_drawn_from, assert_repeatable, draw_ids


def spread(rng, size):
    """Probabilities in a random order, no two of them nearly tied."""
    shares = rng.permutation(np.cumprod(rng.uniform(0.6, 0.8, size)))
    return shares / shares.sum()


def agrees(student, reference, *args):
    assert_close(student.sampling_probs(*args), reference.sampling_probs(*args))


def draws(student, reference, rng, count, *args):
    """language_steps.LIMIT states the bound: a correct sampler fails less than once in a million."""
    want = reference.sampling_probs(*args)
    assert_drawn_from(draw_ids(student, rng, args, count), list(range(len(want))), want)


def test_temperature(student, reference, rng):
    """sampling_probs: temperatures below, at and above 1, and `probs` is left as it was."""
    for temperature in (0.3, 0.8, 1.0, 2.5):
        agrees(student, reference, spread(rng, 7), temperature, None)
    assert_unchanged(student)


def test_top_k(student, reference, rng):
    """sampling_probs: every top_k from 1 to more than V, and `probs` is left as it was."""
    for top_k in range(1, 9):
        for temperature in (1.0, rng.uniform(0.5, 2)):
            agrees(student, reference, spread(rng, 6), temperature, top_k)
    assert_unchanged(student)


def test_cold(student, reference, rng):
    """sampling_probs: very low temperatures."""
    for temperature, top_k in ((0.1, None), (0.001, None), (0.001, 3)):
        agrees(student, reference, spread(rng, 9), temperature, top_k)


def test_draws(student, reference, rng):
    """sample_token: each id comes up as often as it should, at a low temperature."""
    draws(student, reference, rng, 4000, spread(rng, 6), 0.5, None)
    assert_unchanged(student)


def test_draws_top_k(student, reference, rng):
    """sample_token: the same with a top_k, and the same seed gives the same draws."""
    args = spread(rng, 8), 2.0, 4
    draws(student, reference, rng, 3000, *args)
    assert_repeatable(student, student.sample_token, args, int(rng.integers(2**32)))
