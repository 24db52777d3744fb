"""Most right answers give the very same bytes, so the checks need only be run on the first of them.

Checks are seeded, so their verdict depends on nothing but the worker's replies. Once an answer has passed,
its calls go to the next student's worker in one message. If the replies are those of an answer that passed,
this one has passed too. Anything else goes through the checks as usual, so no mark is lost here.
"""

import hashlib
import pickle
from collections.abc import Sequence

import numpy as np

from autograder.checks import Failure
from autograder.judge.suite import Outcome
from autograder.judge.workers import Worker
from autograder.worker import serve

SECONDS = 0.1  # of CPU. Calls that take longer gain little, and would be wasted on a wrong answer.
MAX_BYTES = 200_000
MAX_KNOWN = 1_000


class Shortcut:
    """For one exercise's hidden grader."""

    def __init__(self) -> None:
        self.outcomes: Sequence[Outcome] = ()
        self._requests: list[bytes] = []
        self._passed: set[bytes] = set()

    def learn(self, worker: Worker, outcomes: Sequence[Outcome]) -> None:
        if any(outcome.failure for outcome in outcomes) or len(self._passed) == MAX_KNOWN:
            return
        requests, replies = [request for request, _ in worker.log], b"".join(reply for _, reply in worker.log)
        if not self._requests and len(replies) <= MAX_BYTES and worker.spent() < SECONDS / 4:
            self._requests, self.outcomes = requests, outcomes
        if self._requests and requests == self._requests:
            self._passed.add(hashlib.sha256(replies).digest())

    def passes(self, worker: Worker) -> bool:
        """If not, the worker must be loaded afresh."""
        try:
            worker.allow(min(SECONDS, worker.seconds))
            replies = worker.ask(
                pickle.dumps((serve.answer_all, (self._requests,), {})), lambda *_: None
            ).value
        except Failure:
            return False
        return isinstance(replies, np.ndarray) and hashlib.sha256(replies.tobytes()).digest() in self._passed
