"""A check that only lists calls. They are drawn once for a whole class, and a worker gets them all at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from autograder.checking.proxy import Student, request_for
from autograder.checks import assert_close, assert_raises, assert_unchanged

__tracebackhide__ = True


class Case(Struct, frozen=True):
    """One call of one of the exercise's functions, and what must come of it."""

    function: str
    args: Sequence[Any]
    want: Any = UNSET  # the reference's result, unless it is given
    compare: Callable[[Any, Any], None] = assert_close
    raises: tuple[type[Exception], ...] = ()  # one of these, in place of a result
    unchanged: bool = False  # no call so far in the check may have changed its arguments


Draw = Callable[[Any, Any], Iterable[Case]]  # from the fixtures `reference` and `rng`


class Table:
    """A check's cases once they are drawn, each with its request and the result that it wants."""

    def __init__(self, draw: Draw, reference: Any, rng: Any) -> None:
        self.cases: list[Case] = []
        self.requests: list[bytes] = []
        for case in draw(reference, rng):
            if case.want is UNSET and not case.raises:
                case = replace(case, want=getattr(reference, case.function)(*case.args))
            self.cases.append(case)
            self.requests.append(request_for(case.function, case.args))
        if not self.cases:
            raise RuntimeError("The check yields no case.")

    def check(self, student: Student) -> None:
        for case, request in zip(self.cases, self.requests, strict=True):
            call = partial(student._send, case.function, case.args, request)
            if case.raises:
                assert_raises(case.raises, call)
            else:
                case.compare(call(), case.want)
            if case.unchanged:
                assert_unchanged(student)


def cases(draw: Draw) -> Callable[..., None]:
    """Make a check of a generator of cases."""

    def check(student: Student, reference: Any, rng: Any) -> None:
        Table(draw, reference, rng).check(student)

    check.__doc__ = draw.__doc__
    vars(check).update(vars(draw), draw=draw)  # pytest keeps a function's markers there
    return check
