import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import (
    assert_both_directions,
    bidirectional_args,
    strided,
)
from exercises.unit6_attention.seq2seq_cells import one_gate_step


# Not a given cell, which an answer could call in place of `step`.
def step(x, h_prev, weights):
    return 0.1 - one_gate_step(x, h_prev, weights)


def case(args):
    return Case("bidirectional", [step, *args], compare=assert_both_directions)


@cases
def test_padding_at_end(reference, rng):
    """Padding at the end."""
    yield case(bidirectional_args(rng, "111... 111111 1.....", 5, 4, blocks=2))


@cases
def test_padding_anywhere(reference, rng):
    """Padding at the start, in the middle and throughout."""
    xs, *rest = bidirectional_args(rng, "..1.11. 11..1.1 ....... 1.1.111", 2, 3, blocks=2)
    xs[0, 0] = 1e3  # padding that is not small
    xs[1, 1] = 0  # a real input that looks like padding
    yield case([strided(xs), *rest])


@cases
def test_equal_sizes(reference, rng):
    """No padding, and all sizes are equal."""
    yield case(bidirectional_args(rng, "111 111 111", 3, 3, blocks=2))


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(bidirectional_args(rng, "1 . 1", 2, 4, blocks=2))
    yield case(bidirectional_args(rng, "11111.", 3, 4, blocks=2))
    yield case(bidirectional_args(rng, "111 11. 1.1 .11", 1, 1, blocks=2))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.bidirectional(one_gate_step, *bidirectional_args(rng, "11.1 1...", 3, 2, blocks=2))
    assert_unchanged(student)
