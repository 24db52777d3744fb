"""Given: cells to hand to masked_forward and gated_bptt, besides your LSTM."""

import numpy as np


def with_idle_c(gru_step):
    """A GRU has one state. This gives its step the arguments of lstm_step, with a c that is passed along."""

    def step(x, h_prev, c_prev, weights):
        return gru_step(x, h_prev, weights), c_prev

    return step


def with_idle_dc(gru_step_backward):
    """The same for the backward step."""

    def step_backward(dh, dc, x, h_prev, c_prev, weights):
        return gru_step_backward(dh, x, h_prev, weights) | {"c_prev": dc}

    return step_backward


def _need_rows(**arrays):
    for name, array in arrays.items():
        if np.ndim(array) != 2:
            raise ValueError(f"The cell takes rows of a batch, but {name} has shape {np.shape(array)}.")


def toy_step(x, h_prev, c_prev, weights):
    """A made-up cell with two states. The checks use it, so that your loops are tried apart from your LSTM.

    The weights are "w_x" (V, H), "w_h" (H, H), and "b", which is (H,) or (1, H).
    """
    _need_rows(x=x, h_prev=h_prev, c_prev=c_prev)
    c = np.sin(c_prev + x @ weights["w_x"] + weights["b"])
    return c + np.sin(h_prev) @ weights["w_h"], c


def toy_step_backward(dh, dc, x, h_prev, c_prev, weights):
    """The gradients through toy_step, in the form that lstm_step_backward gives them."""
    _need_rows(dh=dh, dc=dc, x=x, h_prev=h_prev, c_prev=c_prev)
    inner = (dh + dc) * np.cos(c_prev + x @ weights["w_x"] + weights["b"])
    return {
        "x": np.einsum("bh,vh->bv", inner, weights["w_x"]),
        "h_prev": np.einsum("bh,jh->bj", dh, weights["w_h"]) * np.cos(h_prev),
        "c_prev": inner,
        "w_x": np.einsum("bv,bh->vh", x, inner),
        "w_h": np.einsum("bj,bh->jh", np.sin(h_prev), dh),
        "b": np.einsum("bh->h", inner).reshape(np.shape(weights["b"])),
    }
