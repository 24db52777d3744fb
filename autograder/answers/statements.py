"""Source as top-level statements, and which of them a function depends on."""

import __future__

import ast
import marshal
import warnings
from collections.abc import Iterable, Iterator, Sequence
from types import CodeType

from msgspec import Struct

from autograder.worker.loader import Step

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)


class Import(Struct, frozen=True):
    parts: tuple[str, ...]
    name: str  # what `from` takes, "*", or "" for a plain import
    relative: bool


class Statement(Struct, frozen=True):
    step: Step
    file: str
    mentions: frozenset[str]  # global and attribute names
    alters: frozenset[str]  # names whose objects it may change in place, or a function may when called
    imports: tuple[Import, ...]
    defines: str = ""  # the name of a def or class
    blank: bool = False  # a def whose body is still the stub's
    always: bool = False  # its effect cannot be told from its names: `import *`, a decorator


def parse(text: str, file: str) -> list[Statement]:
    """Raises SyntaxError for whatever Python would refuse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return [_statement(part, file) for node in ast.parse(text, file).body for part in _split(node)]
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error) or "the code is nested too deeply") from None


def _split(node: ast.stmt) -> Iterator[ast.stmt]:
    """One import for each name, so that an unused or missing one does not take the others with it."""
    if isinstance(node, ast.Import):
        yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (ast.copy_location(ast.ImportFrom(node.module, [a], node.level), node) for a in node.names)
    else:
        yield node


def _statement(top: ast.stmt, file: str) -> Statement:
    # Annotations are left unevaluated, so they need nothing to be imported.
    code = compile(ast.Module([top], []), file, "exec", __future__.annotations.compiler_flag, True)
    binds: set[str] = set()
    alters: set[str] = set()
    imports: list[Import] = []
    for node in ast.walk(top):
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                binds.add(node.id)
        elif isinstance(node, ast.Subscript | ast.Attribute):
            if not isinstance(node.ctx, ast.Load):
                alters.add(_base(node))
        elif isinstance(node, ast.Expr):
            if isinstance(call := node.value, ast.Call) and _base(call.func) != "print":
                alters.update(map(_base, (call.func, *call.args)))
        elif isinstance(node, _IMPORTS):
            binds.update(alias.asname or alias.name.partition(".")[0] for alias in node.names)
            imports += _imports(node)
        elif isinstance(node, _DEFINITIONS):
            binds.add(node.name)
        elif isinstance(node, ast.Global):
            alters.update(node.names)
    defines = top.name if isinstance(top, _DEFINITIONS) else ""
    timed = not isinstance(top, _DEFINITIONS + _IMPORTS)
    return Statement(
        Step(marshal.dumps(code), frozenset([defines] if defines else binds), timed),
        file,
        frozenset(_names(code)),
        frozenset(alters),
        tuple(imports),
        defines,
        blank=isinstance(top, ast.FunctionDef) and all(map(_placeholder, top.body)),
        always=bool(getattr(top, "decorator_list", None)) or "*" in binds,
    )


def _imports(node: ast.Import | ast.ImportFrom) -> list[Import]:
    if isinstance(node, ast.Import):
        return [Import(tuple(alias.name.split(".")), "", False) for alias in node.names]
    return [Import(tuple((node.module or "").split(".")), alias.name, node.level > 0) for alias in node.names]


def _base(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _placeholder(node: ast.stmt) -> bool:
    if isinstance(node, ast.Raise) and node.exc:
        return _base(node.exc.func if isinstance(node.exc, ast.Call) else node.exc) == "NotImplementedError"
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def needed(statements: Sequence[Statement], names: Iterable[str]) -> list[Statement]:
    """The statements that the given names depend on, in order. Scratch work beside them is never run."""
    # `np.seterr(...)` or `softmax(x)` calls a module or a function, and changes neither.
    fixed = {name for statement in statements if not statement.step.timed for name in statement.step.binds}
    effects = {statement.defines: statement.alters for statement in statements if statement.defines}
    providers: dict[str, list[int]] = {}
    for index, statement in enumerate(statements):
        provides = statement.step.binds
        if statement.step.timed:
            called = (effects[name] for name in statement.mentions if name in effects)
            provides |= statement.alters.union(*called) - fixed
        for name in ("*",) * statement.always + tuple(provides):
            providers.setdefault(name, []).append(index)
    kept: set[int] = set()
    waiting = ["*", *names]
    while waiting:
        for index in providers.pop(waiting.pop(), ()):
            if index not in kept:
                kept.add(index)
                waiting += statements[index].mentions
    return [statements[index] for index in sorted(kept)]
