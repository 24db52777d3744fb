import numpy as np
import pytest

from autograder.cases import Case, cases
from autograder.checks import as_array, as_parts, assert_close, assert_unchanged, part
from exercises.unit6_attention.checks.attention_inputs import cell, forcing_args, named, strided
from exercises.unit6_attention.seq2seq_cells import one_gate_step, plain_step


# Not a given cell, which an answer could call in place of `step`.
def step(x, h_prev, weights):
    return 0.1 - one_gate_step(x, h_prev, weights)


def compare(got, want):
    (memory, states), (want_memory, want_states) = as_parts(got, "memory", "states"), want
    with part("memory"):
        assert_close(memory, want_memory, "memory")
    for name, steps in (("states[:, 0]", np.s_[:, 0]), ("states", np.s_[:, :])):
        with part(name):
            assert_close(as_array(states, want_states.shape, "states")[steps], want_states[steps], name)


def case(args):
    return Case("teacher_forcing", [step, *args], compare=compare)


@cases
def test_batch(reference, rng):
    """A batch with padding in the source."""
    source, mask, targets, *rest = forcing_args(rng, "11111 11... .1.1.", 6, start=3, blocks=2, h=2)
    yield case([strided(source), mask, strided(targets), *rest])


@cases
def test_equal_sizes(reference, rng):
    """All sizes are equal."""
    yield case(forcing_args(rng, "11 1.", 2, start=6, blocks=2))


@cases
def test_other_sizes(reference, rng):
    """The two tables have different shapes, and the targets end in zeros."""
    source, mask, targets, start, model = forcing_args(rng, "111 1..", 5, start=1, blocks=2, h=3)
    model |= named(rng, target_table=(9, 4)) | {"decoder": cell(rng, 4, 6, blocks=2)}
    targets[1, 2:] = 0
    yield case([source, mask, targets, start, model])


@cases
def test_awkward_sizes(reference, rng):
    """Sizes of 1."""
    yield case(forcing_args(rng, "111 11. 1..", 1, start=5, blocks=2, h=2))
    yield case(forcing_args(rng, "1", 4, start=0, blocks=2, h=2))


@pytest.mark.guard
def test_unchanged(student, rng):
    """The arguments are left as they were."""
    student.teacher_forcing(plain_step, *forcing_args(rng, "1111 11..", 4, start=5, h=2))
    assert_unchanged(student)
