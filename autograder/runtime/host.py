"""Answer the judge's requests: load a program, call a function, read an attribute."""

import io
import pickle
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext, redirect_stderr, redirect_stdout
from contextvars import ContextVar
from typing import Any, TextIO

import msgspec
import numpy as np

from autograder.runtime.live import without_forbidden_names
from autograder.runtime.loader import Announce, Loader, Namespace
from autograder.runtime.places import TooMuchOutput, describe
from autograder.runtime.program import Loaded, Program
from autograder.runtime.survey import survey
from autograder.runtime.values import take_apart
from autograder.runtime.wire import MAX_BYTES, Reply, TooLarge, kept, plain

Fatal = tuple[type[BaseException], ...]
SHOWN_OUTPUT = 1_000
MAX_OUTPUT = 20_000_000


class _Output(io.StringIO):
    """Keeps the start of what a call prints. Each write counts for 20 characters on top of its own."""

    cost = 0
    encoding = "utf-8"

    def reconfigure(self, **_: object) -> None:
        """As a real `sys.stdout` has."""

    def write(self, text: str) -> int:
        if self.tell() < SHOWN_OUTPUT:
            super().write(text[:SHOWN_OUTPUT])
        self.cost += len(text) + 20
        if self.cost > MAX_OUTPUT:
            raise TooMuchOutput
        return len(text)


def _state(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    return take_apart(value) or id(value)


def _encoded(value: Any) -> bytes:
    try:
        return msgspec.msgpack.encode(value, enc_hook=_state)
    except (OverflowError, RecursionError):  # a huge integer, or objects that refer to each other
        return b""


def _snapshot(args: Sequence[Any], kwargs: dict[str, Any]) -> dict[int | str, bytes]:
    arguments: list[tuple[int | str, Any]] = [*enumerate(args), *kwargs.items()]
    return {key: _encoded(value) for key, value in arguments}


class Host:
    """Holds one exercise's code, and the objects that it returned."""

    def __init__(
        self, root: str = "", announce: Announce = nullcontext, fatal: Fatal = (KeyboardInterrupt,)
    ) -> None:
        """`root` stands for the course's folder. The `fatal` exceptions go to the caller."""
        self.loader = Loader(Program(exercise=""))
        self.kept: list[Any] = []
        self.changed_arguments: dict[int | str, Any] = {}  # of the last call that changed any
        self._root, self._announce, self._fatal = root, announce, fatal
        self._active = ExitStack()

    def continues(self, program: Program) -> bool:
        """Whether the program goes on reading the notebook that was loaded last."""
        return self.loader.notebook is not None and bool(program.notebook_name)

    def load(self, program: Program) -> Loaded:
        """Run a program's top-level code. What that prints is dropped."""
        self.kept = []
        if self.continues(program):
            self.loader.program = self.loader.importer.program = program
        else:
            self.close()
            self.loader = Loader(program, self._root, self._announce)
            self._active.enter_context(self.loader.active())
        with redirect_stdout(_nowhere()), redirect_stderr(_nowhere()):
            self.loader.start()
        return survey(self.loader)

    def adopt(self, program: Program, namespace: Namespace) -> Loaded:
        """Take the globals of a running kernel, in place of running the program's cells again."""
        self.close()
        self.loader = Loader(program)
        self.loader.adopt(namespace)
        self.loader.chunks = {cell.file: cell for cell in program.answers[program.exercise].chunks}
        self._active.enter_context(without_forbidden_names(self.loader, namespace))
        self._active.enter_context(self.loader.rules())
        return survey(self.loader)

    def close(self) -> None:
        self._active.close()
        self.kept = []

    def find(self, key: int | str) -> Any:
        return self.kept[key] if isinstance(key, int) else self.loader.function(key)

    def _keep(self, value: Any) -> int:
        self.kept.append(value)
        return len(self.kept) - 1

    def answer(self, request: bytes) -> bytes:
        """Requests come from the judge, so they may be pickles. Replies never are."""
        output = _Output()
        token = current.set(self)
        try:
            with redirect_stdout(output), redirect_stderr(_Output()):
                function, args, kwargs = pickle.loads(request)
                before = _snapshot(args, kwargs)
                # An instance of an exercise's class keeps its methods, even if it is a list or a dict too.
                is_class = isinstance(function, type) and function.__name__ in self.loader.program.exports
                value = (kept if is_class else plain)(function(*args, **kwargs), self._keep)
                changed = tuple(key for key, after in _snapshot(args, kwargs).items() if after != before[key])
            if changed:
                self.changed_arguments = dict([*enumerate(args), *kwargs.items()])
            data = msgspec.msgpack.encode(Reply(value, None, plain(output.getvalue(), id), changed))
            if len(data) > MAX_BYTES:
                raise TooLarge("the result is far too large")
            return data
        except self._fatal:
            raise
        except BaseException as error:
            return msgspec.msgpack.encode(
                Reply(None, describe(error, self.loader), plain(output.getvalue(), id))
            )
        finally:
            current.reset(token)


def _nowhere() -> TextIO:
    """Unlike a StringIO, it has all that `sys.stdout` has, and keeps nothing."""
    return io.TextIOWrapper(_Sink(), "utf-8", "replace")


class _Sink(io.BytesIO):
    def write(self, data: Any) -> int:
        return len(data)


current: ContextVar[Host] = ContextVar("host")  # the one that is answering a request


def find(key: int | str) -> Any:
    """What a handle in a request stands for: a kept object, or one of the student's functions."""
    return current.get().find(key)


def answer_each(requests: Sequence[bytes]) -> list[bytes]:
    return list(map(current.get().answer, requests))
