"""Read the YAML files that a course's authors write into typed records."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from autograder.core.atomic import write_whole
from autograder.core.text import decode
from autograder.errors import CourseError

_ADVICE = {
    "Expected `str`, got `object`": "Put quotes around a text that holds a colon and a space.",
    "got `null`": "There is nothing under that key. Fill it in, or delete the entry that holds it.",
}


class YamlRecord(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A mapping in a YAML file, in which a mistyped key is an error."""


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml[T](path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(yaml.load(decode(path.read_bytes()), _Loader), shape, strict=False)
    except OSError as error:
        raise CourseError(f"Cannot read {path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise CourseError(f"{path}, line {line}: {error.problem}.") from None
    except yaml.YAMLError as error:
        raise CourseError(f"{path} is not text: {str(error).splitlines()[0]}.") from None
    except ValueError as error:  # msgspec's errors, and dates such as 30 February
        advice = "".join(f" {text}" for words, text in _ADVICE.items() if words in str(error))
        raise CourseError(f"{path}: {str(error).replace('`$.', '`')}.{advice}") from None


def set_in_list(path: Path, items: str, id: str, key: str, value: str) -> None:
    """Set one key of the item with that id, and leave the rest of the file as its author typed it."""
    text = decode(path.read_bytes())
    wanted = yaml.load(text, _Loader)
    at = [item["id"] for item in wanted[items]].index(id)
    wanted[items][at][key] = value
    top: Any = yaml.compose(text, _Loader)
    (listed,) = (node for name, node in top.value if name.value == items)
    entry = f'{key}: "{value}"'
    edited = _with_entry(text, listed.value[at], key, entry)
    with suppress(yaml.YAMLError, OSError):
        if yaml.load(edited, _Loader) == wanted:  # an anchor may stand in the way
            write_whole(path, edited.encode())
            return
    raise CourseError(f"{path} could not be changed. Give {id} `{entry}` there, and run this again.")


def _with_entry(text: str, mapping: yaml.MappingNode, key: str, entry: str) -> str:
    lines = text.splitlines(keepends=True)
    pairs = {name.value: (name, node) for name, node in mapping.value}
    name, node = pairs.get(key) or pairs["id"]
    line, start, end = lines[name.start_mark.line], name.start_mark.column, node.end_mark.column
    if key in pairs:
        line = line[:start] + entry + line[end:]
    elif mapping.flow_style:
        line = f"{line[:end]}, {entry}{line[end:]}"
    else:
        line += " " * start + entry + ("\r\n" if line.endswith("\r\n") else "\n")
    lines[name.start_mark.line] = line
    return "".join(lines)
