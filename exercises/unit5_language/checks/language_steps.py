"""Steps that the checks of this unit's forward pass, backward pass and search share."""

import numpy as np

from autograder.checks import (
    as_array,
    as_parts,
    assert_close,
    assert_equal,
    expect,
    numbers,
    part,
    suspect,
)


def assert_ids(got, want, name=""):
    """Exact values, of a type that can index an array."""
    as_array(got, np.shape(want), name)
    assert_equal(got, want, name)
    whole = np.asarray(got).dtype.kind in "iu"
    suspect("float-ids", not whole)
    expect(whole, "The ids should be integers.")


def assert_forward(student, reference, ids, h0, weights, tol=1e-4):
    probs, states = as_parts(student.language_forward(ids, h0, weights), "probs", "states")
    want_probs, want_states = reference.language_forward(ids, h0, weights)
    with part("states"):
        assert_close(states, want_states, "states")
    with part("probs"):
        assert_close(probs, want_probs, "probs", tol=tol)


def assert_gradients(student, reference, *args, tol=1e-4):
    grads, h_last = as_parts(student.chunk_gradients(*args), "grads", "h_last")
    want_grads, want_h = reference.chunk_gradients(*args)
    assert_close(grads, want_grads, "grads", tol=tol)
    h = numbers(h_last)
    suspect("wrong-h-last", h is not None and (h.shape != want_h.shape or np.abs(h - want_h).max() > 1e-3))
    with part("h_last"):
        assert_close(h_last, want_h, "h_last")


def with_long_memory(inputs, targets, h0, weights):
    """The same chunk, changed so that its gradient is large and does not fade on the way back."""
    # Small states keep tanh's slope near 1, and a rotation keeps the gradient's length.
    changed = {name: 0.01 * weights[name] for name in ("table", "b_h")}
    changed |= {"w_hh": np.linalg.qr(weights["w_hh"])[0], "w_hy": 100 * weights["w_hy"]}
    return inputs, targets, 0.01 * h0, weights | changed


def assert_beam(student, reference, *args):
    assert_found(student.beam_search(*args), reference.beam_search(*args))


def assert_found(got, want):
    got_ids, score = as_parts(got, "ids", "score")
    want_ids, want_score = want
    ids, score = as_array(got_ids, name="ids"), as_array(score, (), "score")
    suspect("typed-in", len(want_ids) != 2 and np.array_equal(ids, [2, 2]) and abs(score + 1.022) < 0.001)
    with part("score"):  # first, since it tells mistakes apart that find the same ids
        assert_close(score, want_score, "score")
    assert_continuation(got_ids, want_ids, "ids")


def assert_continuation(got, want, name):
    """A result that also holds the prompt has still found the right continuation."""
    with part(name):
        assert_equal(got, want, name)
    with part(f"{name}[-length:]"):
        assert_equal(got[-len(want) :], want, name)


def assert_ties_broken(student):
    """Three ids tie at every step, so any sequence of them is a best one."""

    def next_probs(so_far):
        return np.array([0.1, 0.3, 0.3, 0.3])

    ids, score = as_parts(student.beam_search(next_probs, [2], 4, 2), "ids", "score")
    with part("score"):
        assert_close(score, 4 * np.log(0.3), "score")
    with part("ids"):
        tied = np.isin(as_array(ids, (4,), "ids"), [1, 2, 3]).all()
        expect(tied, "The ids 1, 2 and 3 tie at every step here. The result should hold only those.")


def table_model(table):
    """A next_probs for beam_search. Its row depends on the last id, and on the sum of all of them."""

    def next_probs(so_far):
        return table[so_far[-1], sum(so_far) % table.shape[1]].copy()

    return next_probs


def random_probs(rng, *shape):
    shares = rng.uniform(0.2, 1, shape) ** 2
    return shares / shares.sum(axis=-1, keepdims=True)


def long_search(rng, size=16):
    """No probability is above 0.1, so the product of 340 of them is too small for a float."""
    row = np.append(0.1, np.linspace(0.05, 0.07, size - 1))
    table = rng.permuted(np.tile(row, (size, 3, 1)), axis=-1)
    return table_model(table), [1], 340, 2
