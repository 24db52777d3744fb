"""Given: the picture that `course show hello` draws."""

import numpy as np
from matplotlib.figure import Figure

from exercises.unit1_hello.worked_example import VOCAB, WEIGHTS

STEPS = [f"{t}: {token}" for t, token in enumerate("hello", 1)]


def grid(axes, values, title, rows, colours, low):
    """One column for each timestep, with the number written in each square."""
    values = np.asarray(values).T
    axes.imshow(values, cmap=colours, vmin=low, vmax=1, aspect="auto")
    for (row, column), value in np.ndenumerate(values):
        ink = "white" if abs(value) > 0.6 else "black"
        axes.text(column, row, f"{value:.3f}", ha="center", va="center", color=ink)
    axes.set_xticks(range(len(STEPS)), STEPS)
    axes.set_yticks(range(len(rows)), rows)
    axes.set(title=title, xlabel="timestep: token read")


def draw(student):
    xs = student.one_hot("hello", VOCAB)
    states = student.rnn_forward(xs, np.zeros(3), WEIGHTS["w_xh"], WEIGHTS["w_hh"], WEIGHTS["b_h"])
    probs = student.next_token_probs("hello", VOCAB, WEIGHTS)

    figure = Figure(figsize=(10, 3.8), layout="constrained")
    left, right = figure.subplots(1, 2)
    grid(left, states, "Hidden state", ["unit 1", "unit 2", "unit 3"], "RdBu", -1)
    grid(right, probs, "Probability of the next token", VOCAB, "Greens", 0)
    for axes in (left, right):
        axes.axvspan(1.5, 3.5, fill=False, edgecolor="darkorange", linewidth=3)

    unit = np.abs(states[3] - states[2]).argmax()
    first, second = (VOCAB[row.argmax()] for row in probs[2:4])
    figure.suptitle(
        f'Timesteps 3 and 4 both read "l". Unit {unit + 1} goes from {states[2][unit]:.2f} to '
        f'{states[3][unit]:.2f}, and the prediction from "{first}" to "{second}".'
    )
    return figure
