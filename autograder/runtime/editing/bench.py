"""Put a version of the student's functions in place of their own, and put their own back."""

import __future__

import ast
import random
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

import numpy as np

from autograder.runtime.editing.observing import HOOK, Observation, watched
from autograder.runtime.editing.source import FILE, Source, Splice, spliced
from autograder.runtime.editing.steps import Steps, TooManySteps
from autograder.runtime.tensors import seed_torch

_FLAGS = __future__.annotations.compiler_flag  # annotations then cost nothing, and cannot fail


class Bench:
    def __init__(
        self, source: Source, namespace: dict[str, Any], is_theirs: Callable[[FrameType], bool]
    ) -> None:
        self.namespace = namespace
        self.steps = Steps(is_theirs)
        names = {name for node in ast.walk(source.tree) for name in _global_names(node, source)}
        self._own = {name: namespace[name] for name in names if name in namespace}
        self._new = names - self._own.keys() | {HOOK}
        self._in_place: dict[int, str] = {}  # the text of each definition
        self._draws = "random" in source.text
        self._random_states = random.getstate(), np.random.get_state()

    def close(self) -> None:
        self.steps.stop()
        self.namespace.update(self._own)
        for name in self._new:
            self.namespace.pop(name, None)
        random.setstate(self._random_states[0])
        np.random.set_state(self._random_states[1])

    def install(self, source: Source, splices: Sequence[Splice] = ()) -> bool:
        """Whether the edited text is Python. Only the definitions that differ from those in place are compiled."""
        self._prepare()
        for index, definition in enumerate(source.definitions):
            start, end = source.span(definition)
            inside = [splice for splice in splices if start <= splice.start <= source.line_end(end)]
            text = spliced(source.text[start : source.line_end(end)], inside, start)
            if self._in_place.get(index) != text:
                self._in_place.pop(index, None)
                if not self._run("\n" * (source.line_at(start) - 1) + text) and inside:
                    return False
                self._in_place[index] = text
        return True

    def install_watched(self, source: Source) -> None:
        self._prepare()
        self._in_place = {}
        for definition in watched(source):
            self._run(ast.Module([definition], []))
        self.watch()

    def watch(self) -> Observation:
        """From now on, watched code reports to a new observation."""
        observation = self.namespace[HOOK] = Observation()
        return observation

    def _prepare(self) -> None:
        if self._draws:
            random.seed(0)
            np.random.seed(0)
        seed_torch()  # a layer or a dropout draws without naming chance

    def _run(self, code: str | ast.Module) -> bool:
        self.steps.allow(1_000)
        try:
            exec(compile(code, FILE, "exec", _FLAGS, dont_inherit=True), self.namespace)
        except (Exception, TooManySteps):
            return False
        return True


def _global_names(node: ast.AST, source: Source) -> list[str]:
    if isinstance(node, ast.Global):
        return node.names
    return [each.name for each in source.definitions if each is node]
