"""The class list, and one student's page: code, attempts, comments, overrides, extensions and history."""

from flask import Blueprint, abort, render_template, request
from msgspec import Struct
from msgspec.structs import replace
from werkzeug import Response

from autograder.core.records import Verdict
from autograder.gradebook import decisions
from autograder.gradebook.comments import comment_on
from autograder.gradebook.log import Decision
from autograder.gradebook.policy import total
from autograder.gradebook.records import Attempt, Grade, UnitGrade
from autograder.gradebook.written import answers_to
from autograder.reports.feedback import student_page
from autograder.review import listings
from autograder.review.pages.history import batches
from autograder.review.requests import book, decide, field, paged, whole_number

blueprint = Blueprint("students", __name__)
HELPERS_SHOWN = 30_000  # bytes of a student's other modules, in all
MOST_HELPERS = 50


class Shown(Struct, frozen=True):
    """One exercise of the attempt that is on the page."""

    verdict: Verdict
    lines: list[listings.CodeLine]
    fix: list[listings.CodeLine]


def _asked_for() -> Grade:
    """An id may hold anything, even a slash, so it is in the query and not the path."""
    return book().current().get(request.args.get("id", "")) or abort(404)


def _exercises(unit: UnitGrade, attempt: Attempt | None) -> dict[str, Shown]:
    stored = book().store.marks(attempt.key) if attempt else {}
    marked = book().store.marked(attempt.key) if attempt else None
    shown = {}
    for name, counting in unit.marks.items():
        verdict = stored.get(name, counting)
        if attempt == unit.attempt:
            verdict = replace(counting, code=verdict.code, checks=verdict.checks)
        elif name not in stored:
            continue
        finding = marked.findings.get(name) if marked else None
        verdict = finding.added_to(verdict) if finding else verdict
        fix = listings.changes(verdict.code, finding.fix) if finding and finding.fix else []
        shown[name] = Shown(
            verdict, listings.listing(verdict.code, verdict.lines) if verdict.code else [], fix
        )
    return shown


def _helpers(attempt: Attempt | None) -> list[tuple[str, list[listings.CodeLine], bool]]:
    """The name of each of the student's other modules, its lines, and whether those are only its start."""
    files = book().store.work(attempt.work).helpers if attempt else ()
    shown, room = [], HELPERS_SHOWN
    for file in sorted(files, key=lambda file: len(file.data)):
        start = file.data[:room]
        room -= len(start)
        lines = listings.listing(start.decode("utf-8-sig", "replace")) if start else []
        shown.append((file.name, lines, start != file.data))
    return sorted(shown[:MOST_HELPERS], key=lambda each: each[0])


@blueprint.get("/students")
def page() -> str:
    search, grades = request.args.get("q", "").strip(), list(book().current().values())
    if search:
        grades = [g for g in grades if search.casefold() in " ".join([g.label, *g.person.aliases]).casefold()]
    if request.args.get("order") == "score":
        grades.sort(key=lambda grade: grade.score or 0)
    return render_template("students.html", page=paged(grades, 100), search=search)


@blueprint.get("/student")
def one() -> str:
    grade = _asked_for()
    student, dossier = grade.person.id, book().dossier(grade.person.id)
    units = {unit.id: unit for unit in book().units}
    unit = units.get(request.args.get("unit", "")) or (book().latest or book().units)[0]
    part = grade.units[unit.id]
    attempts = dict(enumerate(dossier.started_at(unit), 1))
    attempt = attempts.get(request.args.get("attempt", 0, type=int), part.attempt)
    marked = {number: dossier.marked.get(each.key) for number, each in attempts.items()}
    return render_template(
        "student.html",
        grade=grade,
        unit=unit,
        part=part,
        dossier=dossier,
        attempts=attempts,
        automatic={
            n: total(v.score for v in each.verdicts.values()) if each else 0 for n, each in marked.items()
        },
        attempt=attempt,
        exercises=_exercises(part, attempt),
        helpers=_helpers(attempt),
        codes={
            q.id: a.code for q in unit.questions for a in answers_to(book(), q.id) if student in a.students
        },
        history=batches(book().history(student)),
        similar=[finding["students"] for finding in book().store.similar() if student in finding["students"]],
    )


@blueprint.get("/student/feedback")
def feedback() -> Response:
    """The page as the student will get it. It brings its own style, and may run nothing."""
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
    grade = _asked_for()
    return Response(
        student_page(book(), grade), mimetype="text/html", headers={"Content-Security-Policy": policy}
    )


def _for_whom(decision: Decision) -> list[Decision]:
    return decisions.for_group(book(), decision) if field("group") else [decision]


@blueprint.post("/student/override")
def override() -> Response:
    item, score = field("item"), field("action") or field("points")
    said = f"The override of {item} is {'withdrawn' if score == decisions.WITHDRAW else 'saved'}."
    return decide(
        lambda: _for_whom(decisions.override(book(), field("student"), item, score, field("reason"))), said
    )


@blueprint.post("/student/extend")
def extend() -> Response:
    withdrawn = field("action") == decisions.WITHDRAW
    until, days = (decisions.WITHDRAW, "") if withdrawn else (field("until"), field("days"))

    def make() -> list[Decision]:
        return _for_whom(
            decisions.extend(book(), field("student"), field("unit"), until, days, field("reason"))
        )

    return decide(make, f"The extension is {'withdrawn' if withdrawn else 'saved'}.")


@blueprint.post("/student/attempt")
def choose_attempt() -> Response:
    number = whole_number("number")
    said = f"Attempt {number} counts now."
    return decide(lambda: [decisions.choose_attempt(book(), field("student"), field("unit"), number)], said)


@blueprint.post("/student/comment")
def comment() -> Response:
    def make() -> list[Decision]:
        return [comment_on(book(), field("student"), field("item"), field("text"), whole_number("line"))]

    return decide(make, "The comment goes on the student's feedback page.")


@blueprint.post("/comments/remove")
def remove_comment() -> Response:
    decision = Decision("comment", field("student"), field("item"), None, topic=field("topic"))
    if not book().store.log.latest(*decision.slot):
        abort(404)
    return decide(lambda: [decision], "The comment is removed.")
