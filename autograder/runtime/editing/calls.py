"""Edits of calls: another function, a call more or less, and other arguments."""

import ast
import builtins
import difflib
import inspect
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.runtime.editing.observing import is_real_valued, kind
from autograder.runtime.editing.scope import Scope, Term, shape
from autograder.runtime.editing.source import Edit, last_name
from autograder.runtime.tables import is_table
from autograder.runtime.tensors import is_tensor

# Functions that people take for each other.
FAMILIES = tuple(
    family.split()
    for family in (
        "sum mean",
        "max min",
        "sum max prod cumsum len",
        "mean median std var",
        "argmax argmin max argsort",
        "argmin min",
        "sort argsort",
        "maximum minimum",
        "max maximum",
        "min minimum",
        "tanh exp log sqrt square abs tan sin cos",
        "log log2 log10 log1p",
        "exp exp2 expm1",
        "zeros ones empty",
        "zeros_like ones_like empty_like copy",
        "zeros zeros_like",
        "stack concatenate vstack hstack array column_stack",
        "split hsplit vsplit",
        "dot outer multiply matmul",
        "array asarray",
        "reshape transpose swapaxes",
        "ravel flatten",
        "repeat tile",
        "tril triu",
        "floor ceil round int float",
        "any all",
        "append extend add",
        "append remove",
        "remove pop discard",
        "sort reverse",
        "sorted reversed list tuple set",
        "range enumerate",
        "keys values items",
        "index count find rfind",
        "upper lower",
        "strip lstrip rstrip",
        "startswith endswith",
        "copy deepcopy",
        "dump dumps",
        "load loads",
        "SimpleRNN LSTM GRU",
        "SimpleRNNCell LSTMCell GRUCell",
        "Adam AdamW SGD RMSprop",
        "relu tanh sigmoid gelu leaky_relu",
        "ReLU Tanh Sigmoid GELU LeakyReLU",
        "softmax log_softmax",
        "squeeze unsqueeze",
        "idxmax idxmin",
        "nlargest nsmallest",
        "head tail",
        "loc iloc",
        "count size nunique",
        "isna notna",
        "ffill bfill",
        "year month day",
    )
)
REDUCTIONS = ("sum", "mean", "max", "min", "prod", "std", "var", "argmax", "argmin", "norm", "any", "all")
ALONG_AN_AXIS = (*REDUCTIONS, "stack", "concatenate", "split", "cumsum", "sort", "argsort", "flip", "roll")
_SEQUENCE_FORMS = {
    "list({})": 4.5,
    "tuple({})": 5,
    "sorted({})": 4.5,
    "set({})": 5.5,
    "len({})": 5,
    "sum({})": 5.5,
    "[{}]": 5,
}
_SLICE_FORMS = {
    "({})[::-1]": 4,
    "({})[:]": 4.5,
    "({})[1:]": 4.5,
    "({})[:-1]": 4.5,
    "({})[0]": 5,
    "({})[-1]": 5,
}
# By the kind of a value, what may be missing around it. `np` stands for the student's name for NumPy.
WRAPPERS: dict[str, dict[str, float]] = {
    "array": {"({}).copy()": 4, "({}).astype(float)": 4.5, "({}).astype(int)": 6, "({}).tolist()": 5.5}
    | {"({}).sum()": 4.5, "({}).mean()": 4.5, "({}).sum(axis=0)": 4.5, "({}).sum(axis=-1)": 5.5}
    | {"({}).mean(axis=0)": 6, "({}).max()": 6, "({}).argmax(axis=-1)": 6, "len({})": 6.5},
    "list": _SEQUENCE_FORMS | _SLICE_FORMS | {"np.array({})": 4, "np.mean({})": 5.5, '"".join({})': 4.5},
    "tuple": _SEQUENCE_FORMS | _SLICE_FORMS,
    "str": _SEQUENCE_FORMS | _SLICE_FORMS | {"({}).lower()": 5.5, "({}).strip()": 5.5, "int({})": 5.5},
    "set": _SEQUENCE_FORMS,
    "dict": {"dict({})": 4.5, "({}).items()": 4.5, "({}).values()": 4.5, "list({})": 5.5},
    "object": {"list({})": 4.5, "reversed({})": 4, "np.array({})": 4.5, "float({})": 5},
    "int": {"[{}]": 4.5, "({},)": 5, "abs({})": 6, "float({})": 6, "str({})": 6, "max({}, 0)": 6},
    "float": {"int({})": 5, "float({})": 5, "abs({})": 5.5, "min({}, 1)": 5, "max({}, 1)": 6, "[{}]": 6},
}
_TABLE_FORMS = {
    "({}).fillna(0)": 4,
    "({}).dropna()": 4,
    "({}).reset_index(drop=True)": 4,
    "({}).reset_index()": 4.5,
    "({}).sort_index()": 4.5,
    "({}).drop_duplicates()": 5,
    "({}).copy()": 4,
}
_COLUMN_FORMS = {
    "({}).sort_values()": 4.5,
    "({}).sort_values(ascending=False)": 4.5,
    "({}).str.lower()": 5,
    "({}).str.strip()": 5,
    "({}).sum()": 5,
    "({}).mean()": 5,
}
_TENSOR_FORMS = {
    "torch.nn.Parameter({})": 4,
    "({}).relu()": 4.3,
    "({}).tanh()": 4.5,
    "({}).sigmoid()": 4.5,
    "({}).softmax(-1)": 5,
    "({}).T": 4.5,
    "({}).sum()": 5,
    "({}).mean()": 5,
    "({}).item()": 5,
    "({}).detach()": 5,
    "({}).clone()": 5,
}
_MATHS = {"np.tanh({})": 4.3, "np.exp({})": 4.5, "np.log({})": 4.5, "np.sqrt({})": 4.3, "np.abs({})": 5.5}
_LOOPED_OVER = {"range({})": 3, "range(len({}))": 3, "enumerate({})": 3.5, "reversed({})": 3, "list({})": 3.5}
_ACTIVATIONS = ("softmax", "tanh", "sigmoid", "relu")


def edits(scope: Scope, node: ast.expr) -> Iterator[Edit]:
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or isinstance(
        node, ast.Slice | ast.Starred
    ):
        return
    parent = scope.source.parent[node]
    if isinstance(node, ast.Attribute):
        yield from _attributes(scope, node)
    if isinstance(parent, ast.Call) and parent.func is node:
        yield from _other_functions(scope, parent)
    elif not isinstance(parent, ast.Expr) or scope.kind(node) == "function":
        yield from _wrapped(scope, node)
    if isinstance(node, ast.Call):
        yield from _unwrapped(scope, node)
        yield from _arguments(scope, node)


def _relatives(name: str) -> Iterator[tuple[str, float]]:
    for family in FAMILIES:
        if name in family:
            yield from ((other, 2.3 + len(family) / 6) for other in family if other != name)


def _attributes(scope: Scope, node: ast.Attribute) -> Iterator[Edit]:
    owner = scope.value(node.value)
    offered = [name for name in dir(owner) if not name.startswith("_")]
    others = {name: cost for name, cost in _relatives(node.attr) if name in offered}
    exists = node.attr in offered
    if not exists or not (owner is np or isinstance(owner, np.ndarray)):
        close = difflib.get_close_matches(node.attr, offered, 4, 0.75 if exists else 0.6)
        others = {name: (4 if exists else 1.5) + rank / 3 for rank, name in enumerate(close)} | others
    end = scope.source.span(node)[1]
    for name, cost in others.items():
        if name != node.attr:
            yield scope.splice(cost, "function", node, end - len(node.attr), end, name)


def _other_functions(scope: Scope, call: ast.Call) -> Iterator[Edit]:
    source, callee, name = scope.source, call.func, last_name(call)
    is_method = isinstance(callee, ast.Attribute) and scope.kind(callee.value) != "module"
    if isinstance(callee, ast.Name):
        for other, cost in _relatives(name):
            if hasattr(builtins, other) or other in scope.namespace:
                yield scope.edit(cost, "function", callee, other)
            elif scope.numpy and hasattr(np, other):
                yield scope.edit(cost + 0.5, "function", callee, f"{scope.numpy}.{other}")
        if name == "set":  # which forgets the order
            yield scope.edit(3.5, "function", callee, "dict.fromkeys")
        if scope.numpy and hasattr(np, name):
            yield scope.edit(3.5, "function", callee, f"{scope.numpy}.{name}")
        if any(helper.text == name for helper in scope.helpers) and scope.numpy:
            yield scope.edit(3, "function", callee, f"{scope.numpy}.tanh")
    if not is_method:
        for helper in scope.helpers:
            yield scope.edit(3.3 + helper.cost / 2, "function", callee, helper.text)
    arguments = ", ".join(map(source.of, call.args))
    if scope.kind(callee) in ("list", "tuple", "array", "dict", "str"):
        yield scope.edit(1.5, "brackets", call, f"{source.operand(callee)}[{arguments}]")
    if scope.kind(callee) in ("int", "float", "tuple", "array") and isinstance(callee, ast.Attribute):
        yield scope.edit(1.5, "brackets", call, source.of(callee))
    if isinstance(callee, ast.Name) and scope.kind(callee) == "unknown":
        for term in scope.names(call):
            if hasattr(term.value, name):
                yield scope.edit(2.5, "function", callee, f"{term.text}.{name}")
    if isinstance(callee, ast.Attribute) and is_method and not isinstance(source.parent[call], ast.Expr):
        # These methods work in place, and return None.
        receiver = source.operand(callee.value)
        new_values = {
            "sort": f"sorted({', '.join([receiver, *map(source.of, call.keywords)])})",
            "reverse": f"{receiver}[::-1]",
        }
        new_values |= {"append": f"{receiver} + [{arguments}]", "extend": f"{receiver} + {arguments}"}
        if name in new_values:
            yield scope.edit(2.5, "function", call, new_values[name])


def _wrapped(scope: Scope, node: ast.expr) -> Iterator[Edit]:
    source, value = scope.source, scope.value(node)
    parent = source.parent[node]
    if isinstance(node, ast.Constant):
        return
    forms = dict(WRAPPERS.get(kind(value), {}))
    if is_real_valued(value):
        forms |= _MATHS
    if is_table(value):
        forms |= _TABLE_FORMS | (_COLUMN_FORMS if value.ndim == 1 else {})
    if is_tensor(value):
        forms |= _TENSOR_FORMS | _layer_forms(scope)
    if kind(value) in ("array", "list", "float"):
        own = [term for term in scope.names(node) if kind(term.value) == "function"]
        forms |= {_around(scope, helper): 4.5 + helper.cost for helper in scope.helpers + own}
    if kind(value) in ("list", "tuple", "str", "array") and isinstance(parent, ast.stmt):
        for term in scope.names(node):
            if kind(term.value) == "int":
                yield scope.edit(5 + term.cost, "index", node, f"{source.operand(node)}[:{term.text}]")
                yield scope.edit(5.5 + term.cost, "index", node, f"{source.operand(node)}[{term.text}:]")
    if kind(value) == "function":
        forms = {"{}()": 2 if isinstance(node, ast.Attribute) else 5}
    if getattr(parent, "iter", None) is node:
        forms |= _LOOPED_OVER
    is_whole = isinstance(parent, ast.stmt | ast.Dict | ast.Tuple | ast.comprehension)
    for form, cost in forms.items():
        if scope.numpy or "np." not in form:
            text = form.replace("np.", f"{scope.numpy}.").format(source.of(node))
            look_at = "index" if form in _SLICE_FORMS else "type" if form in ("[{}]", "({},)") else "function"
            yield scope.edit(cost if is_whole else cost + 0.5, look_at, node, text)


def _layer_forms(scope: Scope) -> dict[str, float]:
    """A call of each of the module's own layers. One that the method never uses is the likeliest."""
    layers = getattr(scope.variables.get("self"), "__dict__", {}).get("_modules", ())
    text = scope.source.of(scope.function)
    return {f"self.{name}({{}})": 4.5 if f"self.{name}(" in text else 2.5 for name in layers}


def _around(scope: Scope, helper: Term) -> str:
    """A call of the helper on a value, whose further arguments are the variables of the same names."""
    further = [name for name in list(_parameters(helper.value))[1:] if name in scope.stores]
    return f"{helper.text}({', '.join(['{}', *further])})"


def _unwrapped(scope: Scope, call: ast.Call) -> Iterator[Edit]:
    source = scope.source
    if isinstance(call.func, ast.Attribute) and scope.kind(call.func.value) != "module":
        yield scope.edit(3.5, "extra", call, source.of(call.func.value))
    for index, argument in enumerate(call.args[:3]):
        if not isinstance(argument, ast.Constant | ast.Starred):
            yield scope.edit(
                3.3 if len(call.args) == 1 else 4 + index / 2, "extra", call, source.of(argument)
            )


def _parameters(function: Any) -> dict[str, Any]:
    """The parameters that can be passed by name, with their defaults."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return {}
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return {each.name: each.default for each in parameters if each.kind in by_name}


def _arguments(scope: Scope, call: ast.Call) -> Iterator[Edit]:
    source = scope.source
    parameters = _parameters(scope.value(call.func))
    written = sorted([*call.args, *call.keywords], key=source.span)
    for keyword in call.keywords:
        start, end = source.span(keyword)
        earlier = written[: written.index(keyword)]
        comma = source.text.rfind(",", 0, start) if earlier else start
        yield scope.splice(3.5, "argument", call, comma, end + (not earlier and len(written) > 1), "")
        if keyword.arg:
            for name in difflib.get_close_matches(keyword.arg, sorted(parameters.keys() - {keyword.arg}), 2):
                yield scope.splice(3, "argument", call, start, start + len(keyword.arg), name)
            if isinstance(keyword.value, ast.Constant) and keyword.arg == "activation":
                yield from (scope.edit(3, "argument", keyword.value, f'"{each}"') for each in _ACTIVATIONS)
    closing = source.span(call)[1] - 1
    end = len(source.text[:closing].rstrip(", \n")) if written else closing
    separator = ", " if written else ""
    for text, cost in _new_keywords(scope, call, parameters):
        look_at = "shape" if text.startswith(("axis", "keepdims")) else "argument"
        yield scope.splice(cost, look_at, call, end, end, separator + text)
    if call.keywords and not call.args:
        return
    positions = [source.span(argument)[0] for argument in call.args]
    has_room = len(parameters) > len(written) and last_name(call) not in dir(np)
    failed = scope.kind(call) == "unknown"
    if has_room or failed or last_name(call) in ("range", "enumerate", "pop", "round"):
        texts = {term.text: 4.5 + term.cost for term in scope.names(call)} | {"1": 4.5, "0": 5, "-1": 5}
        for text, cost in texts.items():
            if not call.keywords:
                yield scope.splice(cost, "argument", call, end, end, separator + text)
            for start in positions if failed else positions[:1]:
                yield scope.splice(cost + 0.3, "argument", call, start, start, f"{text}, ")
    if failed and len(call.args) > 1:
        start, end = positions[0], source.span(call.args[-1])[1]
        yield scope.splice(3, "brackets", call, start, end, f"({source.text[start:end]})")


def _new_keywords(scope: Scope, call: ast.Call, parameters: dict[str, Any]) -> Iterator[tuple[str, float]]:
    name = last_name(call)
    given = {keyword.arg for keyword in call.keywords} | set(list(parameters)[: len(call.args)])
    owner = scope.value(call.func.value) if isinstance(call.func, ast.Attribute) else None
    is_numpy = isinstance(owner, np.ndarray) or getattr(owner, "__name__", "").startswith("numpy")
    if name in ("sorted", "sort") and not is_numpy and "reverse" not in given:
        yield "reverse=True", 3
    if name in ("sorted", "sort", "max", "min") and not is_numpy and "key" not in given:
        for index in (0, 1, -1):
            yield f"key=lambda item: item[{index}]", 4
            if name.startswith("sort") and "reverse" not in given:
                yield f"key=lambda item: item[{index}], reverse=True", 4.5
    if is_numpy:
        yield from _numpy_keywords(scope, call, given, owner)
        return
    if is_tensor(owner) or getattr(owner, "__name__", "").startswith("torch"):  # which has no signatures
        if name in REDUCTIONS and "keepdim" not in given:
            yield "keepdim=True", 2.3
        if name in (*ALONG_AN_AXIS, "cat") and "dim" not in given:
            yield from ((f"dim={axis}", 2.6) for axis in (-1, 0, 1))
    if is_table(owner) and name in REDUCTIONS and "axis" not in given:
        yield "axis=1", 3
    unused = [term.text for term in scope.names(call) if term.cost < 0]
    for parameter, default in parameters.items():
        if parameter in given:
            continue
        # What a docstring or a variable names is likelier than the dozens of other settings.
        is_mentioned = re.search(rf"\b{parameter.rpartition('_')[2]}\b", scope.source.text) is not None
        if isinstance(default, bool):
            yield f"{parameter}={not default}", 3 if is_mentioned else 4.2 + default
        elif parameter == "fill_value":
            yield "fill_value=0", 3.5
        elif parameter in ("parse_dates", "index_col"):
            columns = list(getattr(scope.value(call), "columns", ()))[:12]
            yield from ((f"{parameter}=[{column!r}]", 4) for column in columns)
        elif parameter == "activation":
            yield from (
                (f'activation="{each}"', 3 if each in scope.source.text else 6) for each in _ACTIVATIONS
            )
        elif parameter in scope.stores:
            yield f"{parameter}={parameter}", 1.5 if parameter in unused else 3.5
        else:
            for variable in unused:
                is_related = any(len(word) > 2 and word in parameter for word in variable.split("_"))
                yield f"{parameter}={variable}", 2.5 if is_related else 4.5


def _numpy_keywords(
    scope: Scope, call: ast.Call, given: set[str | None], owner: Any
) -> Iterator[tuple[str, float]]:
    name = last_name(call)
    subject = owner if isinstance(owner, np.ndarray) else scope.value(call.args[0]) if call.args else None
    if name in REDUCTIONS and "keepdims" not in given:
        yield "keepdims=True", 2.3
    if name in ALONG_AN_AXIS and "axis" not in given:
        axes = ("-1", "0", "1", "(0, 1)") if len(shape(subject)) > 2 else ("-1", "0", "1")
        for axis in axes:
            yield f"axis={axis}", 2.6
            if name in REDUCTIONS and "keepdims" not in given:
                yield f"axis={axis}, keepdims=True", 2.7
    if re.match(r"zeros|ones|empty|full|array|asarray", name) and "dtype" not in given:
        yield "dtype=float", 3.5
        yield "dtype=int", 4.5
