"""The `student` and `reference` that a check calls."""

import copy
import io
import pickle
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, redirect_stdout
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from autograder.answers.assemble import Answers
from autograder.answers.course_files import given_files, reference_work
from autograder.checking.objects import Proxy, ReferenceObject, Replayed, StaysInJudge, handed_out
from autograder.checking.runner import Answering
from autograder.checks import raised_failure
from autograder.core.course import Course
from autograder.core.data_files import beside_data
from autograder.core.paths import EXERCISES
from autograder.errors import GraderFault
from autograder.runtime import host
from autograder.runtime.loader import Loader
from autograder.runtime.program import Raised
from autograder.runtime.tensors import Tensor, seed_torch
from autograder.runtime.values import put_together, take_apart

__tracebackhide__ = True
MAX_REMEMBERED = 1024  # of the reference's results
_EVERYWHERE = (host.find, np.zeros(1).__reduce_ex__(5)[0])  # the second is how NumPy unpickles an array


class _Pickler(pickle.Pickler):
    """Only functions need cloudpickle, which sends their code and is several times slower on arrays."""

    def reducer_override(self, value: Any) -> Any:
        if type(value) is FunctionType and value not in _EVERYWHERE:
            return pickle.loads, (cloudpickle.dumps(value),)
        return NotImplemented


def _dumps(*call: Any) -> bytes:
    _Pickler(buffer := io.BytesIO()).dump(call)
    return buffer.getvalue()


def request_for(name: str, args: Sequence[Any]) -> bytes:
    """What `student.name(*args)` sends to any student's runner."""
    return _dumps(_Named(name), tuple(args), {})


class _Named(Struct):
    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return host.find, (self.name,)


class Call(Struct):
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    direct: bool  # of one of the exercise's functions, not of something that one returned
    printed: str = ""
    changed: tuple[int | str, ...] = ()  # the position or keyword of each argument that it altered
    request: bytes = b""
    result: Any = None
    raised: Raised | None = None
    gave_none: bool = False
    by_check: bool = False  # of a function of the check's own, through `student.run`
    then_read: tuple[str, ...] = ()  # the attributes that the check read next, other than methods


class Student:
    """`student.softmax(x)` runs in the worker. One is made for each check."""

    def __init__(self, runner: Answering, functions: Iterable[str]) -> None:
        self._runner, self._functions = runner, frozenset(functions)
        self.calls: list[Call] = []

    def __getattr__(self, name: str) -> "Handle":
        if name not in self._functions:
            raise GraderFault(
                f"A check calls {name}, which is in neither `functions` nor `needs` in course.yml."
            )
        return self._handle(name, name)

    def _handle(self, key: int | str, kind: str) -> "Handle":
        return Handle(self, key, kind)

    def run(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Run a check's own function in the worker, to loop there or to use TensorFlow. It can be read there."""
        return self._ask(function, Call(function.__name__, args, kwargs, False, by_check=True))

    def _send(self, name: str, args: Sequence[Any], request: bytes) -> Any:
        """Call one of the exercise's functions, with the request that `request_for` made."""
        return self._ask(self.__getattr__(name), Call(name, tuple(args), {}, True, request=request))

    def _ask(self, function: Any, call: Call) -> Any:
        if function is not getattr:
            self.calls.append(call)
        call.request = call.request or _dumps(function, call.args, call.kwargs)
        reply = self._runner.ask(call.request, self._handle)
        call.result, call.raised = reply.value, reply.raised
        call.printed, call.changed, call.gave_none = reply.printed, reply.changed, reply.value is None
        if reply.raised:
            raise raised_failure(reply.raised)
        return reply.value


class Handle(Proxy):
    """Something that stays in the worker, such as a function, an instance of a class or a Keras model."""

    _student: Student
    _key: int | str
    _kind: str

    def __init__(self, student: Student, key: int | str, kind: str) -> None:
        vars(self).update(_student=student, _key=key, _kind=kind)

    def __reduce__(self) -> tuple[Any, ...]:
        return host.find, (self._key,)

    def __repr__(self) -> str:
        return f"<{self._kind}>"

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._student._ask(self, Call(self._kind, args, kwargs, isinstance(self._key, str)))

    def _apply(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        value = self._student._ask(function, Call(function.__name__, args, kwargs, False))
        if function is getattr and isinstance(value, Handle):
            vars(value)["_kind"] = f"{self._kind}.{args[1]}"
        elif function is getattr and self._student.calls:
            self._student.calls[-1].then_read += (args[1],)
        return value

    def _may_meet(self, other: Any, operation: str) -> bool:
        """An object that is asked whether it equals the right answer could always say yes."""
        return isinstance(other, Handle)


def function_in(answers: Answers, name: str) -> Any:
    """A function itself, loaded into this process. Only for the course's code, or the user's own."""
    program = answers.program(answers.course.exercise(name))
    folder = answers.course.exercise(name).folder
    with closing(host.Host(answers.course.path)) as loaded, beside_data(answers.course.root, folder):
        loaded.load(replace(program, forbids=()))
        return loaded.find(name)


class _CopyingPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if type(value) is Tensor:  # which would otherwise be read back as PyTorch's
            return put_together, take_apart(value)
        return NotImplemented


class Reference:
    """Any exercise's reference, run in the judge. Its outputs are the same for every student."""

    def __init__(self, course: Course) -> None:
        answers = Answers(course, reference_work(course), given_files(course))
        exports = {name: id for id, exercise in course.exercises.items() for name in exercise.functions}
        self._exports = exports
        self._program = cache(
            lambda id: replace(answers.program(course.exercises[id]), forbids=(), exports=exports)
        )
        self._course = course
        self._loader: Loader | None = None
        self._modules: dict[str, ModuleType] = {}
        self._found: dict[str, Any] = {}
        self._results: dict[bytes, bytes] = {}

    def _find(self, name: str) -> Any:
        """Each module is loaded once, so that two references which share a class have the same one."""
        if name not in self._found:
            if name not in self._exports:
                raise GraderFault(
                    f"A check calls reference.{name}, which no exercise has among its `functions`."
                )
            course, exercise = self._course, self._course.exercises[self._exports[name]]
            self._loader = self._loader or Loader(self._program(exercise.id), course.path)
            self._loader.program = self._loader.importer.program = self._program(exercise.id)
            with (
                self._loader.active(),
                beside_data(course.root, exercise.folder),
                redirect_stdout(io.StringIO()),
            ):
                sys.modules.update(self._modules)
                self._found[name] = self._loader.function(name)
                self._modules = {key: each for key, each in sys.modules.items() if key.startswith(EXERCISES)}
        seed_torch()
        return self._found[name]

    def _call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """A result is remembered, unless the call takes or gives an object, whose state may change."""
        try:
            request = _dumps(args, kwargs, name)
        except StaysInJudge:
            return ReferenceObject(self._find(name))(*args, **kwargs)
        if request not in self._results:
            args, kwargs, _ = pickle.loads(request)
            result = handed_out(self._find(name)(*args, **kwargs))
            try:
                _CopyingPickler(buffer := io.BytesIO()).dump(result)
            except (StaysInJudge, pickle.PicklingError):
                return copy.deepcopy(result)
            if len(self._results) >= MAX_REMEMBERED:
                del self._results[next(iter(self._results))]
            self._results[request] = buffer.getvalue()
        return pickle.loads(self._results[request])

    def run(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """As `student.run`: the function gets the reference's objects themselves, and real tensors."""
        return ReferenceObject(function)(*args, **kwargs)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return _ReferenceFunction(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        raise StaysInJudge


class _ReferenceFunction(ReferenceObject):
    """A function or a class, which is loaded only when it is used."""

    def __init__(self, reference: Reference, name: str) -> None:
        vars(self).update(_reference=reference, _name=name)

    @property
    def _target(self) -> Any:
        return self._reference._find(self._name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._reference._call(self._name, *args, **kwargs)


class Replay:
    """The `reference` of a public check: what the real one gave, in order, when the course was built."""

    def __init__(self, recorded: Mapping[str, list[Any]], check: str) -> None:
        self._values = iter(recorded.get(check, ()))

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return Replayed(self._values)
