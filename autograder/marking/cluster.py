"""The same judges on dask.distributed workers. Each is sent the course, solutions and all."""

import io
import socket
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from autograder.core.course import load_course
from autograder.core.language import language_of
from autograder.core.paths import COURSE_FILE, EXERCISES, SOLUTIONS
from autograder.errors import CourseError
from autograder.marking.pool import Setup, belongings, dismiss_judge

# A process has one judge, however many threads its dask worker has. In a thread of its own the judge is also
# hidden from Dask's profiler, which would keep an hour's samples of its stacks.
_judge_thread = ThreadPoolExecutor(1)


@contextmanager
def connect(
    address: str, setup: Setup, task: Callable[[Setup, Any], Any]
) -> Iterator[tuple[Callable[[Any], Future[Any]], int]]:
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port

        # A Client would go on trying a wrong address, and then print a traceback as it is collected.
        socket.create_connection(get_address_host_port(address), timeout=15).close()
        client = Client(address, set_as_default=False)
    except ImportError:
        raise CourseError('--scheduler needs the cluster extra: pip install ".[cluster]"') from None
    except OSError, ValueError:
        raise CourseError(f"No Dask scheduler answers at {address}.") from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise CourseError(f"The scheduler at {address} has no workers yet.")
        # A task, unlike scattered data, is run again if the worker that holds its result dies.
        course = client.submit(bytes, _pack(setup.course.root))
        details = (
            language_of(setup.course),
            tuple(e.id for e in setup.exercises),
            setup.confined,
            setup.private,
        )
        executor = client.get_executor(pure=False)
        try:
            yield (lambda job: executor.submit(_do, task, course, details, job)), threads
        finally:
            with suppress(OSError):  # the scheduler may be gone
                client.run(_tidy_up, on_error="ignore")


def _pack(root: Path) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (root / COURSE_FILE, *(root / EXERCISES).rglob("*"), *(root / SOLUTIONS).rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                archive.write(path, path.relative_to(root))
    return buffer.getvalue()


@lru_cache(1)
def _unpack(
    packed: bytes, language: str, ids: tuple[str, ...], confined: bool, private: tuple[Path, ...]
) -> Setup:
    root = belongings.enter_context(tempfile.TemporaryDirectory(prefix="course-"))
    belongings.callback(_unpack.cache_clear)
    zipfile.ZipFile(io.BytesIO(packed)).extractall(root)
    course = replace(load_course(Path(root)), language=language)
    return Setup(course, tuple(course.exercises[id] for id in ids), confined, private)


def _tidy_up() -> None:
    """A worker outlives the run, and would keep its warm parents and its copy of the solutions."""
    _judge_thread.submit(dismiss_judge)


def _do(task: Callable[[Setup, Any], Any], packed: bytes, details: tuple[Any, ...], job: Any) -> Any:
    return _judge_thread.submit(lambda: task(_unpack(packed, *details), job)).result()
