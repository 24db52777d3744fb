"""Let Python's own import system find a program's modules, which are on no disk.

A hand-in has lost the folders that it had at home. So a module is known by the last part of its name, and
`exercises.unit1_hello.softmax`, `.softmax` and `softmax` are all the same one.
"""

import importlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path, PurePosixPath
from types import ModuleType

from msgspec import Struct

from autograder.core.paths import EXERCISES
from autograder.runtime.program import CodeFile, Program


class Target(Struct, frozen=True):
    """What a name is imported from. One with neither an exercise nor files is a bare folder."""

    exercise: str = ""
    files: tuple[CodeFile, ...] = ()

    @property
    def is_package(self) -> bool:
        return not self.exercise and all(file.name.endswith("__init__.py") for file in self.files)


def module_stem(path: str) -> str:
    folder, _, name = path.removesuffix(".py").rpartition("/")
    return folder.rpartition("/")[2] if name == "__init__" else name


class Importer:
    """A finder and a loader. `fill` runs a target's code in its new module."""

    def __init__(self, program: Program, fill: Callable[[ModuleType, Target], None]) -> None:
        self.program, self.fill = program, fill
        self._names: dict[Target, str] = {}  # under which each target was first imported
        self._served: set[str] = set()

    @contextmanager
    def installed(self) -> Iterator[None]:
        """The process may have a course's real modules under the same names, and gets them back afterwards."""
        names = list(sys.modules) if EXERCISES in sys.modules else []
        real = {name: sys.modules.pop(name) for name in names if name.startswith(EXERCISES)}
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
            for name in self._served:
                sys.modules.pop(name, None)
            sys.modules.update(real)

    def name_of(self, exercise: str) -> str:
        return f"{EXERCISES}.{self.program.slots[exercise].folder}.{exercise}"

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, stem = name.rpartition(".")
        if package and package not in self._served:
            return None
        found = self._target(stem, package)
        if found is None or (not package and self._is_someone_elses(name)):
            return None
        self._served.add(name)
        return ModuleSpec(name, self, loader_state=found, is_package=found.is_package)  # type: ignore[arg-type]

    def _target(self, stem: str, package: str) -> Target | None:
        program = self.program
        if stem in program.slots:
            return Target(exercise=stem)
        # The student may add to a module that the course gave, but not change it, so the course's runs last.
        versions = [self._nearest(files, stem, package) for files in (program.helpers, program.given)]
        if any(versions):
            return Target(files=tuple(filter(None, versions)))
        # A student's package may lack the earlier unit whose folder an import names.
        if EXERCISES in (stem, package) or any(stem == slot.folder for slot in program.slots.values()):
            return Target()
        if any(stem in file.name.split("/")[:-1] for file in program.helpers):
            return Target()
        return None

    def _nearest(self, files: Sequence[CodeFile], stem: str, package: str) -> CodeFile | None:
        """Of the files of that name, the one in the package that was named, or else nearest the answer."""
        answer = self.program.answers.get(self.program.exercise)

        def nearness(file: CodeFile) -> tuple[bool, int, int]:
            path = PurePosixPath(file.name)
            shared = set(path.parents) & set(PurePosixPath(answer.name if answer else "").parents)
            return package.rpartition(".")[2] in path.parent.parts, len(shared), -len(path.parts)

        return max((file for file in files if module_stem(file.name) == stem), key=nearness, default=None)

    def _is_someone_elses(self, name: str) -> bool:
        """A library comes before a student's file of the same name, and so does a file that a cell wrote."""
        if name == EXERCISES:
            return False
        if "" in sys.path and os.path.isfile(f"{name}.py"):
            text = Path(f"{name}.py").read_text(encoding="utf-8", errors="replace")
            handed_in = (*self.program.answers.values(), *self.program.helpers)
            return all(text != file.chunks[0].text for file in handed_in)
        if name in self.program.slots:
            return False
        spec = PathFinder.find_spec(name)
        return name in sys.stdlib_module_names or bool(spec and "-packages" in (spec.origin or ""))

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        """Under any name but its own, a module is the one that has its own."""
        target: Target = spec.loader_state
        if target.is_package:
            return None
        if target.exercise:
            own = self.name_of(target.exercise)
        elif spec.parent:
            own = self._names.setdefault(target, spec.name)
        else:
            beside = self.name_of(self.program.exercise).rpartition(".")[0]
            own = self._names.setdefault(target, f"{beside}.{spec.name}")
        if own == spec.name:
            return None
        module = importlib.import_module(own)
        spec.loader_state = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        state = module.__spec__.loader_state
        if isinstance(state, Target):
            self.fill(module, state)
        else:
            module.__spec__ = state
