import numpy as np
import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_parts, assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import as_mask, draw, qkv, strided


def case(*args):
    return Case(
        "dot_attention", args, compare=lambda got, want: assert_parts(got, want, "context", "alignment")
    )


@cases
def test_one_sequence(reference, rng):
    """No leading axes."""
    yield case(*map(strided, qkv(rng, (), 3, 5, 6, 2)), as_mask("11111 11... .1.11"))


@cases
def test_batch(reference, rng):
    """A batch, with one mask for all the queries of a sequence."""
    yield case(*qkv(rng, (3,), 2, 6, 5, 4), as_mask("111111 111... .1.11.")[:, None])


@cases
def test_heads(reference, rng):
    """Two leading axes, and a query that may see nothing."""
    yield case(*qkv(rng, (3, 3), 3, 3, 3, 3), as_mask("111 ... 1.1"))


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(*qkv(rng, (1,), 1, 4, 3, 3), as_mask("1111"))
    yield case(*qkv(rng, (4, 1), 3, 2, 1, 1), as_mask("11"))


@cases
def test_extremes(reference, rng):
    """Scores in the thousands."""
    # In eighths, which float32 holds exactly.
    q, k = np.array([[2.0] * 4, [-1.0] * 4]), 500 + rng.integers(-4, 5, (5, 4)) / 8
    k[4] = 900
    yield case(q, k, *draw(rng, (5, 3)), as_mask("1111."))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.dot_attention(*qkv(rng, (2,), 3, 4, 5, 2), as_mask("1111 11..")[:, None])
    assert_unchanged(student)
