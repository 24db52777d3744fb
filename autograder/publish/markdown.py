"""Find a lesson's links and blocks with markdown-it, and change them while the rest stays as it was typed."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

Rule = Callable[[StateInline, bool], bool]


class Link(Struct, frozen=True):
    """A link to a file, or a picture from one."""

    source: str  # as it was typed
    label: str
    path: str  # relative to the lesson
    is_picture: bool


def _noting_its_place(rule: Rule) -> Rule:
    """markdown-it keeps the lines of a block, but not where in them a link stands."""

    def noting(state: StateInline, silent: bool) -> bool:
        start, before = state.pos, len(state.tokens)
        found = rule(state, silent)
        if found and not silent:
            token = next(each for each in state.tokens[before:] if each.type != "text")
            bracket = state.src.index("[", start)
            label = state.src[bracket + 1 : state.md.helpers.parseLinkLabel(state, bracket)]
            token.meta = {"first": start, "last": state.pos - 1, "label": label}
        return found

    return noting


_parser = MarkdownIt("commonmark")
_parser.inline.ruler.at("link", _noting_its_place(rules_inline.link))
_parser.inline.ruler.at("image", _noting_its_place(rules_inline.image))


@lru_cache(16)
def _tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_parser.parse(text))


@lru_cache(16)
def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def _lines(text: str, node: SyntaxTreeNode) -> slice:
    """The part of the text that a block takes up."""
    assert node.map
    starts = _line_starts(text)
    return slice(*(starts[min(line, len(starts) - 1)] for line in node.map))


def _offset(text: str, inline: SyntaxTreeNode, place: int) -> int:
    """Where a bracket of a paragraph stands in the text, whose lines may have an indent or a `>` more."""
    sign = inline.content[place]
    offset: int = _lines(text, inline).stop
    for _ in range(inline.content.count(sign, place)):
        offset = text.rindex(sign, 0, offset)
    return offset


def _links(text: str) -> Iterator[tuple[slice, Link]]:
    for inline in _tree(text).walk():
        if inline.type == "inline":
            yield from _links_in(text, inline, inline)


def _links_in(text: str, inline: SyntaxTreeNode, parent: SyntaxTreeNode) -> Iterator[tuple[slice, Link]]:
    for node in parent.children:
        target = urlsplit(str(node.attrs.get("href") or node.attrs.get("src") or ""))
        if target.path and not (target.scheme or target.netloc):
            first, last = (_offset(text, inline, node.meta[end]) for end in ("first", "last"))
            place = slice(first, last + 1)
            yield place, Link(text[place], node.meta["label"], unquote(target.path), node.type == "image")
        elif node.type != "image":
            yield from _links_in(text, inline, node)


def relink(text: str, rewrite: Callable[[Link], str]) -> str:
    """Put what `rewrite` gives in the place of each link to a file, from the first to the last."""
    text = text.replace("\r\n", "\n")
    parts, done = [], 0
    for place, link in _links(text):
        label = relink(link.label, rewrite) if "](" in link.label else link.label  # it may hold a picture
        parts += [text[done : place.start], rewrite(Link(link.source, label, link.path, link.is_picture))]
        done = place.stop
    return "".join([*parts, text[done:]])


class Block(Struct, frozen=True):
    """A paragraph, quotation, fence or the like, that is inside no other."""

    kind: str  # markdown-it's name, such as "blockquote" or "fence"
    place: slice
    code: str  # what a fence holds
    paths: tuple[str, ...]  # of the files that it links to


def blocks(text: str) -> Iterator[Block]:
    links = list(_links(text))
    for node in _tree(text).children:
        place = _lines(text, node)
        paths = tuple(link.path for at, link in links if place.start <= at.start < place.stop)
        yield Block(node.type, place, node.content if node.type == "fence" else "", paths)


def inline_html(text: str) -> str:
    """A paragraph or a heading as HTML, without its own tag, its links to files, or any HTML typed in it."""
    inline = _parser.parse(relink(text, lambda link: link.label))[1].content
    return str(MarkdownIt("commonmark", {"html": False}).renderInline(inline))


def code_spans(text: str) -> list[str]:
    return [node.content for node in _tree(text).walk() if node.type == "code_inline"]
