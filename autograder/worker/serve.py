"""Answer the judge's requests: load a program, call a function, read an attribute."""

import io
import os
import pickle
import random
import socket
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import msgspec
import numpy as np

from autograder.worker.loader import PREFIX, Loader, Program, forbid, time_limit
from autograder.worker.wire import HEADER, MAX_BYTES, Raised, Reply, TooLarge, plain

SHOWN_OUTPUT = 1_000
MAX_OUTPUT = 20_000_000


class TooMuchOutput(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class _Output(io.StringIO):
    """Keeps the start of what a call prints. Each write counts for 20 characters on top of its own."""

    cost = 0
    encoding = "utf-8"

    def write(self, text: str) -> int:
        if self.tell() < SHOWN_OUTPUT:
            super().write(text[:SHOWN_OUTPUT])
        self.cost += len(text) + 20
        if self.cost > MAX_OUTPUT:
            raise TooMuchOutput
        return len(text)


class _State:
    loader: Loader | None = None
    live: Mapping[str, Any] = {}  # a notebook kernel's globals, in place of a program
    kept: list[Any] = []
    undo: list[Callable[[], None]] = []


def load(program: Program, scratch_seconds: float | None) -> None:
    use({})
    _State.undo += [forbid(name) for name in program.forbids if "." in name]
    if scratch_seconds:  # in a worker of its own, where equal work must get equal marks
        random.seed(0)
        np.random.seed(0)
        np.seterr(all="ignore")  # whatever an earlier exercise set
        warnings.simplefilter("ignore")
    _State.loader = Loader(program, scratch_seconds)
    _State.loader.module(program.main)


def use(live: Mapping[str, Any]) -> None:
    """Forget the last exercise."""
    while _State.undo:
        _State.undo.pop()()
    _State.loader, _State.live, _State.kept = None, live, []


def find(key: int | str) -> Any:
    """What a handle in a request stands for: a kept object, or one of the student's functions."""
    if isinstance(key, int):
        return _State.kept[key]
    if _State.loader:
        return _State.loader.function(key)
    if key not in _State.live:
        raise NameError(f"name {key!r} is not defined", name=key)
    return _State.live[key]


def _keep(value: Any) -> int:
    _State.kept.append(value)
    return len(_State.kept) - 1


def _state(value: Any) -> Any:
    return (value.shape, value.tobytes()) if isinstance(value, np.ndarray) else id(value)


def _snapshot(arguments: Any) -> bytes:
    return msgspec.msgpack.encode(arguments, enc_hook=_state)


def answer(request: bytes, seconds: float | None) -> bytes:
    """Requests come from the judge, so they may be pickles. Replies never are."""
    output = _Output()
    try:
        with redirect_stdout(output), redirect_stderr(_Output()), time_limit(seconds):
            function, args, kwargs = pickle.loads(request)
            before = _snapshot((args, kwargs))
            value = plain(function(*args, **kwargs), _keep)
            changed = _snapshot((args, kwargs)) != before
        data = msgspec.msgpack.encode(
            Reply(value, None, plain(output.getvalue(), id), changed, threading.active_count())
        )
        if len(data) > MAX_BYTES:
            raise TooLarge("the result is far too large")
        return data
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and seconds is None:
            raise
        return msgspec.msgpack.encode(
            Reply(None, _describe(error), plain(output.getvalue(), id), False, threading.active_count())
        )


def answer_all(requests: list[bytes]) -> Any:
    replies = bytearray()
    for request in requests:
        replies += (reply := answer(request, None))
        if b"TimeUp" in reply:
            break
    return np.frombuffer(replies, np.uint8)


def _describe(error: BaseException) -> Raised:
    if isinstance(error, NameError) and _State.loader:
        error = _State.loader.errors.get(error.name or "", error)
    place, theirs = ("", 0, ""), False
    for frame, line in traceback.walk_tb(error.__traceback__):
        theirs = frame.f_globals is _State.live or str(frame.f_globals.get("__name__")).startswith(PREFIX)
        if theirs and frame.f_code.co_filename != "<link>":
            place = (plain(frame.f_code.co_filename, id), line, frame.f_code.co_name)
    try:
        text = plain(str(error)[:SHOWN_OUTPUT], id)
    except Exception:
        text = ""
    return Raised(tuple(kind.__name__ for kind in type(error).__mro__), text, *place, theirs)


def serve(channel: socket.socket, scratch: str) -> None:
    """The life of a worker process. The first message tells the judge that it is ready."""
    os.chdir(scratch)
    sys.stdin = io.StringIO()
    reader = channel.makefile("rb")
    data = msgspec.msgpack.encode(Reply([os.getpid(), scratch]))
    while True:
        channel.sendall(HEADER.pack(len(data)) + data)
        if not (header := reader.read(HEADER.size)):
            return
        seconds, request = pickle.loads(reader.read(*HEADER.unpack(header)))
        data = answer(request, seconds)
