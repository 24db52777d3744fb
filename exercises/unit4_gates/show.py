"""Given: the picture that `course show gates` draws."""

import numpy as np
from matplotlib.figure import Figure
from rich.progress import Progress

from exercises.unit4_gates.memory_task import UPDATES, Network

CELLS = {"plain": ("Plain RNN", "#d55e00"), "lstm": ("LSTM", "#0072b2"), "gru": ("GRU", "#009e73")}
SEEDS = (0, 1, 2)
SHORT, LONG = 5, 30
WINDOW = 15  # updates that are averaged into one point of a learning curve


def race(student):
    """Each panel's curves, and the errors after training, by cell and then by seed."""
    curves = {panel: {kind: [] for kind in CELLS} for panel in ("before", "after", SHORT, LONG)}
    errors = {steps: {kind: [] for kind in CELLS} for steps in (SHORT, LONG)}
    # First and quick, so that an unfinished exercise is reported before any waiting.
    for kind in CELLS:
        curves["before"][kind] = [Network(student, kind, seed).fading(LONG) for seed in SEEDS]
    with Progress(transient=True) as progress:
        task = progress.add_task("", total=len(CELLS) * len(SEEDS) * UPDATES * (SHORT + LONG))
        for kind, (name, _) in CELLS.items():
            progress.update(task, description=name)
            for seed in SEEDS:
                for steps in (SHORT, LONG):
                    network, losses = Network(student, kind, seed), []
                    for loss in network.train(seed, steps):
                        losses.append(loss)
                        progress.advance(task, steps)
                    curves[steps][kind].append(np.convolve(losses, np.ones(WINDOW) / WINDOW, "valid"))
                    errors[steps][kind].append(network.error(steps))
                curves["after"][kind].append(network.fading(LONG))
    return curves, errors


def lines(axes, curves, start=0, notes=None):
    """One line for each cell and seed, and one entry in the legend for each cell."""
    for kind, (name, colour) in CELLS.items():
        for curve in curves[kind]:
            (line,) = axes.plot(start + np.arange(len(curve)), curve, color=colour, linewidth=1.2)
        line.set_label(f"{name}: {notes[kind]}" if notes else name)
    axes.grid(alpha=0.3)


def draw(student):
    curves, errors = race(student)
    figure = Figure(figsize=(11, 7.5), layout="constrained")
    top, bottom = figure.subplots(2, 2, sharey="row")
    titles = {"before": "Before training, every gradient fades", "after": f"After training on {LONG} steps"}
    for axes, (panel, title) in zip(top, titles.items(), strict=True):
        lines(axes, curves[panel])
        axes.set(title=title, yscale="log", xlabel="steps before the end")
        axes.legend(loc="lower left")
    top[0].set_ylabel("length of the state's gradient, relative")
    for axes, steps in zip(bottom, errors, strict=True):
        ranges = {kind: f"{min(found):.3f} to {max(found):.3f}" for kind, found in errors[steps].items()}
        lines(axes, curves[steps], WINDOW, ranges)
        axes.axhline(1, color="grey", linestyle="--", label="always answering 0")
        axes.set(title=f"Recall one flagged number out of {steps}", xlabel="updates", ylim=(0, 1.8))
        axes.legend(title="final error on new sequences", loc="upper right", ncols=2)
    bottom[0].set_ylabel("mean squared error")
    figure.suptitle(
        f"Your three cells, with the same data and optimiser. Each has {len(SEEDS)} random starts."
    )
    return figure
