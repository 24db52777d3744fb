"""What goes into the judge, and what comes out."""

from typing import Literal

from msgspec import Struct


class File(Struct, frozen=True):
    name: str  # the path inside the hand-in, with forward slashes
    data: bytes


class Work(Struct, frozen=True):
    """One student's code, wherever it came from."""

    modules: dict[str, File] = {}  # by exercise id
    helpers: tuple[File, ...] = ()  # the student's other .py files
    notebooks: tuple[File, ...] = ()  # oldest first


class CheckResult(Struct, frozen=True):
    label: str
    passed: bool
    detail: str = ""


# "stopped" is a time-out, a crash or another limit. "fault" is ours: there is no mark, and it is not a zero.
Status = Literal["passed", "failed", "missing", "not-started", "stopped", "fault"]


class ExerciseResult(Struct, frozen=True):
    """All but `notes` may be shown to the student."""

    status: Status
    score: float | None  # None only for a fault
    max_score: float
    mistake: str | None = None
    message: str = ""
    checks: tuple[CheckResult, ...] = ()
    file: str = ""  # where the answer was found
    code: str = ""  # the student's code that was marked
    notes: tuple[str, ...] = ()  # for the instructor: what was assumed, or went wrong
    blocked_by: str = ""  # in a student's own check, the prerequisite to fix first


Marks = dict[str, ExerciseResult]  # by exercise id, in course order
