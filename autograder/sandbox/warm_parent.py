"""The warm parent: imports the libraries once, then forks a worker for each connection.

It never holds a secret or a student's code, since a fork copies memory. It never runs a TensorFlow
operation, since threads do not survive a fork.
"""

import gc
import importlib
import os
import select
import signal
import socket
import struct
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from autograder.runtime.environment import ENVIRONMENT
from autograder.runtime.program import Raised
from autograder.runtime.wire import Reply
from autograder.sandbox.board import Board
from autograder.sandbox.data import link_data
from autograder.sandbox.rehearsal import rehearse
from autograder.sandbox.scratch import remove_folder
from autograder.sandbox.serve import send, serve, watch_libraries
from autograder.sandbox.settings import EXTRAS, PLOTS, WorkerSettings
from autograder.sandbox.warm_tensorflow import warm_tensorflow

_PR_SET_PDEATHSIG = 1


def _silence() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _refuse(channel: socket.socket, error: Exception) -> None:
    send(channel, msgspec.msgpack.encode(Reply(raised=Raised((type(error).__name__,), str(error)))))


def _import(names: Iterable[str]) -> None:
    for name in names:
        module = importlib.import_module(name)
        if hasattr(module, "the_shell"):
            module.the_shell()


def spawned(channel: socket.socket, settings: WorkerSettings, extras: int) -> None:
    """A worker where there is no fork: cold and unconfined."""
    os.environ.update(ENVIRONMENT)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _silence()
    try:
        warm_tensorflow(settings.uses)
        _import([*settings.uses, *EXTRAS[extras]])
    except Exception as error:
        return _refuse(channel, error)
    watch_libraries(settings.uses)
    scratch = tempfile.mkdtemp(prefix="course-")
    link_data(settings, scratch)
    serve(channel, scratch, Board(scratch), settings.data_root)


class WarmParent:
    def __init__(self, settings: WorkerSettings) -> None:
        self.settings = settings
        self.error: Exception | None = None
        self.confinement = None
        try:
            if settings.confined:
                from autograder.sandbox.confine import Confinement

                self.confinement = Confinement(
                    settings.closed, settings.forbidden_packages, settings.data_root
                )
            warm_tensorflow(settings.uses)
            # NumPy and pickle load the first two lazily, which each worker would pay for.
            _import(["numpy.random", "cloudpickle", *settings.uses])
        except Exception as error:
            self.error = error

    def warm(self, extras: Sequence[str]) -> None:
        try:
            _import(extras)
            rehearse(PLOTS in extras)
            watch_libraries(self.settings.uses)
        except Exception as error:
            self.error = self.error or error
        self.pid = os.getpid()
        self.size = int(Path("/proc/self/statm").read_text().split()[0]) * os.sysconf("SC_PAGE_SIZE")
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the kernel reaps the workers
        gc.freeze()
        gc.enable()

    def listen(self, listener: socket.socket, lifeline: BinaryIO, extras: Sequence[str]) -> None:
        """The extras are imported only once a worker is asked for. This ends when the lifeline closes."""
        is_warm = False
        while lifeline.fileno() not in select.select([lifeline.fileno(), listener.fileno()], [], [])[0]:
            if not is_warm:
                self.warm(extras)
                is_warm = True
            channel, _ = listener.accept()
            _, user, _ = struct.unpack("3i", channel.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
            if user == os.geteuid() and os.fork() == 0:
                try:
                    listener.close()
                    lifeline.close()
                    self.work(channel)
                finally:
                    os._exit(0)
            channel.close()

    def work(self, channel: socket.socket) -> None:
        import resource

        from autograder.sandbox.libc import libc

        try:
            if self.error:
                raise self.error
            scratch = tempfile.tempdir = f"{os.getcwd()}/{os.urandom(8).hex()}"
            os.mkdir(scratch, 0o700)
            board = Board(scratch)
            link_data(self.settings, scratch)
            # The address space, unlike RLIMIT_DATA, counts shared mappings too.
            memory = self.size + self.settings.memory_bytes
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if self.confinement:
                os.environ.update(HOME=scratch, TMPDIR=scratch)
                self.confinement.enter(Path(scratch), self.settings.disk_bytes)
            libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # after the change of user, which would clear it
            if os.getppid() != self.pid:
                return
            if self.confinement:
                self.confinement.seal()
        except Exception as error:
            return _refuse(channel, error)
        serve(channel, scratch, board, self.settings.data_root)


def main() -> None:
    """Runs in the folder that holds the scratch folders, until its standard input closes.

    It is given a listening socket for each of EXTRAS, and becomes one process for each.
    """
    for name in ("resource", "autograder.sandbox.libc"):  # only here, since Windows has neither
        importlib.import_module(name)
    gc.disable()  # until it is warm, since importing frees next to nothing
    listeners = [socket.socket(fileno=int(number)) for number in sys.argv[1:]]
    lifeline = os.fdopen(os.dup(0), "rb")
    settings = msgspec.json.decode(lifeline.readline(), type=WorkerSettings)
    _silence()
    parent = WarmParent(settings)
    number = next((number for number in range(1, len(EXTRAS)) if os.fork() == 0), 0)
    for other in listeners:
        if other is not listeners[number]:
            other.close()
    parent.listen(listeners[number], lifeline, EXTRAS[number])
    if number == 0:
        # The judge is gone, perhaps killed, so tidying up falls to us. A worker dies with its parent.
        with suppress(OSError):
            for child in Path(f"/proc/self/task/{os.getpid()}/children").read_text().split():
                os.kill(int(child), signal.SIGKILL)
        remove_folder(os.getcwd())
    os._exit(0)


if __name__ == "__main__":
    main()
