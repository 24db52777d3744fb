"""Inputs and comparisons that this unit's checks share."""

import numpy as np

from autograder.checks import as_parts, assert_close

NAMES = ("w_x", "w_h", "b")


def draw(rng, *shapes):
    """Numbers between -1 and 1 that are short to print, and never zero."""
    return [rng.integers(1, 10, shape) * rng.choice([-1, 1], shape) / 10 for shape in shapes]


def cell_weights(rng, kind, v, h, order=NAMES):
    """Large matrices get smaller entries, or every gate would be saturated."""
    width = h * {"lstm": 4, "gru": 3, "toy": 1}[kind]
    w_x, w_h, b = draw(rng, (v, width), (h, width), (2, width) if kind == "gru" else width)
    weights = {"w_x": w_x / max(1, v // 12), "w_h": w_h / max(1, h // 12), "b": b}
    return {name: weights[name] for name in order}


def lstm_args(rng, batch, v, h, order=NAMES):
    return [*draw(rng, (batch, v), (batch, h), (batch, h)), cell_weights(rng, "lstm", v, h, order)]


def gru_args(rng, batch, v, h, order=NAMES):
    return [*draw(rng, (batch, v), (batch, h)), cell_weights(rng, "gru", v, h, order)]


def as_mask(rows):
    """From text such as "11. 1..", with a word for each sequence and a dot for padding."""
    return np.array([[mark == "1" for mark in row] for row in rows.split()])


def sequence_args(rng, rows, v, h, order=NAMES):
    """xs, mask, h0, c0 and weights, for the toy cell."""
    mask = as_mask(rows)
    xs, h0, c0 = draw(rng, (*mask.shape, v), (len(mask), h), (len(mask), h))
    return [xs, mask, h0, c0, cell_weights(rng, "toy", v, h, order)]


def as_pair(got, want, *names):
    """Two results stacked in one array unpack just as a tuple does."""
    stacked = isinstance(got, np.ndarray) and got.shape == np.shape(want)
    return as_parts(list(got) if stacked else got, *names)


def assert_pair(got, want, *names):
    for name, part, expected in zip(names, as_pair(got, want, *names), want, strict=True):
        assert_close(part, expected, name)


def assert_gradients(got, want):
    """The bias comes first, because the index of its first wrong entry points to a gate."""
    assert_close(got, {"b": want["b"]} | want, "gradients")
