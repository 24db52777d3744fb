"""What belongs to the check that is running. Each thread or task has its own."""

from contextvars import ContextVar
from typing import Any

from msgspec import Struct


class Expectation(Struct, frozen=True):
    """One comparison that a check made. A `tol` of 0 asks for equality."""

    got: Any
    want: Any
    tol: float


class RunningCheck(Struct):
    """The check's fixtures, and what it has said so far."""

    student: Any
    reference: Any = None
    rng: Any = None
    suspicions: list[str] = []
    expectations: list[Expectation] = []
    parts: dict[str, bool] = {}  # whether each named part has been right every time
    part_failures: list[Any] = []
    in_part: bool = False


running: ContextVar[RunningCheck | None] = ContextVar("running check", default=None)
