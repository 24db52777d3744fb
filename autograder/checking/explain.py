"""Say what is wrong with an answer that failed, and where."""

from collections.abc import Sequence

from msgspec.structs import replace

from autograder.answers.assemble import Answer
from autograder.checking import examples
from autograder.checking.diagnosis import diagnose
from autograder.checking.scoring import first_stop
from autograder.checking.suite import CheckOutcome
from autograder.checking.work_checker import Run, WorkChecker
from autograder.core.course import Exercise
from autograder.core.hints import help_for, mistake_text
from autograder.core.language import tr
from autograder.core.records import Verdict
from autograder.runtime.program import Raised

MAX_CODE = 20_000  # characters kept for a feedback page


def not_started(functions: Sequence[str]) -> str:
    return tr("Not started yet: replace the TODO in {functions}.", functions=", ".join(functions))


def explained(
    checker: WorkChecker, exercise: Exercise, verdict: Verdict, public: Run | None, hidden: Run | None = None
) -> Verdict:
    """A worker that has met a hidden input or a reference yields a mistake's id and a line, and no words."""
    answer, texts = checker.answers.find(exercise), checker.answers.texts
    shown = None
    if public:
        verdict, shown = _diagnosed(checker, exercise, verdict, public)
    failures = [outcome.failure for outcome in ([shown] if shown else hidden.outcomes if hidden else [])]
    raised = next((failure.raised for failure in failures if failure and failure.raised), None)
    if hidden and (stop := first_stop(hidden.outcomes)):
        raised = stop.raised
    if error := _syntax_error(public, answer, verdict, raised):
        raised = error
        example = verdict.example if public and public.way.stand_ins else _unreadable(error, texts)
        verdict = replace(verdict, mistake="syntax-error", diagnosis="", example=example)
    if verdict.doubt:
        verdict = replace(verdict, aside=f"{verdict.doubt}\n{verdict.aside}".strip())
    if run := hidden or public:
        verdict = replace(verdict, reading=run.way.reading, forgiving=run.way.forgiving)
    return _placed(verdict, raised, answer, texts)


def _diagnosed(
    checker: WorkChecker, exercise: Exercise, verdict: Verdict, public: Run
) -> tuple[Verdict, CheckOutcome | None]:
    """Also gives the public check that shows the mistake, if any does."""
    course, recorded = checker.judge.course, checker.judge.recorded(exercise)
    blank = public.loaded.blank if public.loaded else ()
    shown = next((outcome for outcome in public.outcomes if outcome.failure), None)
    mistake, diagnosis = None, ""
    if stop := first_stop(public.outcomes):
        mistake, diagnosis = stop.mistake, stop.detail
        shown = next(outcome for outcome in public.outcomes if outcome.failure is stop)
    elif found := diagnose(public.outcomes, recorded, help_for(course, exercise), exercise.functions, blank):
        mistake, diagnosis = found.mistake, mistake_text(course, exercise, found.mistake)
        shown = next(outcome for outcome in public.outcomes if outcome.name == found.check)
    if not stop:
        diagnosis = f"{diagnosis} {examples.wrong_parts(public.outcomes)}".strip()
    raised = shown.failure.raised if shown and shown.failure else None
    if public.way.stand_ins or not shown:
        wrong = next(check for check in verdict.checks if not check.passed)
        example = tr('The check "{label}" failed.', label=wrong.label.rstrip(".")) + " " + wrong.detail
    elif raised and raised.function in blank:
        example = not_started([raised.function])
    else:
        example = examples.example(shown, recorded.stub, checker.answers.texts, public.outcomes)
    return replace(verdict, mistake=mistake, diagnosis=diagnosis, example=example.strip()), shown


def _syntax_error(
    public: Run | None, answer: Answer, verdict: Verdict, raised: Raised | None
) -> Raised | None:
    """The one that made the checks fail. A line that slipped out of its function leaves that with no return."""
    errors = public.loaded.syntax_errors if public and public.loaded else ()
    if raised and "SyntaxError" in raised.types and raised.direct and not raised.function:
        return raised
    cut_off = verdict.mistake in ("no-return", "printed-not-returned") or (
        public and public.loaded and public.loaded.blank
    )
    own = [error for error in errors if any(error.file == chunk.file for chunk in answer.own)]
    slipped = [
        error for error in own if "IndentationError" in error.types or "outside function" in error.text
    ]
    return slipped[0] if slipped and cut_off else None


def _unreadable(error: Raised, texts: dict[str, str]) -> str:
    said = tr(
        "Python cannot read {file}, line {line}: {error}.", file=error.file, line=error.line, error=error.text
    )
    quoted = texts.get(error.file, "").split("\n")[error.line - 1 : error.line]
    return "\n    ".join([said, *(line.strip()[:200] for line in quoted)]).strip()


def _placed(verdict: Verdict, raised: Raised | None, answer: Answer, texts: dict[str, str]) -> Verdict:
    """The innermost line of the answer's own file."""
    cells = {chunk.file for reading in answer.readings for chunk in reading.chunks}
    for file, line in reversed(raised.trail if raised else ()):
        if file in cells and 0 < line <= texts[file].count("\n") + 1:
            return replace(verdict, file=file, lines=(line,), code=with_first(file, texts[file], answer))
    return verdict


def with_first(file: str, text: str, answer: Answer) -> str:
    """The answer's code, beginning with this module or cell so that its line numbers fit."""
    return "\n\n".join([text, *(chunk.text for chunk in answer.own if chunk.file != file)])[:MAX_CODE]
