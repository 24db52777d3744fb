"""Given: the training run and the picture of `course show language`."""

import math
import tempfile
import textwrap
import unicodedata
from itertools import cycle
from pathlib import Path
from statistics import geometric_mean

import numpy as np
from matplotlib import font_manager
from matplotlib.figure import Figure
from rich.progress import Progress

from autograder.errors import CourseError
from exercises.unit5_language.language_tales import tales
from exercises.unit5_language.language_trigram import Trigram

SHORTEST, LONGEST, MOST_DISTINCT = 5_000, 10_000_000, 6_000  # characters
BATCH, N_STEPS, DIM = 32, 50, 32
MOST_UPDATES = 7_500  # about four minutes on two cores, for a large model with a small vocabulary
POINTS = 25  # on the training curve
PIECE = 500  # characters scored at once, since each takes V probabilities
MOST_SCORED = 120_000
TEMPERATURES = (0.3, 0.8, 1.5)
FONT = "DejaVu Sans Mono"


def check_size(text):
    if len(text) < SHORTEST:
        raise CourseError(f"The text is too short: it has {len(text):,} characters, and needs {SHORTEST:,}.")
    if len(text) > LONGEST:
        raise CourseError(f"The text is too large: it has {len(text):,} characters. Cut it to {LONGEST:,}.")
    if not 2 <= (distinct := len(set(text))) <= MOST_DISTINCT:
        raise CourseError(
            f"The text needs 2 to {MOST_DISTINCT:,} different characters, and has {distinct:,}."
        )


def plan(n_ids, vocab_size):
    """The hidden size and the number of updates. Counting updates, not seconds, keeps a run repeatable."""
    hidden_size = 256 if n_ids > 300_000 else 128
    affordable = MOST_UPDATES * min(1, 400 / (hidden_size + 2 * vocab_size))
    twenty_passes = 20 * n_ids / (BATCH * N_STEPS)
    return hidden_size, round(max(200, min(affordable, twenty_passes)))


def pieces(ids):
    """The places of the characters to score. Both models skip the first two, which a trigram cannot score."""
    size = min(PIECE, len(ids) - 2)
    return np.arange(2, 2 + min(len(ids) - 2, MOST_SCORED) // size * size).reshape(-1, size)


def network_perplexity(student, weights, ids):
    _, states = student.language_forward(ids[np.newaxis, :1], np.zeros((1, len(weights["b_h"]))), weights)
    scores = []
    for places in pieces(ids):
        probs, states = student.language_forward(ids[np.newaxis, places - 1], states[:, -1], weights)
        scores.append(student.perplexity(probs[0], ids[places]))
    return geometric_mean(scores)  # the perplexity of the whole, since the pieces are equally long


def trigram_perplexity(student, trigram, ids):
    return geometric_mean(
        student.perplexity(trigram.probs(ids[places - 2].tolist(), ids[places - 1].tolist()), ids[places])
        for places in pieces(ids)
    )


def train(student, vocab, training, validation, folder):
    """Leaves the model that did best on `validation` in `folder`. Returns H, and the curve's points."""
    import keras

    keras.utils.set_random_seed(0)
    hidden_size, updates = plan(len(training), len(vocab))
    model = student.build_language_model(len(vocab), DIM, hidden_size, BATCH)
    rate = keras.optimizers.schedules.CosineDecay(0.004, updates, alpha=0.05)
    model.compile(keras.optimizers.Adam(rate, global_clipnorm=1.0), "sparse_categorical_crossentropy")

    # A pass through a long text is made in parts, so that there is progress to show.
    inputs, targets = map(np.asarray, student.batches(training, BATCH, N_STEPS))
    interval = updates / POINTS
    parts = cycle(np.array_split(np.arange(len(inputs)), math.ceil(len(inputs) / min(interval, 100))))
    done, losses, curve, best = 0, [], [], math.inf
    with Progress(transient=True) as progress:
        task = progress.add_task("Training", total=updates)
        while done < updates:
            part = next(parts)
            losses.append(student.train_language_model(model, inputs[part], targets[part]))
            done += len(part)
            if done >= min(updates, interval * (len(curve) + 1)):
                score = network_perplexity(student, student.language_weights(model), validation)
                if score < best:
                    best = score
                    student.save_language_model(model, vocab, folder)
                curve.append((done, math.exp(np.mean(losses)), score))
                losses.clear()
                progress.update(task, description=f"Training: validation perplexity {score:.2f}")
            progress.update(task, completed=done)
    return hidden_size, np.array(curve)


def harmless(text):
    """Control characters are spelled out, so that a text cannot give orders to the terminal."""
    return "".join(
        ascii(c)[1:-1] if c != "\n" and unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") else c
        for c in text
    )


def write_sample(axes, title, sample):
    glyphs = font_manager.get_font(font_manager.findfont(FONT)).get_charmap()
    drawable = "".join(c if c == "\n" or ord(c) in glyphs else "□" for c in sample)
    lines = [part for line in drawable.split("\n") for part in textwrap.wrap(line, 50) or [""]]
    axes.text(0, 0.98, "\n".join(lines[:15]), family=FONT, size=9, va="top", parse_math=False, clip_on=True)
    note = "" if drawable == sample else " (□: see the printed text)"
    axes.set_title(title + note, loc="left")
    axes.axis("off")


def picture(curve, network, trigram, difference, samples):
    figure = Figure(figsize=(12.5, 7), layout="constrained")
    top, bottom = figure.subfigures(2, height_ratios=(4, 3))
    left, right = top.subplots(1, 2, width_ratios=(2, 1))
    left.plot(curve[:, 0], curve[:, 1], label="training text")
    left.plot(curve[:, 0], curve[:, 2], label="validation text")
    left.plot(*curve[curve[:, 2].argmin(), ::2], "ko", label="the weights that were kept")
    left.set(title="While training", xlabel="updates", ylabel="perplexity")
    left.legend()
    bars = right.bar(["your network", "Kneser-Ney trigram"], [network, trigram], color=["tab:green", "grey"])
    right.bar_label(bars, fmt="%.2f")
    right.margins(y=0.1)
    right.set(title="Held-out perplexity (lower is better)")
    for axes, (title, sample) in zip(bottom.subplots(1, len(samples)), samples.items(), strict=True):
        write_sample(axes, title, sample)
    figure.suptitle(f"Largest difference between NumPy's and Keras's probabilities: {difference:.0e}")
    return figure


def draw(student, text=None):
    text = tales() if text is None else text
    check_size(text)
    vocab = list(student.vocabulary(text))
    # Looking a function up fails if it is not written yet, which is better learned before the training.
    for name in ("batches", "language_forward", "perplexity", "language_weights", "sample_token", "generate"):
        getattr(student, name)

    ids = np.asarray(student.encode_text(text, vocab))
    first, second = len(ids) * 85 // 100, len(ids) * 90 // 100
    training, validation, held_out = np.split(ids, [first, second])
    with tempfile.TemporaryDirectory() as folder:
        hidden_size, curve = train(student, vocab, training, validation[:5_002], Path(folder))
        model, vocab = student.load_language_model(Path(folder), DIM, hidden_size, 1)
    weights = student.language_weights(model)

    opening = held_out[np.newaxis, :200]
    probs, _ = student.language_forward(opening, np.zeros((1, hidden_size)), weights)
    difference = np.abs(probs - np.asarray(model(opening))).max()
    network = network_perplexity(student, weights, held_out)
    # The trigram has nothing to validate, so it may count the validation text too.
    trigram = trigram_perplexity(student, Trigram(ids[:second].tolist(), len(vocab)), held_out)

    samples, prompt = {}, text[:20]
    for temperature in TEMPERATURES:
        written = student.generate(prompt, 400, vocab, weights, temperature, None, np.random.default_rng(0))
        samples[f"Temperature {temperature}"] = harmless(prompt + written)
    for title, sample in samples.items():
        print(f"--- {title} ---\n{sample}\n")
    print(f"Held-out perplexity: {network:.2f} for your network, {trigram:.2f} for a Kneser-Ney trigram.")
    print(f"Largest difference between NumPy's and Keras's probabilities: {difference:.0e}")
    return picture(curve, network, trigram, difference, samples)
