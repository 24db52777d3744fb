"""Given: a task that needs a long memory, and a race between three cells that run on your code."""

import numpy as np

from exercises.unit4_gates.gated_cells import with_idle_c, with_idle_dc

UPDATES = 300
BATCH = 32
RATE = 0.01
# A plain cell has fewer weights for each unit, so it gets more units: each cell has about 1,200 weights.
UNITS = {"plain": 33, "lstm": 16, "gru": 18}


def examples(rng, distances, steps):
    """Each step holds a random number and a flag. The answer is the one flagged number.

    `distances` says how many steps follow the flag in each sequence.
    """
    rows, flagged = np.arange(len(distances)), steps - 1 - np.asarray(distances)
    xs = np.zeros((len(rows), steps, 2))
    xs[:, :, 0] = rng.uniform(-1, 1, xs.shape[:2]) * np.sqrt(3)  # so that answering 0 has an error of 1
    xs[rows, flagged, 1] = 1
    return xs, xs[rows, flagged, 0]


def glorot(rng, rows, columns):
    return rng.uniform(-1, 1, (rows, columns)) * np.sqrt(6 / (rows + columns))


def first_weights(rng, kind):
    """Drawn as Keras draws them for SimpleRNN, LSTM and GRU."""
    units = UNITS[kind]
    width = units * {"plain": 1, "lstm": 4, "gru": 3}[kind]
    q, r = np.linalg.qr(rng.normal(size=(width, units)))
    w_x, w_h = glorot(rng, 2, width), (q * np.sign(np.diag(r))).T
    if kind == "lstm":
        b = np.repeat([0.0, 1.0, 0.0, 0.0], units)
    elif kind == "gru":
        b = np.zeros((2, width))
    else:
        # A GRU with z stuck at 0 and r stuck at 1 is a plain RNN. A stuck gate gets no gradient, and stays so.
        w_x, w_h = (np.pad(w, ((0, 0), (2 * units, 0))) for w in (w_x, w_h))
        b = np.repeat([[-40.0, 40.0, 0.0], [0.0, 0.0, 0.0]], units, axis=1)
    return {"w_x": w_x, "w_h": w_h, "b": b, "w_out": glorot(rng, units, 1)[:, 0]}


class Network:
    """A cell, and a weighted sum of its last state as the answer."""

    def __init__(self, student, kind, seed):
        self.kind, self.weights = kind, first_weights(np.random.default_rng([seed, 0]), kind)
        self.student = student
        if kind == "lstm":
            self.step, self.step_backward = student.lstm_step, student.lstm_step_backward
        else:
            self.step, self.step_backward = (
                with_idle_c(student.gru_step),
                with_idle_dc(student.gru_step_backward),
            )

    @property
    def cell(self):
        return {name: self.weights[name] for name in ("w_x", "w_h", "b")}

    def run(self, xs):
        """The answers, and what gated_bptt needs to know of the run."""
        mask, (h0, c0) = np.ones(xs.shape[:2], bool), np.zeros((2, len(xs), UNITS[self.kind]))
        hs, cs = map(np.asarray, self.student.masked_forward(self.step, xs, mask, h0, c0, self.cell))
        return hs[:, -1] @ self.weights["w_out"], (xs, mask, h0, c0, hs, cs)

    def gradients(self, d_answers, run):
        *_, hs, _ = run
        dhs = np.zeros_like(hs)
        dhs[:, -1] = np.outer(d_answers, self.weights["w_out"])
        grads = self.student.gated_bptt(self.step_backward, dhs, *run, self.cell)
        return grads | {"w_out": d_answers @ hs[:, -1]}

    def train(self, seed, steps, updates=UPDATES, rate=RATE):
        """Yields each batch's mean squared error. One seed gives every cell the same batches.

        The optimiser is RMSprop, which divides each gradient by its recent size. So the cells' gradients need
        not be of one scale, and one that explodes cannot cause a huge step.
        """
        rng = np.random.default_rng([seed, 1])
        squares = dict.fromkeys(self.weights, 0.0)
        for update in range(updates):
            xs, targets = examples(rng, rng.integers(steps, size=BATCH), steps)
            answers, run = self.run(xs)
            grads = self.gradients(2 * (answers - targets) / BATCH, run)
            pace = rate * min(1, 3 * (1 - update / updates))  # slowing at the end lets the weights settle
            for name in self.weights:
                gradient = np.asarray(grads[name], float)
                squares[name] = 0.9 * squares[name] + 0.1 * gradient**2
                self.weights[name] -= pace * gradient / np.sqrt(squares[name] + 1e-12)
            yield np.mean((answers - targets) ** 2)

    def error(self, steps):
        """The mean squared error on new sequences, with the flag equally often at each step."""
        xs, targets = examples(np.random.default_rng(2), np.arange(600) % steps, steps)
        return np.mean((self.run(xs)[0] - targets) ** 2)

    def fading(self, steps):
        """The length of the answer's gradient with respect to the state k steps before the end, for each k.

        It is the median over some sequences whose first step is flagged, as a share of the length at k = 0.
        """
        xs, _ = examples(np.random.default_rng(3), np.full(15, steps - 1), steps)
        _, (_, mask, _, _, hs, cs) = self.run(xs)
        w_out = self.weights["w_out"]
        if self.kind == "plain":
            w_hh = self.weights["w_h"][:, -len(w_out) :]
            lengths = np.transpose([self.student.fading_gradient(states, w_hh, w_out) for states in hs])
        else:
            lengths = [np.full(len(xs), np.linalg.norm(w_out))]
            # The last k steps are a sequence of their own, and the state before them is its h0 and c0.
            for k in range(1, steps):
                tail = xs[:, -k:], mask[:, -k:], hs[:, -k - 1], cs[:, -k - 1], hs[:, -k:], cs[:, -k:]
                grads = self.gradients(np.ones(len(xs)), tail)
                lengths.append(np.linalg.norm(np.hstack([grads["h0"], grads["c0"]]), axis=1))
        return np.median(lengths, axis=1) / np.linalg.norm(w_out)
