"""HTML pages, from templates that escape everything."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from autograder.course import Course
from autograder.language import language_of, tr
from autograder.records import Marks

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_templates.globals["tr"] = tr
_templates.filters["points"] = lambda value: "?" if value is None else f"{round(value, 2):g}"


def render(template: str, /, **context: object) -> str:
    return _templates.get_template(template).render(context)


def feedback_page(
    course: Course, student: str, marks: Marks, adjustments: Sequence[str] = (), final: str = ""
) -> str:
    """One self-contained page. Call `language.speak` first."""
    scores = [result.score for result in marks.values()]
    return render(
        "feedback.html",
        course=course,
        language=language_of(course),
        student=student,
        marks=marks,
        score=None if None in scores else sum(filter(None, scores)),
        max_score=sum(result.max_score for result in marks.values()),
        adjustments=adjustments,
        final=final,
    )
