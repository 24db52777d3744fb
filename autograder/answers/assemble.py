"""Find each exercise's answer in a student's work, and gather what it imports into a Program."""

import importlib.util
import sys
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.sources import Source, read_module, read_notebook
from autograder.answers.statements import Import, Statement, needed, parse
from autograder.course import Course, Exercise
from autograder.language import tr
from autograder.records import File, Work
from autograder.worker.loader import Program

REFERENCE = "_reference_"  # in front of the module name of a reference that stands in for a prerequisite


class Answer(Struct, frozen=True):
    """Where an exercise was answered."""

    source: Source | None
    started: bool = False
    problem: str = ""  # why it cannot be run
    code: str = ""
    notes: tuple[str, ...] = ()


def read_file(path: Path, name: str | None = None) -> File:
    return File(name or path.name, path.read_bytes())


def own_work(course: Course) -> Work:
    """What is in exercises/ now. Helper modules there are found as the course's given ones are."""
    stubs = {exercise.id: course.stub(exercise) for exercise in course.exercises.values()}
    return Work(
        {
            id: read_file(path, path.relative_to(course.root).as_posix())
            for id, path in stubs.items()
            if path.is_file()
        }
    )


def reference_work(course: Course) -> Work:
    paths = {exercise.id: course.reference(exercise) for exercise in course.exercises.values()}
    return Work({id: read_file(path) for id, path in paths.items() if path.is_file()})


def given_files(course: Course) -> dict[str, list[File]]:
    """The modules in exercises/ that are not exercises, by name."""
    given: dict[str, list[File]] = {}
    for unit in course.units:
        for path in sorted(course.public(unit).glob("*.py")):
            if path.stem not in course.exercises:
                given.setdefault(path.stem, []).append(
                    read_file(path, f"exercises/{unit.folder}/{path.name}")
                )
    return given


class Answers:
    def __init__(self, course: Course, work: Work, given: Mapping[str, list[File]]) -> None:
        self.course, self.work = course, work
        self.helpers: dict[str, list[File]] = {}
        for file in work.helpers:
            path = PurePosixPath(file.name)
            self.helpers.setdefault(path.parent.name if path.stem == "__init__" else path.stem, []).append(
                file
            )
        self.helpers |= given
        self.notebooks: list[Source] = []
        self.unreadable: list[str] = []
        for file in work.notebooks:
            try:
                self.notebooks.append(read_notebook(file, course.exercises))
            except ValueError as error:
                self.unreadable.append(
                    tr("{file} is not a readable notebook: {error}", file=file.name, error=error)
                )
        self.texts: dict[str, str] = {}  # of all that has gone into a program
        self._found: dict[str, Answer] = {}

    def find(self, exercise: Exercise) -> Answer:
        """The module if work has begun in it, or else the latest notebook in which it has."""
        if exercise.id not in self._found:
            file = self.work.modules.get(exercise.id)
            # Another unit's notebook may have a helper of the same name.
            notebooks = sorted(self.notebooks, key=lambda each: self._unit(each) == exercise.unit)
            sources = [*([read_module(file)] if file else []), *reversed(notebooks)]
            found = [answer for source in sources if (answer := _answer_in(source, exercise))]
            found.sort(key=lambda answer: (not answer.started, not answer.problem))
            answer = found[0] if found else Answer(None, notes=tuple(self.unreadable))
            if rivals := [other.source.name for other in found[1:] if other.started and other.source]:
                note = f"{exercise.id} is also answered in {', '.join(rivals)}, which was not marked."
                answer = Answer(answer.source, True, "", answer.code, (*answer.notes, note))
            self._found[exercise.id] = answer
        return self._found[exercise.id]

    def _unit(self, notebook: Source) -> str:
        defined = {statement.defines for statement in notebook.statements}
        return max(self.course.units, key=lambda u: sum(e.functions[0] in defined for e in u.exercises)).id

    def prerequisites(self, exercise: Exercise, declared: bool = True) -> list[Exercise]:
        """The earlier exercises that the student's answer uses or is `declared` to need, direct or not."""
        program = self.program(exercise if declared else replace(exercise, needs=()))
        names = {*program.modules, *program.absent}
        earlier = list(self.course.exercises.values())[: list(self.course.exercises).index(exercise.id)]
        for other in reversed(earlier):
            if other.id in names:
                names.update(other.needs)
        return [other for other in earlier if other.id in names]

    def program(self, exercise: Exercise, stand_ins: Mapping[str, File] = {}) -> Program:
        """`stand_ins` are references, by exercise id, that take the place of the student's own answers."""
        assembly = _Assembly(self, stand_ins)
        usable = (exercise, *(self.course.exercises[need] for need in exercise.needs))
        for each in usable:
            assembly.need(each.id, set(each.functions), "")
        return Program(
            exercise.id,
            {stem: tuple(statement.step for statement in kept) for stem, kept in assembly.kept.items()},
            {function: each.id for each in usable for function in each.functions},
            frozenset(assembly.own),
            assembly.absent,
            exercise.forbids or (),
        )


def _answer_in(source: Source, exercise: Exercise) -> Answer | None:
    definitions = [found for name in exercise.functions if (found := source.definition(name))]
    started = any(not definition.blank for definition in definitions)
    problem = "" if started else source.problem(exercise.functions)
    if source.notebook and not definitions and not problem:
        return None
    places = {s.file for s in source.statements if s.defines in exercise.functions or s in definitions}
    places |= {file for file, said in source.problems.items() if said == problem}
    code = "\n\n".join(text for file, text in source.texts.items() if file in places or not source.notebook)
    notes = tuple(note for file, note in source.notes.items() if file in places)
    return Answer(
        source, started or bool(source.statements and not (definitions or problem)), problem, code, notes
    )


class _Assembly:
    def __init__(self, answers: Answers, stand_ins: Mapping[str, File]) -> None:
        self.answers, self.stand_ins, self.exercises = answers, stand_ins, answers.course.exercises
        self.statements: dict[str, list[Statement]] = {}
        self.wanted: dict[str, set[str]] = {}
        self.kept: dict[str, list[Statement]] = {}
        self.absent: dict[str, str] = {}
        self.own: set[str] = set()

    def need(self, stem: str, names: set[str], importer: str) -> None:
        if stem not in self.statements:
            self.statements[stem], self.wanted[stem] = self._read(stem, importer), set()
        elif names <= self.wanted[stem]:
            return
        if stem in self.absent:
            return
        self.wanted[stem] |= names
        kept = self.kept[stem] = needed(self.statements[stem], self.wanted[stem])
        mentioned = self.wanted[stem].union(*(statement.mentions for statement in kept))
        for statement in kept:
            for each in statement.imports:
                self._follow(each, mentioned, statement.file)

    def _follow(self, each: Import, mentioned: set[str], importer: str) -> None:
        first, last = each.parts[0], each.parts[-1]
        ours = each.relative or first in self.exercises or not _installed(first)
        if not ours:
            return
        if self._exists(last):
            self.need(last, mentioned if each.name in ("", "*") else {each.name}, importer)
        if self._exists(each.name) and not (last in self.exercises or each.name == last):
            self.need(each.name, mentioned, importer)
        if first == "exercises" or self._exists(last) or self._exists(each.name):
            self.own.add(first)

    def _exists(self, stem: str) -> bool:
        return stem in self.exercises or stem in self.answers.helpers or stem in self._references()

    def _references(self) -> dict[str, File]:
        return {REFERENCE + id: file for id, file in self.stand_ins.items()}

    def _read(self, stem: str, importer: str) -> list[Statement]:
        if file := self._references().get(stem):
            return list(read_module(file).statements)
        source: Source | None
        if stem in self.exercises:
            answer = self.answers.find(self.exercises[stem])
            source, problem = answer.source, answer.problem
            if not source:
                problem = tr("{file} was not handed in.", file=f"{stem}.py")
        else:
            folder = PurePosixPath(importer).parent.name
            source = read_module(
                max(self.answers.helpers[stem], key=lambda f: PurePosixPath(f.name).parent.name == folder)
            )
            problem = source.problem(())
        if problem and stem not in self.stand_ins:
            self.absent[stem] = problem
        # In a notebook, and wherever a reference stands in, another exercise's function is a link to its module.
        links = {name: REFERENCE + id for id in self.stand_ins for name in self.exercises[id].functions}
        if source:
            self.answers.texts |= source.texts
            if source.notebook:
                here = (e for e in self.exercises.values() if self.answers.find(e).source is source)
                links = {name: e.id for e in here if e.id != stem for name in e.functions} | links
        return _relink(source.statements if source else (), links, stem)


def _relink(statements: Iterable[Statement], links: dict[str, str], stem: str) -> list[Statement]:
    def replaced(statement: Statement) -> bool:
        plain_import = bool(statement.imports) and not statement.defines and not statement.step.timed
        if plain_import and statement.imports[0].name not in statement.step.binds:
            return False  # `import rnn_step` binds the module, which is linked in its turn
        if plain_import and statement.imports[0].parts[-1] == stem:
            return True  # a notebook that imports what it defines itself
        return not statement.step.timed and not statement.step.binds.isdisjoint(links)

    return [_link(name, module) for name, module in links.items()] + [
        s for s in statements if not replaced(s)
    ]


@lru_cache(maxsize=1024)
def _link(name: str, module: str) -> Statement:
    """Importing at the call, not before, means that links in both directions cannot make a cycle."""
    text = f"def {name}(*args, **kwargs):\n from .{module} import {name}\n return {name}(*args, **kwargs)"
    return parse(text, "<link>")[0]


@cache
def _installed(name: str) -> bool:
    """A real library beats a student's file of the same name. A bare folder on the path does not."""
    if name in sys.stdlib_module_names:
        return True
    try:
        spec = importlib.util.find_spec(name)
    except (ValueError, ImportError):
        return False
    return bool(spec and spec.origin and "-packages" in spec.origin)
