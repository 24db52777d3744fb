"""Fill in the templates. Those of HTML pages escape everything."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from autograder.core.language import tr
from autograder.core.paths import ENGINE

_BYTECODE = Path(__file__).with_name("__pycache__")  # compiling a page takes longer than filling it in
_templates = jinja2.Environment(
    bytecode_cache=jinja2.FileSystemBytecodeCache(str(_BYTECODE)) if os.access(_BYTECODE, os.W_OK) else None,
    loader=jinja2.FileSystemLoader(ENGINE / "templates"),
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


def macros(template: str) -> Any:
    """The template's macros, as functions."""
    return _templates.get_template(template).module


def stream(template: str, /, **context: object) -> Iterator[str]:
    """What `render` gives, in pieces."""
    return _templates.get_template(template).generate(context)
