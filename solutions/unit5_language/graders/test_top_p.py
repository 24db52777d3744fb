import numpy as np

from autograder.cases import Case, cases
from exercises.unit5_language.checks.language_draws import assert_one_of, with_one_dropped


def keeps(rng, ranked, top_p, count, **options):
    """`ranked` falls from the likeliest id on, and the first `count` of them should stay."""
    order = rng.permutation(len(ranked))
    want = np.where(np.arange(len(ranked)) < count, ranked, 0) / ranked[:count].sum()
    return Case("top_p_probs", [ranked[order], top_p], want[order], **options)


def falling(rng, size):
    shares = np.cumprod(rng.uniform(0.6, 0.8, size))
    return shares / shares.sum()


@cases
def test_every_count(reference, rng):
    """A top_p for which two ids stay, then three, and so on, and `probs` is left as it was."""
    ranked = falling(rng, 7)
    for count in range(2, 8):
        yield keeps(rng, ranked, float(ranked[:count].sum() - ranked[count - 1] / 2), count, unchanged=True)


@cases
def test_extremes(reference, rng):
    """A tiny top_p leaves one id, and a top_p of 1 leaves all."""
    yield keeps(rng, falling(rng, 9), 1e-6, 1)
    yield keeps(rng, np.full(10, 0.1), 1.0, 10)


@cases
def test_just_enough(reference, rng):
    """Ids that add up to exactly top_p are enough."""
    ranked = np.array([13, 9, 5, 3, 2]) / 32  # sums of these are exact
    for count in (2, 3):
        yield keeps(rng, ranked, float(ranked[:count].sum()), count)


@cases
def test_tie(reference, rng):
    """Of ids that tie for the last place, no more stay than are needed."""
    probs = rng.permutation([0.15, 0.15, 0.15, 0.55])
    yield Case(
        "top_p_probs", [probs, 0.8], with_one_dropped(probs, np.flatnonzero(probs < 0.2)), assert_one_of
    )
