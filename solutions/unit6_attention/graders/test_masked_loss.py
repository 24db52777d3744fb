import numpy as np
import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_parts, assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import loss_args, strided


def case(args):
    return Case("masked_loss", args, compare=lambda got, want: assert_parts(got, want, "loss", "dlogits"))


@cases
def test_no_padding(reference, rng):
    """No padding."""
    yield case(loss_args(rng, "1111 1111", 3))


@cases
def test_padding(reference, rng):
    """Sequences of different lengths."""
    yield case(loss_args(rng, "111111 11.... 1111..", 5))


@cases
def test_padding_anywhere(reference, rng):
    """Padding at the start, in the middle and throughout."""
    yield case([strided(array) for array in loss_args(rng, ".111 1..1 .... ..1.", 4)])


@cases
def test_extremes(reference, rng):
    """Logits in the thousands, and a target whose probability rounds to 0."""
    logits, targets, mask = loss_args(rng, "111 111", 4)
    logits = np.round(4 * logits) / 4 + np.array([[9000, -9000, 0], [-5000, 2000, 7000]])[..., None]
    logits[0, 2, targets[0, 2]] = -3000
    yield case([logits, targets, mask])


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(loss_args(rng, "1 . 1", 4))
    yield case(loss_args(rng, "111.", 6))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.masked_loss(*loss_args(rng, "11.1 1...", 3))
    assert_unchanged(student)
