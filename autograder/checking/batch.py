"""Send a runner many requests at once. A round trip takes longer than most calls do."""

import pickle
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from autograder.checking.runner import MakeHandle, Runner, Stopped
from autograder.runtime import host, wire


class Batch:
    """Gives each reply when its request is made. Any other request goes to the runner."""

    def __init__(self, runner: Runner, requests: Sequence[bytes]) -> None:
        self._runner = runner
        self._waiting: deque[tuple[bytes, object]] = deque()
        with suppress(Stopped):  # which the runner will say again
            replies = runner.ask(pickle.dumps((host.answer_each, (requests,), {})), lambda *_: None).value
            if type(replies) is list:
                self._waiting.extend(zip(requests, replies, strict=False))

    def ask(self, request: bytes, handle: MakeHandle) -> wire.Reply:
        if self._waiting and self._waiting[0][0] == request:
            _, reply = self._waiting.popleft()
            if type(reply) is bytes:
                with suppress(ValueError):
                    return wire.decode(reply, handle)
        return self._runner.ask(request, handle)
