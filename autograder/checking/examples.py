"""Put a failure into words: what was called, what came back, and what to look at next."""

import ast
import builtins
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from autograder.checking.differences import common_pattern, indented, show
from autograder.checking.proxy import Call, Handle
from autograder.checking.suite import CheckOutcome
from autograder.checks import Failure
from autograder.core.language import tr
from autograder.runtime.program import Raised

MAX_INPUT_LINES = 16  # beyond which the largest inputs are shown by their shapes
MAX_METHOD_CALLS = 8


def example(
    outcome: CheckOutcome, stub: str, texts: Mapping[str, str], others: Sequence[CheckOutcome] = ()
) -> str:
    """The whole story. Only for a worker that has met neither a hidden input nor a reference."""
    assert outcome.failure
    failure, signatures = outcome.failure, _signatures(stub)
    calls = outcome.calls[: failure.calls_before]
    direct = [call for call in calls if call.direct][-2:]
    if failure.kind == "changed":
        direct = [call for call in calls if call.changed][:1]
    later = [call for call in calls[-1:] if not call.direct and failure.kind != "changed"]
    if later and any("." in name for name in signatures):  # an object's state comes from all of its calls
        later = list(takewhile(lambda call: not call.direct, reversed(calls)))[:MAX_METHOD_CALLS][::-1]
    paragraphs = [_called(call, signatures) for call in (*direct, *later)]
    if calls and failure.kind not in ("changed", "raised") and any("." in name for name in signatures):
        paragraphs += [tr("Then {call}", call=f".{name}") for name in calls[-1].then_read[-MAX_METHOD_CALLS:]]
    mismatches = [each.failure.mismatch for each in (outcome, *others) if each.failure]
    if failure.kind == "changed" and direct and direct[0].direct:
        names = [_parameter(signatures, direct[0].name, key) for key in direct[0].changed]
        paragraphs.append(tr("The call changed {arguments}.", arguments=", ".join(names)))
    elif failure.kind == "stopped":  # the diagnosis says why
        paragraphs.append(place(failure.raised, texts))
    else:
        paragraphs += [
            failure.detail,
            common_pattern(failure.mismatch, mismatches),
            place(failure.raised, texts),
        ]
    if printed := "".join(call.printed for call in (*direct[-1:], *later)).strip():
        paragraphs.append(tr("Your code printed:") + indented("\n".join(printed[:400].splitlines()[:6])))
    # Keras puts bold type and backspaces into its errors and progress bars.
    return re.sub(r"\x1b\[[\d;]*m|[\x08\r]", "", "\n".join(filter(None, paragraphs)))


def wrong_parts(outcomes: Sequence[CheckOutcome]) -> str:
    """Which named parts are wrong, if others were right in every one of these checks."""
    names = dict.fromkeys(name for outcome in outcomes for name in outcome.parts)
    wrong = [name for name in names if any(outcome.parts.get(name) is False for outcome in outcomes)]
    is_complete = all(outcome.parts.keys() & set(wrong) for outcome in outcomes if outcome.failure)
    if not wrong or len(wrong) == len(names) or not is_complete:
        return ""
    shown = [_part_name(name) for name in wrong[:8]]
    return tr(
        "Wrong in the public checks: {parts}. The other parts are right there.",
        parts=", ".join(shown) + (" ..." if wrong[8:] else ""),
    )


def _part_name(name: str) -> str:
    """A part is called by a phrase, by an expression such as `grads['b']`, or by both with a comma between."""
    first, *more = (tr(piece) if " " in piece else f"`{piece}`" for piece in name.split(", "))
    return f"{first} ({', '.join(more)})" if more else first


def _signatures(stub: str) -> dict[str, list[str]]:
    """The parameters of each function in the stub, of each class, and of each `Class.method`."""

    def parameters(function: ast.FunctionDef) -> list[str]:
        return [
            arg.arg
            for arg in (*function.args.posonlyargs, *function.args.args)
            if arg.arg not in ("self", "cls")
        ]

    found = {}
    for node in ast.parse(stub).body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = parameters(node)
        elif isinstance(node, ast.ClassDef):
            methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
            found |= {f"{node.name}.{each.name}": parameters(each) for each in methods}
            found[node.name] = found.get(f"{node.name}.__init__", [])
    return found


def _parameter(signatures: Mapping[str, list[str]], function: str, key: int | str) -> str:
    names = signatures.get(function, [])
    if isinstance(key, str):
        return key
    return names[key] if key < len(names) else tr("argument {number}", number=key + 1)


def _called(call: Call, signatures: Mapping[str, list[str]]) -> str:
    """A check's own helpers mean nothing to the student, so they are not named."""
    if call.direct:
        names = signatures.get(call.name, [])
        return tr("Called {call}", call=_with_arguments(call.name, names, call))
    if call.by_check:
        theirs = [repr(value).strip("<>") for value in call.args if isinstance(value, Handle)]
        functions = [name for name in theirs if name in signatures]
        return (
            tr("The check called {function} itself, with inputs of its own.", function=functions[0])
            if functions
            else ""
        )
    owner, _, method = call.name.partition(".")
    if any(name.startswith(f"{owner}.") for name in signatures):  # a method, which may be inherited
        method = method or ("forward" if f"{owner}.forward" in signatures else "__call__")
        names = signatures.get(f"{owner}.{method}", [])
        return tr("Then {call}", call=_with_arguments(f".{method}", names, call))
    if not call.raised and all(isinstance(value, Handle) for value in call.args):
        return ""  # it shows no input
    return tr("Then, on what it returned: {call}", call=_with_arguments(call.name, [], call))


def _with_arguments(function: str, names: Sequence[str], call: Call) -> str:
    inline, below = [], []
    for name, text in _shown_arguments(names, call):
        if len(text) <= 30 and "\n" not in text:
            inline.append(f"{name}={text}" if name else text)
        else:
            name = name or ("x" if len(call.args) == 1 else f"x{len(inline) + 1}")
            inline.append(name)
            below.append(indented(f"{name} = " + text.replace("\n", "\n" + " " * (len(name) + 3))))
    return f"{function}({', '.join(inline)})" + "".join(below)


def _shown_arguments(names: Sequence[str], call: Call) -> list[tuple[str, str]]:
    named = [(names[index] if index < len(names) else "", value) for index, value in enumerate(call.args)]
    named += call.kwargs.items()
    texts = [show(value) for _, value in named]
    for index in sorted(range(len(texts)), key=lambda index: -texts[index].count("\n")):
        if sum(text.count("\n") + 1 for text in texts) > MAX_INPUT_LINES and "\n" in texts[index]:
            texts[index] = tr("an array of shape {shape}", shape=named[index][1].shape)
    return [(name, text) for (name, _), text in zip(named, texts, strict=True)]


def place(raised: Raised | None, texts: Mapping[str, str]) -> str:
    lines = texts.get(raised.file, "").split("\n") if raised else []
    if not raised or raised.file not in texts or not 0 < raised.line <= len(lines):
        return ""
    return tr("In {file}, line {line}:", file=raised.file, line=raised.line) + indented(
        lines[raised.line - 1].strip()[:200]
    )


def summary(outcome: CheckOutcome) -> str:
    """A few words that hold nothing of the worker's or of the inputs. A part's name may come from those."""
    assert outcome.failure
    text = _in_brief(outcome.failure)
    if outcome.share:
        right, total = sum(outcome.parts.values()), len(outcome.parts)
        text += " " + tr("Right parts: {right} of {total}.", right=right, total=total)
    return text


def _in_brief(failure: Failure) -> str:
    if failure.raised:
        error = next((name for name in failure.raised.types if _builtin_error(name)), "Exception")
        return tr("It raised {error}.", error=error)
    return {
        "none": tr("It returned None."),
        "type": tr("The result does not have the form that the docstring asks for."),
        "shape": tr("The result has the wrong shape."),
        "value": tr("The result has wrong values."),
        "not-raised": tr("It did not raise the error that the docstring asks for."),
        "changed": tr("The call changed its arguments."),
    }.get(failure.kind, tr("The result is not right."))


def _builtin_error(name: str) -> bool:
    found = getattr(builtins, name, None)
    return isinstance(found, type) and issubclass(found, BaseException)
