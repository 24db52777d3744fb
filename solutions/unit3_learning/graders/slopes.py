"""Inputs for this unit's graders, and finite differences that owe nothing to any backward pass."""

import numpy as np

from solutions.draws import arrays


def shuffled(rng, mapping):
    """The same items, with another one first."""
    keys = list(mapping)
    while len(keys) > 1 and keys[0] == next(iter(mapping)):
        rng.shuffle(keys)
    return {key: mapping[key] for key in keys}


def network(rng, v, h):
    """Scaled by size: a saturated tanh would leave float32 too few digits for its slope."""
    (w_xh,), (w_hh, w_hy) = (
        arrays(rng, (v, h), scale=v**-0.5),
        arrays(rng, (h, h), (h, v), scale=0.9 * h**-0.5),
    )
    b_h, b_y = arrays(rng, h, v, scale=0.3)
    return shuffled(rng, {"w_xh": w_xh, "w_hh": w_hh, "b_h": b_h, "w_hy": w_hy, "b_y": b_y})


def problem(rng, steps, v, h):
    """xs, targets, h0 and weights."""
    return *arrays(rng, (steps, v)), rng.integers(v, size=steps), rng.uniform(-1, 1, h), network(rng, v, h)


def mean_loss(logits, targets):
    return np.mean(
        np.logaddexp.reduce(logits, axis=-1) - np.take_along_axis(logits, targets[..., None], -1)[..., 0]
    )


def network_loss(xs, targets, h, w_xh, w_hh, b_h, w_hy, b_y):
    states = np.array([h := np.tanh(x @ w_xh + h @ w_hh + b_h) for x in xs])
    return mean_loss(states @ w_hy + b_y, targets)


def slopes(f, values, step=1e-5):
    """The gradient of f(**values) for each of the values."""
    found = {}
    for name, value in values.items():
        nudges = step * np.eye(value.size).reshape(-1, *value.shape)
        rises = [f(**values | {name: value + d}) - f(**values | {name: value - d}) for d in nudges]
        found[name] = np.reshape(rises, value.shape) / (2 * step)
    return found
