import numpy as np
import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import as_mask, strided


def case(scores, mask):
    return Case("masked_softmax", [scores, mask])


@cases
def test_all_allowed(reference, rng):
    """Everything is allowed."""
    yield case(rng.normal(size=(2, 5)), as_mask("11111 11111"))


@cases
def test_rows(reference, rng):
    """Each row has a mask of its own."""
    yield case(strided(rng.normal(size=(4, 4))), as_mask("1111 11.. .1.1 ..1."))


@cases
def test_one_axis(reference, rng):
    """The scores have a single axis."""
    scores = rng.normal(size=7)
    scores[[0, 3]] = scores.max()  # a tie
    scores[4] = 0  # a real score that looks masked
    yield case(scores, as_mask("1.111.1")[0])


@cases
def test_broadcast(reference, rng):
    """Four axes, and masks that broadcast."""
    scores = rng.normal(size=(2, 3, 4, 5))
    yield case(scores, as_mask("111.. .1.11")[:, None, None])
    yield case(scores, as_mask("1.... 11... 111.. 1111."))


@cases
def test_nothing_allowed(reference, rng):
    """A row in which nothing is allowed."""
    yield case(rng.normal(size=(3, 5)), as_mask("111.1 ..... .11.."))


@cases
def test_extremes(reference, rng):
    """Scores in the thousands, allowed and masked."""
    # In eighths, which float32 holds exactly.
    scores = rng.integers(-16, 16, (4, 5)) / 8 + np.array([[9000], [-9990], [0], [5000]])
    scores[1, 2], scores[3, 0] = 9999, -9000
    yield case(scores, as_mask("1111. 11.11 .1111 11111"))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.masked_softmax(rng.normal(size=(3, 4)), as_mask("11.1 .1.. 1111"))
    assert_unchanged(student)
