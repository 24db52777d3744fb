"""The plain reading: a module means what importing it means, and a notebook what IPython makes of it.

The one difference is that a top-level statement which fails is passed over.
"""

import ast
import importlib
import linecache
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from types import FrameType, FunctionType, ModuleType
from typing import Any

from autograder.core.paths import EXERCISES
from autograder.runtime.importer import Importer, Target
from autograder.runtime.program import Chunk, CodeFile, Program, place_of
from autograder.runtime.rules import forbidding
from autograder.runtime.signatures import as_the_reference_takes_them
from autograder.runtime.statements import (
    IMPORTS,
    Definition,
    Statement,
    Unreadable,
    essence,
    is_blank,
    statements,
)

Namespace = dict[str, Any]
Announce = Callable[[str], AbstractContextManager[Any]]  # says which place is running, to whoever times it


class Skipped(Exception):
    """Why a name is not bound: its statement ran out of time or memory in an earlier worker."""


class Loader:
    def __init__(self, program: Program, root: str = "", announce: Announce = nullcontext) -> None:
        self.program, self.root, self.announce = program, root, announce
        self.importer = Importer(program, self._fill)
        self.notebook: Namespace | None = None  # the globals of the notebook that answers the exercise
        self.namespaces: dict[int, str] = {}  # by id, each of the student's: its exercise, or "" for a helper
        self.chunks: dict[str, Chunk] = {}  # all that has been run, by the file name that its code carries
        self.errors: dict[str, BaseException] = {}  # why a name was not bound
        self.failed_imports: dict[str, ast.stmt] = {}  # by the name that each would have bound
        self.syntax_errors: list[SyntaxError] = []
        self.skipped: dict[str, Statement | None] = {}  # by place; None for a whole chunk
        self.cut_short = False
        self._references: dict[str, ModuleType] = {}
        self._replaced: dict[str, FunctionType] = {}  # the student's functions for which they stand in
        self._cells_run = 0

    @contextmanager
    def active(self) -> Iterator[None]:
        """While this lasts, imports find the program's modules and its rules hold."""
        with self.importer.installed(), self.rules():
            yield

    def rules(self) -> AbstractContextManager[None]:
        return forbidding(self.program.forbids, self.is_theirs, self.program.forgiving)

    def is_theirs(self, frame: FrameType) -> bool:
        return id(frame.f_globals) in self.namespaces

    def start(self) -> None:
        """Import the exercise's module, or run those cells of its notebook that have not been run yet."""
        answer = self.program.answers.get(self.program.exercise)
        if answer and answer.notebook:
            from autograder.runtime.shell import the_shell

            self.adopt(the_shell().user_ns)
            self._run_cells(answer.chunks[self._cells_run :], the_shell().user_ns, self.program.forgiving)
            self._cells_run = len(answer.chunks)
        elif answer:
            self.namespace(self.program.exercise)

    def adopt(self, notebook: Namespace) -> None:
        self.notebook = notebook
        self.namespaces[id(notebook)] = self.program.exercise

    def namespace(self, exercise: str) -> Namespace:
        """Where an exercise's functions are found."""
        if self.notebook is not None:
            here = any(name in self.notebook for name in self.program.slots[exercise].functions)
            if here or self._is_in_this_notebook(exercise):
                return self.notebook
        name = self.importer.name_of(exercise)
        return vars(sys.modules.get(name) or importlib.import_module(name))

    def _is_in_this_notebook(self, exercise: str) -> bool:
        theirs, ours = self.program.answers.get(exercise), self.program.answers.get(self.program.exercise)
        return theirs is not None and ours is not None and ours.notebook and theirs.name == ours.name

    def function(self, name: str) -> Any:
        """Raises whatever kept the function from being defined."""
        exercise = self.program.exports[name]
        namespace = self.namespace(exercise)
        if name in namespace:
            return namespace[name]
        if cause := self.why_undefined(name):
            raise cause
        answer = self.program.answers.get(exercise)
        raise NameError(f"{answer.name if answer else exercise} does not define {name}")

    def why_undefined(self, name: str) -> BaseException | None:
        answer = self.program.answers.get(self.program.exports[name])
        in_its_module = [error for error in self.syntax_errors if answer and error.filename == answer.name]
        return self.errors.get(name) or next(iter(in_its_module), None)

    def cause_of(self, error: BaseException) -> BaseException:
        """A missing name stands for the import that failed, or for the lines that could not be run."""
        cause = self.errors.get(error.name or "") if isinstance(error, NameError) else None
        return cause if isinstance(cause, ImportError | SyntaxError | Skipped) else error

    def chunk_of(self, filename: str) -> Chunk | None:
        """The module or cell that code with this file name came from. IPython makes up names of its own."""
        if filename in self.chunks:
            return self.chunks[filename]
        text = "".join(linecache.getlines(filename)).strip()
        cells = reversed(self.chunks.values())
        return next((cell for cell in cells if text and cell.text.strip().endswith(text)), None)

    def definition(self, function: object) -> ast.FunctionDef | None:
        """The top-level `def` that made a function of the student's."""
        if isinstance(function, FunctionType) and (chunk := self.chunk_of(function.__code__.co_filename)):
            for node in _definitions([chunk], function.__code__.co_name):
                if isinstance(node, ast.FunctionDef) and node.lineno == function.__code__.co_firstlineno:
                    return node
        return None

    def blank_methods(self, exercise: str, name: str) -> list[str]:
        """Those of a class whose body is still the stub's."""
        answer = self.program.answers[exercise]
        classes = [node for node in _definitions(answer.chunks, name) if isinstance(node, ast.ClassDef)]
        methods = [each for node in classes[-1:] for each in node.body if isinstance(each, ast.FunctionDef)]
        return [each.name for each in methods if is_blank(each)]

    def _fill(self, module: ModuleType, target: Target) -> None:
        """Run the code of a module that is being imported."""
        namespace, exercise = vars(module), target.exercise
        files = target.files
        if exercise and self.notebook is not None:
            namespace["__getattr__"] = partial(self._from_notebook, exercise)
            if self._is_in_this_notebook(exercise) or exercise in self.program.stand_ins:
                return
        if exercise in self.program.answers:
            files = (self.program.answers[exercise],)
        elif exercise and exercise not in self.program.stand_ins and self.notebook is None:
            raise ModuleNotFoundError(f"{exercise}.py was not handed in", name=module.__name__)
        self.namespaces[id(namespace)] = exercise
        self._stand_in(namespace)
        for file in files:
            namespace["__file__"] = self._path(file, exercise)
            if file.notebook:
                self._run_cells(file.chunks, namespace, forgiving=True)
            else:
                self._run_module(file.chunks[0], namespace)

    def _path(self, file: CodeFile, exercise: str) -> str:
        """Where a module would be in the course's folder, so that it finds the data files beside it."""
        if file in self.program.given:
            return os.path.join(self.root, file.name)
        folder = self.program.slots[exercise or self.program.exercise].folder
        return os.path.join(self.root, EXERCISES, folder, file.name.rpartition("/")[2])

    def _from_notebook(self, exercise: str, name: str) -> Any:
        """In a notebook, an exercise's module stands for the notebook's own definitions."""
        assert self.notebook is not None
        functions = self.program.slots[exercise].functions
        if name == "__all__":
            return [each for each in functions if each in self.notebook]
        if name not in functions or name not in self.notebook:
            raise AttributeError(name)
        return self.notebook[name]

    def _run_module(self, chunk: Chunk, namespace: Namespace) -> None:
        for statement in self._read(chunk, partial(statements, chunk.text, chunk.file)):
            self._run(statement, namespace, lambda each: exec(each.code, namespace), forgiving=True)

    def _run_cells(self, cells: Sequence[Chunk], namespace: Namespace, forgiving: bool) -> None:
        from autograder.runtime.shell import the_shell

        shell = the_shell()
        shell.furnish(namespace)
        self._stand_in(namespace)
        for cell in cells:
            found = self._read(cell, partial(shell.read_cell, cell, forgiving))
            self.cut_short |= cell.text.lstrip().startswith("%%")  # which may hide an error
            if not forgiving:  # IPython runs nothing of a cell that it cannot parse
                found = sorted(found, key=lambda each: isinstance(each, Statement))
            for number, statement in enumerate(found, 1):
                run = partial(shell.run_statement, namespace=namespace, last=number == len(found))
                error = self._run(statement, namespace, run, forgiving)
                if error and not forgiving and not _may_have_worked_at_home(statement, error):
                    self.cut_short |= number < len(found)
                    for unrun in found[number:]:
                        self.errors |= dict.fromkeys(unrun.binds, error)
                    break

    def _read(
        self, chunk: Chunk, parse: Callable[[], list[Statement | Unreadable]]
    ) -> list[Statement | Unreadable]:
        self.chunks[chunk.file] = chunk
        linecache.cache[chunk.file] = (len(chunk.text), None, chunk.text.splitlines(True), chunk.file)
        place = place_of(chunk.file)
        if place in self.program.skip:
            self.skipped[place] = None
            return []
        with self.announce(place):
            return parse()

    def _run(
        self,
        statement: Statement | Unreadable,
        namespace: Namespace,
        run: Callable[[Statement], None],
        forgiving: bool,
    ) -> BaseException | None:
        """Run one top-level statement, and give what it raised."""
        answers = {name: namespace[name] for name in self.program.exports if callable(namespace.get(name))}
        error = statement.error if isinstance(statement, Unreadable) else self._attempt(statement, run)
        error = self.cause_of(error) if error else None
        if error:
            self.errors |= dict.fromkeys(statement.binds, error)
        if (
            isinstance(error, SyntaxError)
            and error.filename in self.chunks
            and error not in self.syntax_errors[-1:]
        ):
            self.syntax_errors.append(error)
        if isinstance(statement, Statement):
            if error and isinstance(statement.node, IMPORTS):
                self.failed_imports |= dict.fromkeys(statement.binds, statement.node)
            self._stand_in(namespace, statement.node)
        # Trying an answer out with `softmax = softmax(x)` does not take it away.
        spoilt = {name: answer for name, answer in answers.items() if not callable(namespace.get(name))}
        if forgiving:
            namespace.update(spoilt)
        elif spoilt:
            self.cut_short = True
        return error

    def _attempt(self, statement: Statement, run: Callable[[Statement], None]) -> BaseException | None:
        if statement.place in self.program.skip:
            self.skipped[statement.place] = statement
            return Skipped(f"{statement.file}, line {statement.node.lineno}, did not finish")
        with self.announce(statement.place):
            try:
                run(statement)
            except (KeyboardInterrupt, MemoryError):
                raise
            except BaseException as error:
                return error
        return None

    def _stand_in(self, namespace: Namespace, latest: ast.stmt | None = None) -> None:
        """Put the references in place: in their own modules, in a notebook, and over a pasted copy."""
        for exercise in self.program.stand_ins:
            at_home = "get_ipython" in namespace or self.namespaces[id(namespace)] == exercise
            for name in self.program.slots[exercise].functions:
                if at_home or self._is_pasted(latest, exercise, name):
                    if isinstance(namespace.get(name), FunctionType):
                        self._replaced[name] = namespace[name]
                    namespace[name] = self._reference_for(exercise, name)

    def _reference_for(self, exercise: str, name: str) -> Any:
        """A class or a value must be the thing itself, as soon as what its reference imports is there."""
        if f"\ndef {name}(" not in "\n" + self.program.stand_ins[exercise].chunks[0].text:
            with suppress(ImportError, AttributeError):
                return getattr(self._reference(exercise), name)
        return partial(self._call_reference, exercise, name)

    def _is_pasted(self, node: ast.stmt | None, exercise: str, name: str) -> bool:
        if not (isinstance(node, Definition) and node.name == name and exercise in self.program.answers):
            return False
        originals = _definitions(self.program.answers[exercise].chunks, name)
        return any(essence(original) == essence(node) for original in originals)

    def _call_reference(self, exercise: str, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """A reference is loaded only when it is called, since the answers that it imports may come later."""
        reference = getattr(self._reference(exercise), name)
        if name in self._replaced and isinstance(reference, FunctionType):
            args, kwargs = as_the_reference_takes_them(self._replaced[name], reference, args, kwargs)
        return reference(*args, **kwargs)

    def _reference(self, exercise: str) -> ModuleType:
        if exercise not in self._references:
            module = ModuleType(f"{exercise} (reference)")
            module.__file__ = self._path(self.program.stand_ins[exercise], exercise)
            sys.modules[module.__name__] = module
            text = self.program.stand_ins[exercise].chunks[0].text
            exec(compile(text, "<reference>", "exec", dont_inherit=True), vars(module))
            self._references[exercise] = module
        return self._references[exercise]


def _definitions(chunks: Sequence[Chunk], name: str) -> Iterator[Definition]:
    for chunk in chunks:
        for each in statements(chunk.text, chunk.file) if name in chunk.text else ():
            if isinstance(each, Statement) and isinstance(each.node, Definition) and each.node.name == name:
                yield each.node


def _may_have_worked_at_home(statement: Statement | Unreadable, error: BaseException) -> bool:
    """A library that is missing or ruled out here, or work that had no time, did not stop the student's cell."""
    return isinstance(statement, Statement) and (
        isinstance(statement.node, IMPORTS) or isinstance(error, Skipped)
    )
