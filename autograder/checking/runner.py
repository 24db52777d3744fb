"""A Runner runs a student's code for the checks: in this process, or in a worker (sandbox/worker.py)."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, Protocol

from autograder.checks import Failure
from autograder.core.course import Exercise
from autograder.core.language import tr
from autograder.runtime import wire
from autograder.runtime.deadline import Deadline
from autograder.runtime.host import Host
from autograder.runtime.loader import Namespace
from autograder.runtime.program import Loaded, Program, Raised

MakeHandle = Callable[[int, str], Any]  # from the number and the type of an object that stayed behind


class Stopped(Failure):
    """The code passed a limit or died. The text is ours, so any student may see it."""

    def __init__(self, mistake: str, text: str, raised: Raised | None = None) -> None:
        super().__init__("stopped", text, raised=raised)
        self.mistake = mistake


class Unfinished(BaseException):
    """Scratch work at this place passed a limit, and its runner is gone. No check may catch this."""

    def __init__(self, place: str) -> None:
        self.place = place


class Answering(Protocol):
    def ask(self, request: bytes, handle: MakeHandle) -> wire.Reply:
        """Make one pickled call. Raises Stopped or Unfinished."""


class Runner(Answering, Protocol):
    scratch_spent: float  # the seconds that top-level code has taken

    def load(self, program: Program, statement_seconds: float) -> Loaded:
        """Run a program's top-level code. Raises Stopped or Unfinished."""

    def allow(self, seconds: float) -> None:
        """The calls from now on may take this much CPU time together."""

    def reusable(self) -> bool:
        """Whether the last exercise left nothing behind that could change the next."""

    def close(self) -> None: ...


StartRunner = Callable[[Exercise, Program], Runner]


def out_of_time(seconds: float, raised: Raised | None) -> Stopped:
    text = tr(
        "Your code did not finish within {seconds} seconds, and was stopped. Look for a loop that never "
        "ends, or a method that is far too slow for large inputs.",
        seconds=f"{seconds:g}",
    )
    return Stopped("time-out", text, raised)


def printed_too_much(raised: Raised) -> Stopped:
    text = tr("Your code printed far too much, and was stopped. Is there a print in a loop that never ends?")
    return Stopped("endless-output", text, raised)


class InProcess:
    """For a student's own checks, where nothing needs protecting. `live` is a running kernel's globals."""

    scratch_spent = 0.0

    def __init__(self, live: Namespace | None = None, root: str = "") -> None:
        self.host, self._live = Host(root), live
        self._deadline: Deadline | None = None
        self._stopped: Stopped | None = None

    def load(self, program: Program, statement_seconds: float = 0) -> Loaded:
        return self.host.load(program) if self._live is None else self.host.adopt(program, self._live)

    def allow(self, seconds: float) -> None:
        self._seconds, self._stopped = seconds, None
        self._deadline = Deadline(seconds, self.host.loader.is_theirs)

    def ask(self, request: bytes, handle: MakeHandle) -> wire.Reply:
        if self._stopped:
            raise self._stopped
        with self._deadline.running() if self._deadline else nullcontext():
            data = self.host.answer(request)
        reply = wire.decode(data, handle)
        if reply.raised and "TimeUp" in reply.raised.types:
            self._stopped = out_of_time(self._seconds, reply.raised)
        elif reply.raised and "TooMuchOutput" in reply.raised.types:
            self._stopped = printed_too_much(reply.raised)
        if self._stopped:
            raise self._stopped
        return reply

    def reusable(self) -> bool:
        return False  # a new one costs nothing

    def close(self) -> None:
        self.host.close()
