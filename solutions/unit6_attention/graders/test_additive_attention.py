import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_parts, assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import additive_args, strided


def case(args):
    return Case(
        "additive_attention", args, compare=lambda got, want: assert_parts(got, want, "context", "alignment")
    )


@cases
def test_no_padding(reference, rng):
    """No padding."""
    yield case(additive_args(rng, "11111 11111", 3, 4, 6))


@cases
def test_batch(reference, rng):
    """All sizes differ, and one sequence is all padding."""
    query, memory, mask, weights = additive_args(rng, "1111.. ...... .1.111", 5, 2, 4)
    memory[0, 5] = 1e3  # padding that is not small
    yield case([strided(query), strided(memory), mask, weights])


@cases
def test_equal_sizes(reference, rng):
    """All sizes are equal."""
    yield case(additive_args(rng, "1111 111. 1.1. .111", 4, 4, 4))


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(additive_args(rng, "111.1", 3, 4, 1))
    yield case(additive_args(rng, "111 11. .11", 1, 1, 4))
    yield case(additive_args(rng, "1 1", 2, 3, 2))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.additive_attention(*additive_args(rng, "11.1 1...", 3, 2, 5))
    assert_unchanged(student)
