"""Random inputs that several graders share."""

import numpy as np


def arrays(rng, *shapes, scale=0.6):
    return [rng.normal(scale=scale, size=shape) for shape in shapes]


def vocabulary(rng, size, words=False):
    """Tokens that are not in alphabetical order, and none of which is x, y or z."""
    pool = [a + b for a in "bdkmst" for b in ("a", "ee", "ing")] if words else list("abcdefghijklmnopqrstuvw")
    while (vocab := rng.choice(pool, size, replace=False).tolist()) == sorted(vocab):
        pass
    return vocab


def clear_winner(probs):
    """No row is so near a tie that float32 could change its likeliest token."""
    ranked = np.sort(probs, axis=-1)
    return (ranked[..., -1] - ranked[..., -2]).min() > 1e-3


def sentence(rng, reference, vocab, hidden_size, steps, make_weights):
    """Tokens and weights whose predictions are clear, and varied enough not to be right by chance."""
    while True:
        tokens, weights = rng.choice(vocab, steps).tolist(), make_weights(rng, len(vocab), hidden_size)
        probs = reference.next_token_probs(tokens, vocab, weights)
        if clear_winner(probs) and len(set(probs.argmax(axis=-1))) >= min(steps, 3):
            return tokens, weights
