"""Given: the picture that `course show keras` draws."""

import numpy as np
from matplotlib.figure import Figure

from exercises.unit1_hello.show import grid
from exercises.unit1_hello.worked_example import INPUTS, PROBS, VOCAB, WEIGHTS


def draw(student):
    figure = Figure(figsize=(13, 3.8), layout="constrained")
    panels = figure.subplots(1, 3)
    grid(panels[0], PROBS, "NumPy", VOCAB, "Greens", 0)
    builders = {"RNN(SimpleRNNCell)": student.build_with_cell, "SimpleRNN": student.build_with_layer}
    for axes, (name, build) in zip(panels[1:], builders.items(), strict=True):
        model = build(5, 5, 3)
        student.load_weights(model, WEIGHTS)
        probs = np.asarray(model(INPUTS[np.newaxis]))[0]
        title = f"Keras, {name}\nlargest difference from NumPy: {np.abs(probs - PROBS).max():.0e}"
        grid(axes, probs, title, VOCAB, "Greens", 0)
    predicted = " ".join(student.keras_predict(model, "hello", VOCAB))
    figure.suptitle(f"Probability of the next token. Your Keras model predicts: {predicted}")
    return figure
