"""Given: the task of this unit, and random weights to start from."""

import numpy as np

from exercises.unit1_hello.worked_example import INPUTS, VOCAB

__all__ = ["INPUTS", "NAMES", "TARGETS", "VOCAB", "starting_weights"]

# INPUTS holds h, e, l, l, o as one-hot rows. These are the places in VOCAB of e, l, l, o, <EOS>.
TARGETS = np.array([1, 2, 2, 3, 4])
NAMES = ("w_xh", "w_hh", "b_h", "w_hy", "b_y")


def starting_weights(seed: int = 0, vocab_size: int = 5, hidden_size: int = 3) -> dict[str, np.ndarray]:
    """Small random matrices, so that no tanh starts out flat, and biases of zero."""
    rng, v, h = np.random.default_rng(seed), vocab_size, hidden_size
    return {
        "w_xh": rng.normal(scale=0.3, size=(v, h)),
        "w_hh": rng.normal(scale=0.3, size=(h, h)),
        "b_h": np.zeros(h),
        "w_hy": rng.normal(scale=0.3, size=(h, v)),
        "b_y": np.zeros(v),
    }
