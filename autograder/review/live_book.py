"""The gradebook that all requests share, which follows edits of the course and what other commands write."""

import os
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from autograder.core.course import Course, load_course
from autograder.core.paths import COURSE_FILE, EXERCISES, SOLUTIONS
from autograder.errors import CourseError
from autograder.gradebook.book import Gradebook, open_gradebook
from autograder.gradebook.resemblance import Resemblance
from autograder.review.publisher import Publisher

FOLLOW = 0.1  # seconds between looks at the store


class LiveBook:
    def __init__(self, course: Course, out: Path, earlier: Sequence[Path] = ()) -> None:
        self.lock = threading.Lock()  # held for each request that uses the book
        self.out, self.root, self._earlier = out.resolve(), course.root, earlier
        self._open = ExitStack()
        self._reopen(course)
        self.publisher = Publisher(self.root, self.out)
        self._stopping = threading.Event()
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    def book(self) -> Gradebook:
        """The gradebook as of the course's present files. The caller holds the lock."""
        if self._course_state() != self._state:
            self._reopen(load_course(self.root))
            self.publisher.decided()
        return self._book

    def close(self) -> None:
        self._stopping.set()
        self._follower.join()
        with self._open:
            self.publisher.close()

    def _follow(self) -> None:
        """Work out the grades that a command has changed while it writes its files, so that no page has to."""
        while not self._stopping.wait(FOLLOW):
            # The next page meets the same failure, and shows it.
            with self.lock, suppress(CourseError, OSError, ValueError, sqlite3.Error):
                self._book.current()

    def _reopen(self, course: Course) -> None:
        state = self._course_state()
        with ExitStack() as stack:
            book = stack.enter_context(open_gradebook(course, self.out))
            earlier = [stack.enter_context(open_gradebook(course, out)) for out in self._earlier]
            book.current()
            self._open.close()
            self._open = stack.pop_all()
        self._book, self._state = book, state
        self.resemblance = Resemblance(book, earlier)

    def _course_state(self) -> list[int]:
        """A book remembers the course's digest, so after an edit it would misjudge which marks are stale."""
        times = [(self.root / COURSE_FILE).stat().st_mtime_ns]
        for top in (EXERCISES, SOLUTIONS):
            for folder, folders, files in os.walk(self.root / top):
                folders[:] = [name for name in folders if name != "__pycache__"]
                times += [os.lstat(f"{folder}/{name}").st_mtime_ns for name in files if name[0] != "."]
        return times
