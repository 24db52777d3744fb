"""The life of a worker process."""

import importlib
import io
import operator
import os
import random
import reprlib
import signal
import socket
import sys
import threading
import traceback
import warnings
from collections.abc import Iterable
from types import FrameType, ModuleType
from typing import Any, NoReturn

import msgspec
import numpy as np

from autograder.core.paths import ENGINE
from autograder.runtime.host import Host, current
from autograder.runtime.places import describe, stopped_at
from autograder.runtime.program import Program, Raised
from autograder.runtime.tensors import seed_torch
from autograder.runtime.wire import HEADER, Reply
from autograder.sandbox.board import IMPORT, Board
from autograder.sandbox.own_files import write_out

_WATCHED = ("builtins", "math", "random", "numpy", "numpy.random", "numpy.linalg")
_as_imported: list[tuple[dict[str, Any], dict[str, Any]]] = []  # each watched module's globals, and a copy
_settings_at_start: list[object] = []
_reserve = [bytes(2**25)]  # given back when memory runs out, to have room for saying so


def watch_libraries(uses: Iterable[str]) -> None:
    """Remember the libraries as they are before any student's code has run."""
    namespaces = [vars(importlib.import_module(name)) for name in (*_WATCHED, *uses)]
    _as_imported[:] = [(namespace, dict(namespace)) for namespace in namespaces]


def is_clean() -> bool:
    """Whether the code so far has left no thread running, changed no setting and patched no library."""
    if threading.active_count() > 1 or _settings() != _settings_at_start:
        return False
    return not any(_patched(now, then) for now, then in _as_imported)


def _settings() -> list[object]:
    return [sys.getrecursionlimit(), list(sys.path), os.getcwd(), len(os.environ), np.get_printoptions()]


def _patched(now: dict[str, Any], then: dict[str, Any]) -> bool:
    if len(now) == len(then) and all(map(operator.is_, now.values(), then.values())):
        return False
    changed = [name for name in now.keys() | then.keys() if now.get(name) is not then.get(name)]
    # A library that loads a part of itself late has not been patched.
    return any(name in then or not isinstance(now[name], ModuleType | dict) for name in changed)


def load(program: bytes) -> str:
    """Equal work must get equal marks, so chance and NumPy's settings always start the same."""
    host, decoded = current.get(), msgspec.msgpack.decode(program, type=Program)
    if not host.continues(decoded):
        random.seed(0)
        np.random.seed(0)
        seed_torch()
        np.seterr(all="warn", under="ignore")
        warnings.simplefilter("ignore")
    write_out(decoded)
    return msgspec.json.encode(host.load(decoded)).decode()


def _announce_imports(board: Board) -> None:
    """Every module that is not loaded yet comes through this one function of importlib's."""
    bootstrap: Any = sys.modules["importlib._bootstrap"]
    find_and_load = bootstrap._find_and_load

    def announced(*args: Any, **kwargs: Any) -> Any:
        with board.announce(IMPORT):
            return find_and_load(*args, **kwargs)

    bootstrap._find_and_load = announced


def _show_locals(*_: object, **__: object) -> None:
    """A worker has no terminal for a debugger, so the first `breakpoint()` prints what one would show."""
    sys.breakpointhook = lambda *_, **__: None
    frame = sys._getframe(1)
    values = [f"{name} = {reprlib.repr(value)}" for name, value in frame.f_locals.items()]
    print(f"breakpoint() at line {frame.f_lineno}:", *values, sep="\n")


def send(channel: socket.socket, data: bytes) -> None:
    channel.sendall(HEADER.pack(len(data)) + data)


def serve(channel: socket.socket, scratch: str, board: Board, data_root: str) -> None:
    """The first message tells the judge that the worker is ready."""
    host = Host(data_root or scratch, board.announce, fatal=(MemoryError,))

    def last_words(raised: Raised) -> NoReturn:
        send(channel, msgspec.msgpack.encode(Reply(raised=raised)))
        os._exit(0)

    def time_up(_: int, frame: FrameType | None) -> None:
        """Raising here would let a bare `except` keep an endless loop going."""
        frames = list(traceback.walk_stack(frame))
        last_words(stopped_at(reversed(frames), host.loader))

    os.chdir(scratch)
    sys.path[:] = [*(path for path in sys.path if path != str(ENGINE.parent) or "-packages" in path), ""]
    sys.stdin = io.StringIO()
    sys.breakpointhook = _show_locals
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, time_up)
    _announce_imports(board)
    _settings_at_start[:] = _settings()
    reader = channel.makefile("rb")
    send(channel, msgspec.msgpack.encode(Reply([os.getpid(), scratch])))
    while header := reader.read(HEADER.size):
        try:
            send(channel, host.answer(reader.read(*HEADER.unpack(header))))
        except MemoryError as error:
            _reserve.clear()
            last_words(describe(error, host.loader))
