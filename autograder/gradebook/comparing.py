"""Bring a folder's similarity findings up to date, on another core if the class is large enough to gain."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import msgspec

from autograder.gradebook.book import Gradebook, open_gradebook
from autograder.gradebook.records import fingerprint

MANY = 150  # students, whose pages take about as long to write as another Python takes to start


@contextmanager
def comparing(book: Gradebook, cores: int | None) -> Iterator[None]:
    """Compare the class's work while the block runs, and store the findings when it has ended."""
    store, units = book.store, [unit.id for unit in book.units]
    compared = fingerprint(store.keys_by_student(), sorted(book.rules.owners.items()), units)
    if store.fact("compared") == compared:
        yield
        return
    with ExitStack() as stack:
        other = None
        if len(store.ids()) >= MANY and (cores or os.process_cpu_count() or 1) > 1:
            command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
            other = stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
            )
            stack.callback(other.kill)
            assert other.stdin
            other.stdin.write(pickle.dumps((book.course, book.out)))
            other.stdin.flush()
        yield
        findings = other.communicate()[0] if other else b""
        if not other or other.returncode:  # whatever stopped it then happens here, where it is explained
            findings = _findings(book)
    with store.writing(durable=False):
        store.set_fact("similar", msgspec.Raw(findings))
        store.set_fact("compared", compared)


def _findings(book: Gradebook) -> bytes:
    from autograder.similarity.findings import find_similar  # which imports NumPy

    return msgspec.json.encode(find_similar(book.course, book.store.ids(), book.marks, book.groups()))


if __name__ == "__main__":
    with open_gradebook(*pickle.load(sys.stdin.buffer)) as opened:
        sys.stdout.buffer.write(_findings(opened))
