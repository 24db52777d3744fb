"""Python and its libraries set much up on first use. The warm parent pays for that once, for every worker."""

import io
import pickle

import msgspec
import numpy as np

from autograder.runtime.host import Host, find
from autograder.runtime.program import Chunk, CodeFile, Program, Slot
from autograder.sandbox import serve

_TEXT = """
import numpy as np
def rehearse(x: np.ndarray) -> np.ndarray:
    for row in np.array([x, x]):
        x = np.tanh(row @ x.T) + np.exp(x - x.max(axis=-1, keepdims=True)).sum(-1)
    return {"x": np.stack([np.einsum("ij->ji", x), np.zeros_like(x)])}
"""
_ROUNDS = 10  # Python rewrites a function's instructions after a few calls, which would copy their pages


def _call(x: object) -> object:
    return find("rehearse")(x)


def rehearse(plots: bool) -> None:
    """Load and call a made-up answer."""
    program = Program(
        exercise="rehearse",
        exports={"rehearse": "rehearse"},
        slots={"rehearse": Slot("unit", ("rehearse",))},
        answers={"rehearse": CodeFile("rehearse.py", (Chunk("rehearse.py", _TEXT),))},
        forbids=("nothing",),
    )
    host = Host()
    for _ in range(_ROUNDS):
        host.answer(pickle.dumps((serve.load, (msgspec.msgpack.encode(program),), {})))
        host.answer(pickle.dumps((_call, (np.eye(2),), {})))
    host.close()
    if plots:
        from matplotlib import pyplot

        pyplot.plot([0, 1])
        pyplot.savefig(io.BytesIO())
        pyplot.close()
