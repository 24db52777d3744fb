import pytest

from autograder.cases import Case, cases
from autograder.checks import assert_parts, assert_unchanged
from exercises.unit6_attention.checks.attention_inputs import self_attention_args, strided


def case(args):
    return Case(
        "self_attention", args, compare=lambda got, want: assert_parts(got, want, "output", "alignment")
    )


@cases
def test_no_padding(reference, rng):
    """No padding."""
    yield case(self_attention_args(rng, "11111 11111", 6, 3, 4))


@cases
def test_padding_anywhere(reference, rng):
    """Padding at the start, in the middle and throughout."""
    x, mask, weights = self_attention_args(rng, "..1111 11.1.. ...... 111..1", 5, 2, 3)
    x[1, 1] = 0  # a real input that looks like padding
    yield case([strided(x), mask, {name: strided(w) for name, w in weights.items()}])


@cases
def test_equal_sizes(reference, rng):
    """All sizes are equal."""
    yield case(self_attention_args(rng, "111 11. 1.1", 3, 3, 3))


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(self_attention_args(rng, "1111", 4, 1, 1))
    yield case(self_attention_args(rng, "1 1 1", 4, 2, 2))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.self_attention(*self_attention_args(rng, "11.1 1...", 3, 2, 2))
    assert_unchanged(student)
