"""Edits of whole statements: what one does with its value, where it stands, and one more or less."""

import ast
import builtins
import textwrap
from collections.abc import Iterator
from typing import Any

from autograder.runtime.editing.observing import kind
from autograder.runtime.editing.scope import NUMERIC, SEQUENCES, Scope, unlikeness
from autograder.runtime.editing.source import Edit, Function, Loop, Source, Splice, is_inert, last_name
from autograder.runtime.editing.values import OPERATORS

MAX_MOVE = 4  # statements that one can be moved past
_EXITS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def edits(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    yield from _rewritten(scope, statement)
    if _has_own_lines(scope.source, statement):
        yield from _branches(scope, statement)
        yield from _moved(scope, statement)
        yield from _added_before(scope, statement)
        yield from _added_after(scope, statement)
        yield from _state_updates(scope, statement)


def _has_own_lines(source: Source, statement: ast.stmt) -> bool:
    start, end = source.span(statement)
    rest = source.text[end : source.line_end(end)].strip()
    return (
        not _indent(source, statement).strip()
        and not source.text.startswith("elif", start)
        and rest[:1] in "#"
    )


def _indent(source: Source, statement: ast.stmt) -> str:
    start = source.span(statement)[0]
    return source.text[source.line_start(start) : start]


def _rewritten(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    source = scope.source

    def becomes(cost: float, look_at: str, text: str) -> Edit:
        return scope.splice(cost, look_at, statement, *source.span(statement), text)

    if not source.of(statement).startswith("elif"):
        yield becomes(4.2 if "\n" in source.of(statement) else 3.7, "extra", "pass")
    in_loop = bool(source.loops_around(statement))
    match statement:
        case ast.Assign([target], value):
            start, end = source.operator_between(target, value)
            if not isinstance(target, ast.Tuple):
                for operator, cost in (("+=", 2.2), ("-=", 3.5), ("*=", 4), ("/=", 4.5)):
                    yield scope.splice(
                        cost if in_loop else cost + 1.5, "update", statement, start, end, operator
                    )
                yield becomes(4.5, "update", f"{source.of(target)}.append({source.of(value)})")
            if isinstance(value, ast.Call) and scope.kind(value) == "none":
                yield becomes(1.5, "update", source.of(value))
            yield from _taken_whole(scope, statement, target, value)
        case ast.AugAssign(target, _, value):
            start, end = source.operator_between(target, value)
            operator, name = source.text[start : end - 1], source.of(target)
            for other, cost in {"": 2.7, **OPERATORS.get(operator, {})}.items():
                if other != "**":
                    yield scope.splice(
                        cost, "operator" if other else "update", statement, start, end, f"{other}="
                    )
            yield becomes(2.5, "update", f"{name} = {name} {operator} {source.operand(value)}")
            yield becomes(3.5, "update", f"{name}.append({source.of(value)})")
            if isinstance(value, ast.Call) and scope.kind(value) == "none":
                yield becomes(1.5, "update", source.of(value))
        case ast.Expr(value):
            yield from _kept(scope, statement, value)
        case ast.Return(None):
            for term in scope.terms(statement):
                yield becomes(2.5 + term.cost, "return", f"return {term.text}")
            yield from (becomes(3, "return", f"return {text}") for text in ("0", "[]"))
        case ast.Break() | ast.Continue():
            yield becomes(3, "return", "break" if isinstance(statement, ast.Continue) else "continue")
            for term in scope.names(statement):
                yield becomes(5 + term.cost, "return", f"return {term.text}")
    if isinstance(statement, ast.Return) and in_loop:
        yield from (becomes(4, "return", text) for text in ("break", "continue"))
    match statement:
        # With an index that repeats, NumPy stores only the last value.
        case ast.Assign([ast.Subscript(array, index)], value) | ast.AugAssign(
            ast.Subscript(array, index), _, value
        ):
            if scope.numpy and scope.kind(array) == scope.kind(index) == "array":
                arguments = ", ".join(map(source.of, (array, index, value)))
                yield becomes(3.5, "update", f"{scope.numpy}.add.at({arguments})")


def _taken_whole(scope: Scope, statement: ast.stmt, target: ast.expr, value: ast.expr) -> Iterator[Edit]:
    """A call returns several things, and one name took them all, or the name was one too few."""
    if scope.kind(value) != "tuple" or not isinstance(value, ast.Call):
        return
    start, end = scope.source.span(target)
    yield scope.splice(4, "update", statement, start, start, "_, ")
    yield scope.splice(4, "update", statement, end, end, ", _")


def _kept(scope: Scope, statement: ast.stmt, value: ast.expr) -> Iterator[Edit]:
    """The statement works something out, and drops it."""
    source = scope.source
    start = source.span(statement)[0]
    if isinstance(value, ast.Call) and last_name(value) == "print":
        for argument in value.args[-1:]:
            yield scope.splice(
                2, "return", statement, *source.span(statement), f"return {source.of(argument)}"
            )
    elif isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        yield scope.splice(
            1, "update", statement, *source.operator_between(value.left, value.comparators[0]), "="
        )
    elif scope.kind(value) != "none":
        yield scope.splice(2, "return", statement, start, start, "return ")
        for term in scope.names(statement):
            cost = 2 + unlikeness(term.value, scope.value(value))
            yield scope.splice(cost, "update", statement, start, start, f"{term.text} = ")


def _branches(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    source = scope.source
    if not isinstance(statement, ast.If):
        return
    start = source.span(statement)[0]
    yield scope.splice(4.5, "condition", statement, start, start + 2, "elif")
    yield scope.splice(5.5, "condition", statement, start, start + 2, "while")
    for branch in ast.walk(statement):
        if isinstance(branch, ast.If) and source.of(branch).startswith("elif"):
            start = source.span(branch)[0]
            yield scope.splice(4.5, "condition", branch, start, start + 4, "if")


def _lines_of(source: Source, statement: ast.stmt, indent: str) -> str:
    text = _indent(source, statement) + source.text[source.span(statement)[0] : _end(source, statement)]
    return textwrap.indent(textwrap.dedent(text), indent)


def _end(source: Source, statement: ast.stmt) -> int:
    return source.line_end(source.span(statement)[1])


def _after(source: Source, statement: ast.stmt, lines: str) -> Splice:
    return Splice(_end(source, statement), _end(source, statement), "\n" + lines)


def _before(source: Source, statement: ast.stmt, lines: str) -> Splice:
    start = source.line_start(source.span(statement)[0])
    return Splice(start, start, lines + "\n")


def _moved(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    source = scope.source
    start, end = source.span(statement)
    block = source.block_of(statement)
    removal = Splice(start, end, "pass")
    if len(block) > 1:
        removal = Splice(source.line_start(start) - 1, _end(source, statement), "")
    others = [
        each
        for each in scope.statements
        if not start <= source.span(each)[0] < end and _has_own_lines(source, each) and not is_inert(each)
    ]
    around = list(source.ancestors(statement))
    for other in others:
        low, high = sorted((start, source.span(other)[0]))
        distance = sum(low < source.span(each)[0] < high for each in others)
        if distance >= MAX_MOVE and other not in around:
            continue
        lines = _lines_of(source, statement, _indent(source, other))
        is_sibling = other in block
        is_later = source.span(other)[0] > start
        # Right after the block that it ends, or at the end of the block before it, only the indent changes.
        keeps_order = _end(source, other) == _end(source, statement) or not (
            is_sibling or is_later or distance
        )
        cost = 3.2 if other in around else 3.5 + distance / 2 + (0 if is_sibling else 0.7)
        if not is_later and (is_sibling or other in around):
            yield Edit(cost, "order", statement, (removal, _before(source, other, lines)), (start,))
        if (is_later or not is_sibling) and not isinstance(other, _EXITS):
            splices = (removal, _after(source, other, lines))
            yield Edit(
                2.5 if keeps_order else cost,
                "indent" if keeps_order else "order",
                statement,
                splices,
                (start,),
            )
        if is_later and not is_sibling and source.block_of(other)[0] is other:
            yield Edit(cost, "order", statement, (removal, _before(source, other, lines)), (start,))
    yield from _dedented_together(scope, statement)


def _dedented_together(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    """The rest of a block, from this statement on, belongs after it."""
    source = scope.source
    block, parent = source.block_of(statement), source.parent[statement]
    rest = block[block.index(statement) :]
    if isinstance(parent, Loop | ast.If) and 1 < len(rest) < len(block):
        start, end = source.line_start(source.span(statement)[0]), _end(source, rest[-1])
        lines = textwrap.indent(textwrap.dedent(source.text[start:end]), _indent(source, parent))
        yield Edit(3.5, "indent", statement, (Splice(start, end, lines),))


def _added_before(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    """At the top of a function: a first value, a copy of an argument, or the case in which that is empty."""
    source = scope.source
    if statement is not next((each for each in scope.function.body if not is_inert(each)), None):
        return
    indent = _indent(source, statement)
    for name in sorted(scope.read | scope.stores.keys()):
        if name not in scope.variables and name not in scope.namespace and not hasattr(builtins, name):
            for value in ("0", "[]", "1", "{}"):
                yield Edit(
                    3.5, "before", scope.function, (_before(source, statement, f"{indent}{name} = {value}"),)
                )
    for name in scope.parameters:
        argument: Any = scope.variables.get(name)
        additions = {}
        if kind(argument) in ("list", "tuple", "dict", "set"):
            additions[f"{name} = {'list' if kind(argument) == 'tuple' else kind(argument)}({name})"] = 4.7
        if kind(argument) in ("array", "list") and scope.numpy:
            additions[f"{name} = {scope.numpy}.array({name}, dtype=float)"] = 4.7
        if kind(argument) in ("dict", *SEQUENCES):
            for result in ("0", "[]", name, "None", "False", "True", '""'):
                cost = 3.8 if not len(argument) else 6.5
                additions[f"if len({name}) == 0:\n{indent}return {result}"] = cost
        for text, cost in additions.items():
            splice = _before(source, statement, textwrap.indent(text, indent))
            yield Edit(cost, "before", scope.function, (splice,))


def _added_after(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    source = scope.source
    parent = source.parent[statement]
    block = [each for each in source.block_of(statement) if not is_inert(each)]
    if isinstance(statement, _EXITS) or statement is not block[-1]:
        return
    additions: dict[str, float] = {}
    terms = scope.terms(statement, after=True)
    names = [term for term in terms if term.text.isidentifier()]
    if isinstance(parent, Function):
        additions |= {f"return {term.text}": 2.7 + term.cost for term in terms}
        additions |= {f"return {text}": 4 for text in ("0", "-1", "[]", "True", "False")}
    elif isinstance(parent, ast.If) and source.loops_around(statement):
        additions |= {"break": 3.5, "continue": 5}
    if isinstance(parent, Loop | ast.If) and source.loops_around(statement):
        for target in names:
            if kind(target.value) == "int":
                additions |= {f"{target.text} += 1": 4.5, f"{target.text} -= 1": 5}
            for term in terms if target.text in scope.read else ():
                if term.text == target.text:
                    continue
                if not unlikeness(target.value, term.value) and kind(term.value) in (
                    *NUMERIC,
                    "list",
                    "dict",
                ):
                    additions[f"{target.text} = {term.text}"] = 5.3 + term.cost
                if kind(target.value) == "list" and term in names:
                    additions[f"{target.text}.append({term.text})"] = 5.5 + term.cost
    last_line = source.span(statement)[1] - 1
    for text, cost in additions.items():
        splice = _after(source, statement, _indent(source, statement) + text)
        yield Edit(cost, "after", parent, (splice,), (last_line,))


def _state_updates(scope: Scope, statement: ast.stmt) -> Iterator[Edit]:
    """A method forgets an update that another makes, or leaves every instance to share one of the class's."""
    source, owner = scope.source, scope.source.parent.get(scope.function)
    if not isinstance(owner, ast.ClassDef) or is_inert(statement):
        return
    indent = _indent(source, statement)
    for member in owner.body:
        match member:
            case ast.Assign([ast.Name(name)], value) if scope.function.name == "__init__":
                splice = _before(source, statement, f"{indent}self.{name} = {source.of(value)}")
                yield Edit(3, "before", statement, (splice,))
            case ast.FunctionDef(body=body) if member is not scope.function and not isinstance(
                statement, _EXITS
            ):
                for text in map(source.of, body):
                    if text.startswith("self.") and "\n" not in text:
                        splice = _after(source, statement, indent + text)
                        yield Edit(4, "after", statement, (splice,), (source.span(statement)[1] - 1,))
