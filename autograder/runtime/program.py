"""What the judge sends to a runner, and what it hears back once that is loaded."""

from msgspec import Struct


class Chunk(Struct, frozen=True):
    """A module's text, or one cell's."""

    file: str  # as the student would find it: `softmax.py`, or `hello.ipynb [8]`
    text: str
    count: int = 0  # a cell's saved execution count


class CodeFile(Struct, frozen=True):
    """A module, which is one chunk, or the cells of a notebook in the order in which to run them."""

    name: str  # the path inside the hand-in
    chunks: tuple[Chunk, ...]
    notebook: bool = False


class Slot(Struct, frozen=True):
    """Where an exercise's module is imported from, and what it defines."""

    folder: str
    functions: tuple[str, ...]


class Program(Struct, frozen=True, kw_only=True):
    """All that one exercise's answer may run."""

    exercise: str
    exports: dict[str, str] = {}  # the exercise of each function that the checks may call
    slots: dict[str, Slot] = {}  # by exercise
    answers: dict[str, CodeFile] = {}  # by exercise
    stand_ins: dict[str, CodeFile] = {}  # references, in place of the student's answers to earlier exercises
    helpers: tuple[CodeFile, ...] = ()  # the student's other modules
    given: tuple[CodeFile, ...] = ()  # the course's
    forbids: tuple[str, ...] = ()
    forgiving: bool = (
        False  # a cell goes on after a statement that fails, and an import fails only when it is used
    )
    skip: frozenset[str] = frozenset()  # the places of scratch work that an earlier worker did not finish

    @property
    def needs_ipython(self) -> bool:
        return any(code.notebook for code in self.answers.values())

    @property
    def notebook_name(self) -> str:
        """Empty unless the exercise is answered in a notebook."""
        answer = self.answers.get(self.exercise)
        return answer.name if answer and answer.notebook else ""

    def goes_on_from(self, earlier: "Program") -> bool:
        """A runner can import modules afresh, but can only read further down a notebook."""
        if not earlier.notebook_name:
            return not self.notebook_name
        done = earlier.answers[earlier.exercise].chunks
        return self.answers[self.exercise].chunks[: len(done)] == done


class Raised(Struct, frozen=True):
    types: tuple[str, ...]  # the exception's class, then its bases
    text: str
    file: str = ""
    line: int = 0
    function: str = ""
    direct: bool = False  # that line raised it, and not a library that the line called
    trail: tuple[tuple[str, int], ...] = ()  # the student's files and lines that led there, outermost first


class Loaded(Struct, frozen=True):
    """What became of a program's top-level code. A worker says this, so it decides no mark by itself."""

    uses: tuple[str, ...] = ()  # the other exercises that the answer can reach
    blank: tuple[str, ...] = ()  # the exercise's functions and methods whose body is still the stub's
    undefined: tuple[str, ...] = ()  # those that no statement tried to define
    syntax_errors: tuple[Raised, ...] = ()  # the first few that were passed over
    cut_short: bool = False  # a failure kept the rest of some cell from running
    wanted: str = ""  # the place of skipped work that the answer may depend on


def place_of(file: str, line: int = 0, column: int = 0) -> str:
    """Names a top-level statement. Line 0 stands for reading the file."""
    return f"{line}:{column}:{file[-200:]}"
