import numpy as np

from autograder.cases import Case, cases
from autograder.checks import assert_close, assert_unchanged, part
from exercises.unit5_language.checks.language_draws import (
    assert_drawn_from,
    assert_one_of,
    assert_repeatable,
    draw_ids,
    with_one_dropped,
)


def spread(rng, size):
    """Probabilities in a random order, no two of them nearly tied."""
    shares = rng.permutation(np.cumprod(rng.uniform(0.6, 0.8, size)))
    return shares / shares.sum()


def agrees(student, reference, *args):
    assert_close(student.sampling_probs(*args), reference.sampling_probs(*args))


def draws(student, reference, rng, count, *args):
    """language_draws.LIMIT states the bound: a correct sampler fails less than once in a million."""
    want = reference.sampling_probs(*args)
    assert_drawn_from(draw_ids(student, rng, args, count), list(range(len(want))), want)


@cases
def test_temperature(reference, rng):
    """sampling_probs: temperatures below, at and above 1, and `probs` is left as it was."""
    for temperature in (0.3, 0.8, 1.0, 2.5):
        yield Case("sampling_probs", [spread(rng, 7), temperature, None], unchanged=True)


@cases
def test_top_k(reference, rng):
    """sampling_probs: every top_k from 1 to more than V, and `probs` is left as it was."""
    for top_k in range(1, 9):
        for temperature in (1.0, rng.uniform(0.5, 2)):
            yield Case("sampling_probs", [spread(rng, 6), temperature, top_k], unchanged=True)


@cases
def test_tie(reference, rng):
    """sampling_probs: of ids that tie for the last place, no more stay than top_k allows."""
    for _ in range(2):
        probs = rng.permutation([0.15, 0.15, 0.15, 0.55])
        choices = with_one_dropped(probs, np.flatnonzero(probs < 0.2))
        yield Case("sampling_probs", [probs, 1.0, 3], choices, assert_one_of)


def test_extremes(student, reference, rng):
    """sampling_probs: very low temperatures, and a tiny probability at a very high one."""
    with part("low temperatures"):
        for temperature, top_k in ((0.1, None), (0.001, None), (0.001, 3)):
            agrees(student, reference, spread(rng, 9), temperature, top_k)
    with part("a tiny probability"):
        agrees(student, reference, rng.permutation([*spread(rng, 3), 1e-30]), 50.0, None)


def test_draws(student, reference, rng):
    """sample_token: each id comes up as often as it should, and the same seed gives the same draws."""
    args = spread(rng, 6), 1.0, None
    with part("how often each comes up"):
        draws(student, reference, rng, 2000, *args)
    with part("the same seed"):
        assert_repeatable(student, student.sample_token, args, int(rng.integers(2**32)))
    assert_unchanged(student)


def test_settings(student, reference, rng):
    """sample_token: the draws follow the temperature and the top_k."""
    with part("temperature"):
        draws(student, reference, rng, 2500, spread(rng, 6), 0.5, None)
    with part("top_k"):
        draws(student, reference, rng, 2500, spread(rng, 8), 2.0, 4)
