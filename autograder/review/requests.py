"""What every page needs of a request: the gradebook, the marker, a page of a list, and recording a decision."""

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import unquote, urlencode

from flask import current_app, g, jsonify, redirect, request, session
from msgspec import Struct
from werkzeug import Response

from autograder.errors import CourseError
from autograder.gradebook import rubrics
from autograder.gradebook.book import Gradebook
from autograder.gradebook.decisions import reminders
from autograder.gradebook.log import Conflict, Decision
from autograder.review.live_book import LiveBook

SOURCE = "review"
NAME_COOKIE = "review-marker"
HIDE_COOKIE = "review-hide-names"


def live() -> LiveBook:
    found: LiveBook = current_app.extensions["live_book"]
    return found


def book() -> Gradebook:
    """The first call takes the lock, which is kept until the request ends."""
    if "book" not in g:
        if "locked" not in g:
            g.locked = live().lock.acquire()
        g.book = live().book()
        g.seen = g.book.store.log.next_id() - 1  # before anything is read, so it never covers the unseen
    found: Gradebook = g.book
    return found


def release_book(_: BaseException | None = None) -> None:
    g.pop("book", None)
    if g.pop("locked", False):
        live().lock.release()


def marker() -> str:
    return unquote(request.cookies.get(NAME_COOKIE, ""))


def named_marker() -> str:
    if not marker():
        raise CourseError("Give your name at the top of the page first. The log keeps who decides what.")
    return marker()


def hides_names() -> bool:
    return request.cookies.get(HIDE_COOKIE) == "1"


def field(name: str) -> str:
    return request.form.get(name, "").strip()


def whole_number(name: str) -> int:
    """That of a field, which is 0 if it is empty."""
    text = field(name) or "0"
    if not (text.isascii() and text.isdigit() and len(text) < 12):
        raise CourseError(f"{text[:20]!r} is not a whole number.")
    return int(text)


def here() -> str:
    return request.full_path.removesuffix("?")


def is_scripted() -> bool:
    """Whether the page's script sent this. It stays on the page after an error, so nothing typed is lost."""
    return request.accept_mimetypes.best == "application/json"


def go(address: str = "", said: str = "", batch: int = 0) -> Response:
    """End an action: go to `address`, or back to the page of the form, with a notice that can undo `batch`."""
    if said:
        session["notice"] = {"text": said[:400], "batch": batch, "back": field("back")[:1000]}
    address = f"{request.host_url}{(address or field('back')).lstrip('/')}"
    return jsonify(next=address) if is_scripted() else redirect(address, 303)


def decide(make: Callable[[], Sequence[Decision]], said: str, address: str = "") -> Response:
    """Record what `make` gives, unless someone has decided any of it since the form's page was made."""
    who, seen, store = named_marker(), whole_number("seen"), book().store
    book().current()  # so that the next page has this decision alone to catch up on, which can be quicker
    with store.writing():
        decisions = make()
        for decision in decisions:
            for entry in store.log.in_slot(decision.slot)[-1:]:
                if entry.id > seen and entry.source != rubrics.FILE:
                    raise Conflict(entry)
        batch = book().record(decisions, who, SOURCE)
    live().publisher.decided()
    return go(address, " ".join([said, *reminders(book(), decisions)]), batch)


class Page(Struct, frozen=True):
    items: Sequence[Any]
    first: int
    total: int
    before: str  # the addresses of its neighbours, or empty
    after: str


def paged(items: Sequence[Any], size: int) -> Page:
    last = max(1, -(-len(items) // size))
    number = min(max(1, request.args.get("page", 1, type=int)), last)

    def address(page: int) -> str:
        return f"?{urlencode(request.args.to_dict() | {'page': page})}" if 1 <= page <= last else ""

    start = (number - 1) * size
    return Page(items[start : start + size], start + 1, len(items), address(number - 1), address(number + 1))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
