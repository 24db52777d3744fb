"""Share jobs among judges, one on each core. They all fork their workers from the same warm parents."""

import atexit
import gc
import multiprocessing
import os
import shutil
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from functools import lru_cache
from itertools import chain, islice
from multiprocessing.util import get_temp_dir
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from autograder.core.course import Course, Exercise
from autograder.errors import GraderFault
from autograder.runtime.environment import ENVIRONMENT
from autograder.sandbox.launcher import NICENESS, Launcher, forking, private_paths, settings_for
from autograder.sandbox.settings import WorkerSettings

if TYPE_CHECKING:
    from autograder.checking.judge import Judge


class Setup(Struct, frozen=True):
    """All that a process needs to become a judge."""

    course: Course
    exercises: tuple[Exercise, ...]
    confined: bool
    private: tuple[Path, ...] = ()
    addresses: tuple[tuple[WorkerSettings, str], ...] = ()  # of the warm parents that are running already

    def settings(self) -> list[WorkerSettings]:
        return list(
            dict.fromkeys(settings_for(self.course, e, self.confined, self.private) for e in self.exercises)
        )


belongings = ExitStack()  # of this process's judge, such as the warm parents that it had to start


@atexit.register
def dismiss_judge() -> None:
    judge_for.cache_clear()
    belongings.close()


@lru_cache(1)
def judge_for(setup: Setup) -> Judge:
    """This process's judge."""
    os.environ.update(ENVIRONMENT)
    launcher = belongings.enter_context(closing(Launcher(dict(setup.addresses))))
    launcher.warm(setup.settings())
    from autograder.checking.judge import Judge
    from autograder.sandbox.probe import probe
    from autograder.sandbox.worker import worker_starter

    judge = Judge(setup.course, worker_starter(setup.course, launcher, setup.confined, setup.private))
    if setup.confined:
        probe(setup.settings()[0], launcher, private_paths(setup.course, setup.private))
    gc.freeze()  # or each collection would walk all of pytest and NumPy
    return judge


def run_all[K, R](
    setup: Setup,
    task: Callable[[Setup, Any], R],
    jobs: Iterable[tuple[K, Any]],
    processes: int | None = None,
    scheduler: str | None = None,
    launcher: Launcher | None = None,
) -> Generator[tuple[K, R]]:
    """Jobs are taken as they are needed, so memory does not grow with the class.

    A caller that has more work to follow gives a `launcher`, whose warm parents then stay.
    """
    jobs = iter(jobs)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if not (first := list(islice(jobs, processes or cores or 1))):
        return
    jobs = chain(first, jobs)
    with ExitStack() as stack:
        if scheduler:
            from autograder.marking.cluster import connect

            submit, width = stack.enter_context(connect(scheduler, setup, task))
        else:
            launcher = launcher or stack.enter_context(closing(Launcher()))
            submit, width = _local(stack, launcher, setup, task, len(first)), len(first)
        running: dict[Future[R], K] = {}
        try:
            while True:
                running |= {submit(job): key for key, job in islice(jobs, 4 * width - len(running))}
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        except BrokenProcessPool:
            raise GraderFault(
                "A judge process was killed. Run the command again to go on from here."
            ) from None


def _local[R](
    stack: ExitStack, launcher: Launcher, setup: Setup, task: Callable[[Setup, Any], R], width: int
) -> Callable[[Any], Future[R]]:
    launcher.warm(setup.settings())
    launcher.give_way()
    setup = Setup(
        setup.course, setup.exercises, setup.confined, setup.private, tuple(launcher.addresses.items())
    )
    context = multiprocessing.get_context("forkserver" if forking() else "spawn")
    if forking():
        context.set_forkserver_preload(["autograder.marking.warm_judge"])
    executor = ProcessPoolExecutor(width, context, _begin, (setup, dict(os.environ)))
    stack.callback(_end, executor)
    return lambda job: executor.submit(_do, task, job)


_setup: Setup


def _begin(setup: Setup, environment: dict[str, str]) -> None:
    global _setup
    _setup = setup
    os.environ.clear()  # the fork server's is that of the program's first run
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if forking():
        os.nice(NICENESS)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(get_temp_dir(), ignore_errors=True)  # it holds the fork server's socket
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def _do[R](task: Callable[[Setup, Any], R], job: Any) -> R:
    return task(_setup, job)


def _end(executor: ProcessPoolExecutor) -> None:
    """Without waiting for a job that is under way, or for Python to unload its modules."""
    for process in list(executor._processes.values()):
        process.kill()
    executor.shutdown(cancel_futures=True)
