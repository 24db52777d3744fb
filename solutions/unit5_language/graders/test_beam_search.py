import numpy as np

from autograder.cases import Case, cases
from exercises.unit5_language.checks.language_steps import (
    assert_beam,
    assert_found,
    assert_ties_broken,
    long_search,
    random_probs,
    table_model,
)


def clear(table, prompt, length, width):
    """No place in the beam, and no winner, is so near a tie that float32 could change it."""
    next_probs, beam = table_model(table), [(0.0, prompt)]
    for _ in range(length):
        longer = [(s + g, [*ids, i]) for s, ids in beam for i, g in enumerate(np.log(next_probs(ids)))]
        longer.sort(reverse=True)
        if len(longer) > width and longer[width - 1][0] - longer[width][0] < 1e-3:
            return False
        beam = longer[:width]
    return longer[0][0] - longer[1][0] > 1e-3


def search(reference, rng, size, length, width, unlike=()):
    """Arguments for which each of the widths in `unlike` would find something else."""
    while True:
        table, prompt = random_probs(rng, size, 11, size), rng.integers(1, size, size=3).tolist()
        args = table_model(table), prompt, length
        best, _ = reference.beam_search(*args, width)
        if all(reference.beam_search(*args, other)[0] != best for other in unlike) and clear(
            table, prompt, length, width
        ):
            return *args, width


def case(args, **options):
    return Case("beam_search", args, compare=assert_found, **options)


def test_greedy(student, reference, rng):
    """A width of 1, a length of 1, and ids that tie."""
    assert_beam(student, reference, *search(reference, rng, 5, 6, 1, unlike=[2]))
    assert_beam(student, reference, *search(reference, rng, 6, 1, 3))
    assert_ties_broken(student)


def width_matters(reference, rng, width, **options):
    for _ in range(2):
        yield case(search(reference, rng, 4, 7, width, unlike={1, width - 1, width + 1}), **options)


@cases
def test_width_of_two(reference, rng):
    """A width of 2, where a narrower or a wider beam would find something else."""
    yield from width_matters(reference, rng, 2)


@cases
def test_width_of_three(reference, rng):
    """A width of 3, where the same holds, and the prompt is left as it was."""
    yield from width_matters(reference, rng, 3, unchanged=True)


@cases
def test_wide(reference, rng):
    """A beam that is wider than the vocabulary."""
    yield case(search(reference, rng, 3, 7, 8, unlike=[1, 3]))
    yield case(search(reference, rng, 3, 3, 40))


@cases
def test_long(reference, rng):
    """A continuation of several hundred ids."""
    yield case(long_search(rng))
