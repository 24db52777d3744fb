import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import assert_stacked, stacked_args, strided
from exercises.unit6_attention.seq2seq_cells import plain_step


# Not a given cell, which an answer could call in place of `step`.
def step(x, h_prev, weights):
    return 0.1 - plain_step(x, h_prev, weights)


def case(args):
    return Case("stacked_encoder", [step, *args], compare=assert_stacked)


@cases
def test_two_layers(reference, rng):
    """Two layers of the same size."""
    yield case(stacked_args(rng, "1111 11.. 1...", 6, [3, 3]))


@cases
def test_three_layers(reference, rng):
    """Three layers of different sizes."""
    xs, *rest = stacked_args(rng, ".1.11 ..... 111.1", 3, [4, 1, 2])
    yield case([strided(xs), *rest])


@cases
def test_one_layer(reference, rng):
    """A single layer."""
    yield case(stacked_args(rng, "11. 111", 2, [3]))


@cases
def test_four_layers(reference, rng):
    """Four layers, and no padding."""
    yield case(stacked_args(rng, "1111", 1, [2, 2, 3, 2]))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.stacked_encoder(plain_step, *stacked_args(rng, "11. 1.1", 4, [2, 2]))
    assert_unchanged(student)
