"""The Runner that is a process of its own: start it, talk to it and hold it to its limits."""

import multiprocessing
import os
import pickle
import signal
import socket
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import psutil

from autograder.checking.runner import (
    MakeHandle,
    StartRunner,
    Stopped,
    Unfinished,
    out_of_time,
    printed_too_much,
)
from autograder.core.course import Course, Exercise
from autograder.core.language import tr
from autograder.core.libraries import missing_library
from autograder.errors import CourseError, GraderFault
from autograder.runtime import wire
from autograder.runtime.program import Loaded, Program, Raised
from autograder.sandbox import meter, serve
from autograder.sandbox.board import ANSWER, IMPORT, board_path, read_board
from autograder.sandbox.budget import OUTSIDE_SECONDS, Budget
from autograder.sandbox.launcher import HOW_TO_CONFINE, Launcher, forking, settings_for
from autograder.sandbox.scratch import remove_folder, sweep
from autograder.sandbox.settings import FIRST_UID, WorkerSettings, extras_number

TICK = 0.05  # seconds between looks at a worker that has not answered
LAST_WORDS_SECONDS = 0.5  # for a worker whose time is up to say where it was
MAX_THREADS = 200
_GONE = (OSError, EOFError, ValueError, psutil.Error)


class _OutOfTime(Exception):
    pass


class Worker:
    def __init__(self, settings: WorkerSettings, launcher: Launcher, extras: int = 0) -> None:
        self.settings, self.scratch_spent = settings, 0.0
        self._stopped: Stopped | None = None
        self._loading, self._seen = False, ANSWER  # the second is what the board said at the last look
        self._channel = _connect(settings, launcher, extras)
        # No student code has been loaded yet, so this one message can be believed.
        try:
            hello = wire.decode(self._receive(), lambda *_: None)
        except (OSError, EOFError) as error:
            raise GraderFault(f"A worker did not start ({error!r}).") from None
        if hello.raised:
            self._channel.close()
            raise _cannot_start(hello.raised, settings)
        pid, self._scratch = hello.value
        self._process = psutil.Process(pid)
        self._links = set(os.listdir(self._scratch))
        self._user = os.stat(self._scratch).st_uid
        self._size = self._process.memory_info().vms
        self._budget = Budget(OUTSIDE_SECONDS, OUTSIDE_SECONDS)
        self._cpu, self._looked = 0.0, time.monotonic()
        self._channel.settimeout(TICK)

    def load(self, program: Program, statement_seconds: float) -> Loaded:
        self._begin(Budget(OUTSIDE_SECONDS, statement_seconds))
        self._loading = True
        reply = self._call(serve.load, msgspec.msgpack.encode(program))
        self._loading = False
        self.scratch_spent += self._budget.outside
        self._clear_a_full_disk()
        try:
            return msgspec.json.decode(reply.value, type=Loaded)
        except (TypeError, ValueError):
            raise self._crash() from None

    def _clear_a_full_disk(self) -> None:
        """Scratch work may have filled it between two looks, and the answer must not be stopped for that."""
        with suppress(*_GONE):
            written = set(os.listdir(self._scratch)) - self._links
            if written and meter.disk_bytes(self._process, self._scratch) >= self.settings.disk_bytes:
                for name in written:
                    path = os.path.join(self._scratch, name)
                    remove_folder(path) if os.path.isdir(path) and not os.path.islink(path) else os.unlink(
                        path
                    )

    def allow(self, seconds: float) -> None:
        self._begin(Budget(seconds, self._budget.statement_seconds))

    def _begin(self, budget: Budget) -> None:
        self._budget = budget
        with suppress(*_GONE):  # the next call finds out
            self._cpu = meter.cpu_seconds(self._process)
        self._looked = time.monotonic()

    def _call(self, function: Callable[..., Any], *args: Any) -> wire.Reply:
        return self.ask(pickle.dumps((function, args, {})), lambda *_: None)

    def ask(self, request: bytes, handle: MakeHandle) -> wire.Reply:
        if self._stopped:
            raise self._stopped
        try:
            self._asked = time.monotonic()
            unsent = memoryview(wire.HEADER.pack(len(request)) + request)
            while unsent:
                unsent = unsent[self._patiently(self._channel.send, unsent) :]
            reply = wire.decode(self._receive(), handle)
        except wire.TooLarge as error:
            reply = wire.Reply(raised=Raised(("TooLarge",), str(error)))
        except _OutOfTime:
            raise self._time_out() from None
        except _GONE:
            raise self._crash() from None
        types = reply.raised.types if reply.raised else ()
        if reply.raised and "TooMuchOutput" in types:
            raise self._stop(printed_too_much(reply.raised))
        if "MemoryError" in types or "ResourceExhaustedError" in types:
            limit = self.settings.memory_bytes >> 20
            text = tr("Your code asked for more than {limit} MB of memory, and was stopped.", limit=limit)
            raise self._stop(Stopped("out-of-memory", text, reply.raised))
        return reply

    def _receive(self) -> bytes:
        (size,) = wire.HEADER.unpack(self._read(wire.HEADER.size))
        if size > wire.MAX_BYTES:
            raise ValueError("too large")
        return self._read(size)

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            chunk = self._patiently(self._channel.recv, size - len(data))
            if not chunk:
                raise EOFError
            data += chunk
        return bytes(data)

    def _patiently(self, transfer: Callable[[Any], Any], argument: Any) -> Any:
        """Go by the clock, not by time-outs, or a worker could stall the checks by trickling bytes."""
        while True:
            if self._channel.gettimeout() and time.monotonic() - self._looked > TICK:
                self._enforce_limits()
            with suppress(TimeoutError):
                return transfer(argument)

    def _enforce_limits(self) -> None:
        before, self._cpu = self._cpu, meter.cpu_seconds(self._process)
        self._looked = time.monotonic()
        # A worker that is waiting for the judge's next request is not dawdling.
        asleep = self._looked - self._asked > TICK and meter.is_asleep(self._process)
        self._seen = read_board(self._scratch)
        if self._budget.charge(self._seen, self._cpu - before, TICK if asleep else 0):
            raise _OutOfTime
        if not self.settings.confined or (self._loading and self._seen in (ANSWER, IMPORT)):
            return
        if self._process.num_threads() > MAX_THREADS:
            text = tr("Your code started too many threads, and was stopped.")
            raise self._stop(Stopped("too-many-threads", text), self._seen)
        if meter.disk_bytes(self._process, self._scratch) >= self.settings.disk_bytes:
            text = tr("Your code wrote too many or too large files, and was stopped.")
            raise self._stop(Stopped("disk-full", text), self._seen)

    def _time_out(self) -> BaseException:
        running, seconds = self._seen, self._budget.seconds
        can_ask = running == ANSWER and sys.platform != "win32"
        return self._stop(out_of_time(seconds, self._last_words() if can_ask else None), running)

    def _last_words(self) -> Raised | None:
        """Ask where the answer was. Code that is stuck inside a library cannot say."""
        self._begin(Budget(LAST_WORDS_SECONDS, LAST_WORDS_SECONDS))
        try:
            self._process.send_signal(signal.SIGUSR1)
            raised = wire.decode(self._receive(), lambda *_: None).raised
        except (_OutOfTime, Stopped, *_GONE):
            return None
        return raised if raised and "TimeUp" in raised.types else None

    def _running(self) -> str:
        try:
            return read_board(self._scratch)
        except OSError:
            return ANSWER

    def reusable(self) -> bool:
        """Threads, files, memory or patches that one exercise left behind must not change the next."""
        try:
            self._begin(Budget(1, 1))
            if self._call(serve.is_clean).value is not True or set(os.listdir(self._scratch)) != self._links:
                return False
            return bool(self._process.memory_info().vms - self._size < self.settings.memory_bytes / 2)
        except (Stopped, Unfinished, *_GONE):
            return False

    def _crash(self) -> BaseException:
        return self._stop(Stopped("crash", tr("Your code made Python exit or crash.")))

    def _stop(self, why: Stopped, running: str | None = None) -> BaseException:
        """End the worker. If it was in scratch work, that is passed over, and the answer is not to blame."""
        running = self._running() if running is None else running
        within_budget = self._budget.outside <= OUTSIDE_SECONDS
        self.scratch_spent += self._budget.outside
        self.close(why)
        return Unfinished(running) if running not in (ANSWER, IMPORT) and within_budget else why

    def close(self, why: Stopped | None = None) -> None:
        if self._stopped:
            return
        self._stopped = why or Stopped("crash", "")
        with suppress(psutil.Error):
            self._process.kill()
        self._channel.close()
        with suppress(OSError):
            os.unlink(board_path(self._scratch))
        remove_folder(self._scratch)
        if self._user >= FIRST_UID:
            sweep(self._user)


def _connect(settings: WorkerSettings, launcher: Launcher, extras: int) -> socket.socket:
    if forking():
        channel = socket.socket(socket.AF_UNIX)
        channel.connect(f"{launcher.address(settings)}-{extras}")
        return channel
    from autograder.sandbox.warm_parent import spawned

    channel, theirs = socket.socketpair()
    with theirs:
        context = multiprocessing.get_context("spawn")
        context.Process(target=spawned, args=(theirs, settings, extras), daemon=True).start()
    return channel


def worker_starter(
    course: Course, launcher: Launcher, confined: bool = False, private: Sequence[Path] = ()
) -> StartRunner:
    settings = cache(lambda exercise: settings_for(course, exercise, confined, private))

    def start(exercise: Exercise, program: Program) -> Worker:
        files = (*program.answers.values(), *program.helpers)
        plots = any("matplotlib" in chunk.text for file in files for chunk in file.chunks)
        return Worker(settings(exercise), launcher, extras_number(program.needs_ipython, plots))

    return start


def _cannot_start(raised: Raised, settings: WorkerSettings) -> CourseError:
    missing = [name for name in settings.uses if name in raised.text]
    if "ModuleNotFoundError" in raised.types and missing:
        return missing_library(missing[0])
    if settings.confined:
        return CourseError(f"Submitted code cannot be confined here: {raised.text}. {HOW_TO_CONFINE}")
    return GraderFault(f"A worker did not start: {raised.text}")
