"""Written questions: one answer at a time, a rubric that can grow, and sheets for assistants."""

import io
from collections import Counter

from flask import Blueprint, abort, jsonify, redirect, render_template, request, send_file, url_for
from msgspec import Struct
from werkzeug import Response

from autograder.core.course import Question, Unit
from autograder.core.records import File
from autograder.errors import CourseError
from autograder.gradebook import marking_sheets, rubrics
from autograder.gradebook.claims import Claim, Claims
from autograder.gradebook.log import Decision
from autograder.gradebook.written import WrittenAnswer, answers_to
from autograder.reports.tables import sheet
from autograder.review import requests
from autograder.review.requests import book, counted, decide, field, go, live, marker, paged, whole_number

blueprint = Blueprint("questions", __name__, url_prefix="/questions")


class Progress(Struct, frozen=True):
    unit: Unit
    question: Question
    answers: list[WrittenAnswer]

    @property
    def scores(self) -> list[float]:
        return [answer.score for answer in self.answers if answer.score is not None]

    @property
    def waiting(self) -> list[str]:
        return [answer.code for answer in self.answers if answer.score is None]

    def answer(self, code: str) -> WrittenAnswer:
        for answer in self.answers:
            if answer.code == code:
                return answer
        abort(409, "That answer has changed since the page was made. Open the question again.")


def _progress(name: str) -> Progress:
    unit, question = rubrics.find_question(book(), name)
    return Progress(unit, question, answers_to(book(), question.id))


def _claims(question: str) -> Claims:
    return Claims(live().out, rubrics.find_question(book(), question)[1].id)


@blueprint.get("")
def page() -> str:
    questions = [_progress(question.id) for unit in book().units for question in unit.questions]
    return render_template("questions.html", questions=questions)


@blueprint.get("/<question>")
def overview(question: str) -> str:
    progress = _progress(question)
    question, waiting = progress.question.id, set(progress.waiting)
    marks = book().overrides(question)
    ticks = {student: (entry.value or {}).get("ticks", ()) for student, entry in marks.items()}
    claims = {code: claim for code, claim in _claims(question).standing().items() if code in waiting}
    item = request.args.get("item")
    answers = [each for each in progress.answers if not item or item in ticks.get(each.students[0], ())]
    return render_template(
        "question.html",
        progress=progress,
        rubric=rubrics.rubric_of(book(), question),
        uses=Counter(tick for answer in progress.answers for tick in ticks.get(answer.students[0], ())),
        marks=marks,
        claims=claims,
        sheets=Counter(claim.who for claim in claims.values() if claim.on_sheet),
        item=item,
        page=paged(answers, 50),
        grades=book().current(),
    )


@blueprint.get("/<question>/next")
def next_answer(question: str) -> Response:
    """Go to the answer that this marker has, or else to a free one, from after the one that they skipped."""
    progress = _progress(question)
    question, after = progress.question.id, request.args.get("after", "")
    claims, mine = _claims(question), Claim(marker(), on_sheet=False)
    standing = {} if after else claims.standing()
    codes = sorted(progress.waiting, key=lambda code: (standing.get(code) != mine, code <= after))
    taken = claims.take(codes, mine) if marker() else codes
    if not taken:
        return redirect(url_for(".overview", question=question))
    return redirect(url_for(".answer", question=question, code=taken[0]))


@blueprint.get("/<question>/answers/<code>")
def answer(question: str, code: str) -> str:
    progress = _progress(question)
    question, found = progress.question.id, progress.answer(code)
    claims, rival = _claims(question), None
    if found.score is None and marker() and not claims.take([code], Claim(marker(), on_sheet=False)):
        rival = claims.standing().get(code)
    grades = [book().current()[student] for student in found.students]
    entry = book().dossier(found.students[0]).scores.get(question)
    earlier = book().store.log.scored_by(
        marker(), question, entry.batch if entry else book().store.log.next_id()
    )
    codes = {student: each.code for each in progress.answers for student in each.students}
    return render_template(
        "answer.html",
        progress=progress,
        answer=found,
        grades=grades,
        rubric=rubrics.rubric_of(book(), question),
        entry=entry,
        given=entry.value if entry else {},
        doubts=[hold.cause for hold in grades[0].holds if hold.item == question and hold.kind != "question"],
        rival=rival,
        previous=next((codes[student] for student in earlier if codes.get(student, code) != code), ""),
    )


@blueprint.post("/<question>/answers/<code>")
def mark(question: str, code: str) -> Response:
    def make() -> list[Decision]:
        students, ticks = _progress(question).answer(code).students, request.form.getlist("tick")
        return rubrics.mark_answer(book(), students, question, ticks, field("points"), field("comment"))

    return decide(make, "The last mark is saved.", url_for(".next_answer", question=question, after=code))


@blueprint.post("/<question>/answers/<code>/claim")
def keep_claim(question: str, code: str) -> Response:
    if code in _progress(question).waiting:
        _claims(question).take([code], Claim(requests.named_marker(), on_sheet=False))
    return jsonify()


@blueprint.post("/<question>/rubric")
def edit_rubric(question: str) -> Response:
    item = field("item")
    if field("action") == "remove":
        said = f"Item {item} is removed, from every answer that had it."
        return decide(lambda: [rubrics.remove_item(book(), question, item)], said)
    said = f"Item {item} is changed, for every answer that has it." if item else "The rubric has a new item."
    return decide(lambda: [rubrics.set_item(book(), question, item, field("worth"), field("text"))], said)


@blueprint.post("/<question>/sheet")
def make_sheet(question: str) -> Response:
    rows = marking_sheets.sheet_for(book(), question, field("assistant"), whole_number("count") or None)
    name = marking_sheets.sheet_name(_progress(question).question.id, field("assistant"))
    return send_file(io.BytesIO(sheet(rows)), "text/csv", as_attachment=True, download_name=name)


@blueprint.post("/<question>/sheet/cancel")
def cancel_sheet(question: str) -> Response:
    _claims(question).release(field("assistant"))
    return go(said=f"The answers that {field('assistant')} had are free again.")


@blueprint.post("/sheets")
def read_sheet() -> Response:
    upload, who = request.files.get("sheet"), field("assistant")
    if not upload or not who:
        raise CourseError("Choose the sheet, and name the assistant who marked it.")
    file = File(upload.filename or "the sheet", upload.read())
    with book().store.writing():
        returned = marking_sheets.read_marks(book(), file, who)
        batch = book().record(returned.decisions, who, requests.SOURCE) if returned.decisions else 0
    live().publisher.decided()
    said = f"Took {counted(len(returned.decisions), 'new mark')} from the sheet."
    if returned.passed_over:
        said += f" Passed over {counted(len(returned.passed_over), 'row')}. {' '.join(returned.passed_over)}"
    return go(said=said, batch=batch)
