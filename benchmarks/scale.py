"""Time and peak memory of `course grade --no-search` as the class grows.

python -m benchmarks.scale 1000 10000
python -m benchmarks.scale 1000 10000 --dask     through a new cluster on this machine's cores, for each size
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from autograder.authoring.made_up import write_hand_in
from autograder.core.course import Course, installed_course
from benchmarks.classes import COURSE, make_class


def memory(processes: Iterable[psutil.Process]) -> int:
    """With shared pages counted once."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


@contextmanager
def cluster(folder: Path) -> Iterator[list[str]]:
    """A scheduler and a worker for each core, on loopback. Gives the options that use them."""
    from distributed import Client

    file, cores = str(folder / "scheduler.json"), os.process_cpu_count() or 1
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        file,
    ]
    roles = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * cores]
    processes = [
        subprocess.Popen([sys.executable, "-m", "dask", *role, *local], cwd=folder, stderr=subprocess.DEVNULL)
        for role in roles
    ]
    try:
        with Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(cores, timeout=60)
            address = client.scheduler.address
        yield ["--scheduler", address]
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()


def run(course: Course, folder: Path, options: list[str]) -> tuple[float, int]:
    """The seconds, and the most memory that the command, the judges, the workers and any cluster held."""
    command = [*COURSE, "grade", f"{folder}/class", "--unit", course.units[0].id, "--out", f"{folder}/marks"]
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen(
        [*command, "--no-search", *options], cwd=course.root, stdout=subprocess.DEVNULL
    )
    while process.returncode is None:
        peak = max(peak, memory(psutil.Process().children(recursive=True)))
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)  # reading every process's pages takes a share of a core
    if process.returncode:
        raise SystemExit("course grade failed")
    return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", type=int, nargs="+")
    parser.add_argument("--dask", action="store_true")
    options, course = parser.parse_args(), installed_course()
    print("| Students | Seconds | Peak MB | Report MB |\n| ---: | ---: | ---: | ---: |")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for student, hand_in in make_class(course, course.units[0], size, 0)[0].items():
                write_hand_in(folder / "class" / student, hand_in)
            with ExitStack() as stack:
                through = stack.enter_context(cluster(folder)) if options.dask else []
                seconds, peak = run(course, folder, through)
            report = (folder / "marks/report.html").stat().st_size
            print(f"| {size:,} | {seconds:.1f} | {peak / 1e6:.0f} | {report / 1e6:.1f} |", flush=True)


if __name__ == "__main__":
    main()
