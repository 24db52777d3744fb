"""Find each exercise's answer in a student's work, and make the Program that runs it."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.course_files import read_file
from autograder.answers.notebooks import Notebook, without_set_up
from autograder.answers.outline import Progress, module_progress, notebook_progress, outline
from autograder.answers.stubs import is_untouched
from autograder.core.course import Course, Exercise
from autograder.core.language import tr
from autograder.core.records import File, Work
from autograder.core.text import decode
from autograder.runtime.importer import module_stem
from autograder.runtime.program import Chunk, CodeFile, Program, Slot

MAX_CODE = 2**20  # characters in one module or notebook
MAX_ALL_CODE = 3 * MAX_CODE  # in one hand-in


class Answer(Struct, frozen=True):
    """Where an exercise was answered."""

    readings: tuple[CodeFile, ...] = ()  # a module has one, and a notebook one for each order of its cells
    progress: Progress = Progress.ABSENT
    own: tuple[Chunk, ...] = ()  # the module, or the cells that define the exercise's functions
    notes: tuple[str, ...] = ()

    @property
    def source(self) -> CodeFile | None:
        return self.readings[0] if self.readings else None

    @property
    def started(self) -> bool:
        return self.progress >= Progress.BOUND


@lru_cache(256)
def read_module(file: File) -> CodeFile:
    """Raises ValueError unless it is text: UTF-8 as Python expects, or else as Notepad saves it."""
    try:
        text = file.data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = decode(file.data)
    text = without_set_up(text.replace("\r\n", "\n").replace("\r", "\n"))
    return CodeFile(file.name, (Chunk(file.name, text),))


class Answers:
    def __init__(self, course: Course, work: Work, given: Iterable[File] = ()) -> None:
        self.course = course
        self.given = tuple(map(read_module, given))
        self.unreadable: dict[str, str] = {}  # why, by file
        self._room = MAX_ALL_CODE
        self._module_names = {id: file.name for id, file in work.modules.items()}
        self._modules = {id: code for id, file in work.modules.items() if (code := self._module(file))}
        self._notebooks = [each for file in reversed(work.notebooks) if (each := self._notebook(file))]
        smallest_first = sorted(work.helpers, key=lambda file: len(file.data))
        self.helpers = tuple(code for file in smallest_first if (code := self._module(file)))
        self._helper_stems = {module_stem(helper.name) for helper in self.helpers}
        self._found: dict[str, Answer] = {}

    def _module(self, file: File) -> CodeFile | None:
        try:
            code = read_module(file)
        except ValueError:
            self.unreadable[file.name] = tr("{file} is not text. Save it as UTF-8.", file=file.name)
            return None
        return code if self._fits(file, code.chunks) else None

    def _notebook(self, file: File) -> Notebook | None:
        exercises = self.course.exercises.values()
        try:
            notebook = Notebook(
                file, {name: each.id for each in exercises for name in (*each.functions, each.id)}
            )
        except ValueError as error:
            said = tr("{file} is not a readable notebook: {error}", file=file.name, error=str(error)[:200])
            self.unreadable[file.name] = said
            return None
        return notebook if self._fits(file, notebook.chunks) else None

    def _fits(self, file: File, chunks: Sequence[Chunk]) -> bool:
        size = sum(len(chunk.text) for chunk in chunks)
        if size > MAX_CODE:
            self.unreadable[file.name] = tr("{file} holds more than 1 MB of code.", file=file.name)
        elif size > self._room:
            self.unreadable[file.name] = tr(
                "{file} was not read: the hand-in holds over 3 MB of code.", file=file.name
            )
        else:
            self._room -= size
        return file.name not in self.unreadable

    @cached_property
    def texts(self) -> dict[str, str]:
        """Of each module and cell, by the name that a traceback gives it."""
        chunks = [
            chunk for file in (*self.given, *self.helpers, *self._modules.values()) for chunk in file.chunks
        ]
        chunks += [chunk for notebook in self._notebooks for chunk in notebook.all_chunks]
        return {chunk.file: chunk.text for chunk in chunks}

    def unread_for(self, exercise: Exercise) -> list[str]:
        """Why each file that may hold some of this answer was not read. Another exercise's module holds none."""
        others = {name for id, name in self._module_names.items() if id != exercise.id}
        return [why for name, why in self.unreadable.items() if name not in others]

    def find(self, exercise: Exercise) -> Answer:
        """The file that has got furthest. On a tie it is the module, or else the preferred notebook."""
        if exercise.id not in self._found:
            candidates = [self._as_far_as_begun(each, exercise) for each in self._candidates(exercise)]
            found = sorted(candidates, key=lambda answer: -answer.progress)
            answer = found[0] if found else Answer()
            if rivals := [
                other.readings[0].name for other in found[1:] if other.progress == Progress.DEFINED
            ]:
                note = f"{exercise.id} is also answered in {', '.join(rivals[:5])}, which was not marked."
                answer = replace(answer, notes=(*answer.notes, note))
            self._found[exercise.id] = answer
        return self._found[exercise.id]

    def _as_far_as_begun(self, answer: Answer, exercise: Exercise) -> Answer:
        if answer.progress > Progress.POSSIBLE and is_untouched(self.course, exercise, answer.own):
            # A notebook's other cells may still define it in some way that only running them would show.
            return replace(
                answer, progress=Progress.POSSIBLE if answer.readings[0].notebook else Progress.BLANK
            )
        return answer

    def _candidates(self, exercise: Exercise) -> Iterable[Answer]:
        if module := self._modules.get(exercise.id):
            yield Answer((module,), module_progress(module.chunks[0].text, exercise.functions), module.chunks)
        notebooks = self._notebooks
        if len(notebooks) > 1:  # another unit's may have a helper of the same name
            notebooks = sorted(notebooks, key=lambda each: self._units[each] != exercise.unit)
        for notebook in notebooks:
            if progress := notebook_progress(notebook.outline, exercise.functions, self._helper_stems):
                notes = (notebook.notes[exercise.id],) if exercise.id in notebook.notes else ()
                yield Answer(
                    tuple(notebook.readings(exercise.id)), progress, _own_cells(notebook, exercise), notes
                )

    @cached_property
    def _units(self) -> dict[Notebook, str]:
        """The unit that each notebook is mostly about."""

        def unit_of(notebook: Notebook) -> str:
            names = notebook.outline.defined | notebook.outline.blank
            return max(
                self.course.units, key=lambda unit: sum(e.functions[0] in names for e in unit.exercises)
            ).id

        return {notebook: unit_of(notebook) for notebook in self._notebooks}

    def helpers_used(self, exercise: Exercise) -> set[str]:
        """The stems of the student's other modules that the answer's file names, or that those name."""
        source, used = self.find(exercise).source, set[str]()
        by_stem: dict[str, list[Chunk]] = {}
        for helper in self.helpers:
            by_stem.setdefault(module_stem(helper.name), []).extend(helper.chunks)
        waiting = list(source.chunks) if source else []
        while waiting:
            seen = outline(waiting.pop().text)
            for stem in (seen.imported | seen.words) & by_stem.keys() - used:
                used.add(stem)
                waiting += by_stem[stem]
        return used

    @cached_property
    def _program(self) -> Program:
        """All that the exercises' programs share."""
        sources = {id: self.find(exercise).source for id, exercise in self.course.exercises.items()}
        return Program(
            exercise="",
            slots={id: Slot(each.folder, each.functions) for id, each in self.course.exercises.items()},
            answers={id: source for id, source in sources.items() if source},
            helpers=self.helpers,
            given=self._given_in_reach(),
        )

    def _given_in_reach(self, *others: CodeFile) -> tuple[CodeFile, ...]:
        """A course has many given modules, and a worker is sent only those that some code names."""
        files: list[CodeFile | Notebook] = [*self._modules.values(), *self._notebooks, *self.helpers, *others]
        text = "\n".join(chunk.text for file in files for chunk in file.chunks)
        waiting, reached = list(self.given), []
        while named := [file for file in waiting if module_stem(file.name) in text]:
            waiting = [file for file in waiting if file not in named]
            reached += named
            text = "\n".join(file.chunks[0].text for file in named)
        return tuple(reached)

    def exports(self, exercise: Exercise) -> dict[str, str]:
        """The exercise of each function that this one's checks may call."""
        usable = (exercise, *(self.course.exercises[need] for need in exercise.needs))
        return {function: each.id for each in usable for function in each.functions}

    def program(self, exercise: Exercise, reading: int = 0, stand_ins: Sequence[Exercise] = ()) -> Program:
        readings = self.find(exercise).readings
        own = {exercise.id: readings[reading]} if readings else {}
        references = {each.id: read_module(read_file(self.course.reference(each))) for each in stand_ins}
        return replace(
            self._program,
            exercise=exercise.id,
            exports=self.exports(exercise),
            answers=self._program.answers | own,
            stand_ins=references,
            given=self._given_in_reach(*references.values()) if references else self._program.given,
            forbids=exercise.forbids or (),
        )


def _own_cells(notebook: Notebook, exercise: Exercise) -> tuple[Chunk, ...]:
    def defines(chunk: Chunk) -> bool:
        seen = outline(chunk.text)
        return any(
            name in seen.defined or name in seen.blank or name in seen.assigned for name in exercise.functions
        )

    return tuple(
        chunk
        for chunk in notebook.rejoined
        if any(f in chunk.text for f in exercise.functions) and defines(chunk)
    )
