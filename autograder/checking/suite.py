"""One pytest session, kept open: each file is collected once, and its checks are run for every student."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle
import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks
from msgspec import Struct

from autograder import fixtures
from autograder.cases import Table
from autograder.checking.proxy import Call, Student
from autograder.checking.runner import Answering, Stopped
from autograder.checking.running import RunningCheck, running
from autograder.checks import Failure
from autograder.core.language import tr
from autograder.core.paths import EXERCISES, SOLUTIONS
from autograder.errors import GraderFault

# Nothing from a conftest.py, an ini file or an installed plugin has a say in a mark.
OPTIONS = [
    "-c",
    os.devnull,
    "--noconftest",
    "--disable-plugin-autoload",
    "--assert=plain",
    "--import-mode=importlib",
    "-s",
]
UNUSED = """cacheprovider stepwise faulthandler logging warnings unittest doctest junitxml legacypath pastebin
    setuponly setupplan subtests terminal terminalprogress threadexception unraisableexception debugging"""
# What a check raises when it meets a value of a form that its author did not foresee.
_ODD_VALUE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)


class Check(NamedTuple):
    item: pytest.Function
    label: str  # the first line of its docstring, which is what the student sees
    guard: bool
    weight: float


class CheckOutcome(Struct, frozen=True):
    name: str
    label: str
    failure: Failure | None
    calls: list[Call]
    suspicions: tuple[str, ...]
    expected: tuple[Any, ...]
    error: str = ""  # the check's own traceback, if it raised
    share: float = 0  # of this check's points
    parts: dict[str, bool] = {}  # whether each named part was right
    guard: bool = False  # nonsense passes it too, so passing earns nothing
    weight: float = 1  # against the other checks


def _is_the_courses(module: str) -> bool:
    return module.partition(".")[0] in (EXERCISES, SOLUTIONS)


class Suite:
    def __init__(self, root: Path) -> None:
        self.root = root
        # A process may have met an earlier version of this course, or another one.
        for name in list(filter(_is_the_courses, sys.modules)):
            del sys.modules[name]
        sys.path.insert(0, str(root))  # before the engine's own checkout, which has an exercises/ too
        options = [*OPTIONS, f"--rootdir={root}", *(f"-pno:{name}" for name in UNUSED.split())]
        self.config = pytest.Config.fromdictargs({}, options)
        self.config.pluginmanager.register(fixtures)
        self.config.pluginmanager.register(self)
        self.config.addinivalue_line("markers", "guard: passing earns nothing, and failing costs")
        self.config.addinivalue_line("markers", "weight: how many checks this one counts for")
        self.config._do_configure()
        self.session = pytest.Session.from_config(self.config)
        self.config.hook.pytest_sessionstart(session=self.session)
        self._checks: dict[Path, list[Check]] = {}
        self._errors: list[str] = []

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._errors.append(report.longreprtext)

    def checks(self, path: Path) -> list[Check]:
        if path not in self._checks:
            self._errors.clear()
            if not path.is_file():
                raise GraderFault(f"{path} is missing.")
            collected = self.session.genitems(pytest.Module.from_parent(self.session, path=path))
            items = [item for item in collected if isinstance(item, pytest.Function) and _counts(item)]
            if self._errors or not items:
                raise GraderFault(f"{path} holds no checks that can be run.\n{''.join(self._errors)}".strip())
            if any(inspect.iscoroutinefunction(item.function) for item in items):
                raise GraderFault(f"{path} has an async check, which pytest does not run.")
            self._checks[path] = list(map(_described, items))
            # A worker cannot import these, so a function of theirs that a check passes must travel whole.
            for name, module in list(sys.modules.items()):
                if _is_the_courses(name):
                    cloudpickle.register_pickle_by_value(module)
        return self._checks[path]

    def draw(self, path: Path, reference: Any, seed: str) -> dict[str, Table]:
        """The cases of each check that only lists them, by its name."""
        tables = {}
        for item in (check.item for check in self.checks(path) if hasattr(check.item.function, "draw")):
            try:
                tables[item.name] = Table(item.function.draw, reference, fixtures.stream(seed, item))
            except Exception:
                raise _broken(item) from None
        return tables

    def run(
        self,
        path: Path,
        runner: Answering,
        functions: Any,
        reference: Callable[[str], Any],
        seed: str,
        only: Collection[str] | None = None,
        drawn: Mapping[str, Table] = {},
    ) -> Iterator[CheckOutcome]:
        """`reference` gives the fixture of that name for a check. The cases in `drawn` are not drawn again."""
        for item, label, guard, weight in self.checks(path):
            if only is not None and item.name not in only:
                continue
            student = Student(runner, functions)
            check = RunningCheck(student)
            token = running.set(check)
            failure, error = None, ""
            try:
                if item.name in drawn:
                    drawn[item.name].check(student)
                else:
                    check.reference, check.rng = reference(item.name), fixtures.stream(seed, item)
                    self._run(item, check)
            except Failure as caught:
                failure = caught.with_traceback(None)
            except AssertionError as caught:
                failure = Failure("claim", tr(str(caught).strip()[:500] or "The result is not right."))
            except pytest.fail.Exception as caught:
                failure = _from_pytest(str(caught))
            except _ODD_VALUE:
                failure = Failure(
                    "type", tr("The result does not have the form that the docstring asks for.")
                )
                error = traceback.format_exc(-3)
            except GraderFault:
                raise
            except (Exception, pytest.skip.Exception):
                raise _broken(item) from None
            finally:
                running.reset(token)
            right = list(check.parts.values()) or [True]
            shown = (
                check.part_failures[0]
                if check.part_failures and not isinstance(failure, Stopped)
                else failure
            )
            yield CheckOutcome(
                name=item.name,
                label=tr(label),
                failure=shown,
                calls=student.calls,
                suspicions=tuple(check.suspicions),
                expected=tuple(check.expectations),
                error=error,
                share=0 if failure else sum(right) / len(right),
                parts=check.parts,
                guard=guard,
                weight=weight,
            )

    def _run(self, item: pytest.Function, check: RunningCheck) -> None:
        item._initrequest()  # forget the last student's fixtures
        # Handing these over spares pytest's look-up, which takes longer than most checks do.
        item.funcargs.update(
            student=check.student, reference=check.reference, rng=check.rng, request=item._request
        )
        try:
            self.session._setupstate.setup(item)
            # As item.runtest() would, less its hooks, which take longer than a short check does.
            item.obj(**{name: item.funcargs[name] for name in item._fixtureinfo.argnames})
        finally:
            self.session._setupstate.teardown_exact(None)


def _weight(item: pytest.Function) -> float:
    marker = item.get_closest_marker("weight")
    match marker.args if marker else (1,):
        case (int(weight) | float(weight),) if 0 <= weight < 1e6:
            return weight
    raise GraderFault(f"{item.path}: the weight of {item.name} must be one number, and not below 0.")


def _counts(item: pytest.Function) -> bool:
    """As in pytest, a check that is skipped or expected to fail decides nothing."""
    return not (evaluate_skip_marks(item) or evaluate_xfail_marks(item))


def _described(item: pytest.Function) -> Check:
    label = (inspect.getdoc(item.function) or item.name).partition("\n")[0]
    return Check(item, label, item.get_closest_marker("guard") is not None, _weight(item))


def _from_pytest(text: str) -> Failure:
    """For `pytest.fail`, which `pytest.raises` calls too."""
    if text.startswith("DID NOT RAISE"):
        return Failure("not-raised", tr("It did not raise the error that the docstring asks for."))
    return Failure("claim", tr(text.strip()[:500] or "The result is not right."))


def _broken(item: pytest.Function) -> GraderFault:
    return GraderFault(f"{item.path.name}::{item.name} is broken.\n{traceback.format_exc(-3)}")
