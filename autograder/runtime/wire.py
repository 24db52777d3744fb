"""What a worker may send to the judge: plain values, numeric arrays and parts, bounded in size and depth."""

import math
import struct
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.msgpack import Ext
from msgspec.structs import replace

from autograder.runtime.program import Raised
from autograder.runtime.values import MAX_BITS, put_together, take_apart

HEADER = struct.Struct("!I")
MAX_BYTES = 4_000_000
MAX_DEPTH = 16
MAX_ITEMS = 200_000
MAX_COLUMNS = 3_000  # and indexes, in all of a reply's pandas objects, each of which is slow to make
_ARRAY, _KEPT, _KIND = 1, 2, 3  # the last stands first in a list of parts


class Reply(Struct, frozen=True):
    value: Any = None
    raised: Raised | None = None
    printed: str = ""
    changed: tuple[int | str, ...] = ()  # the position or keyword of each argument that the call altered


class TooLarge(ValueError):
    """A value past the limits above."""


def plain(value: Any, keep: Callable[[Any], int], depth: int = 0) -> Any:
    """Reduce a value to what can be sent. Anything else stays behind under the number that `keep` gives."""
    if depth > MAX_DEPTH:
        raise TooLarge("the result is nested too deeply")
    if value is None or type(value) in (bool, bytes):
        return value
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, float):
        return float(value)
    if isinstance(value, int) and value.bit_length() <= 63:
        return int(value)
    if isinstance(value, int) and value.bit_length() > MAX_BITS:
        raise TooLarge("the number is far too large")
    if isinstance(value, list) and not isinstance(value, tuple):
        return [plain(item, keep, depth + 1) for item in value]
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {plain(key, keep): plain(item, keep, depth + 1) for key, item in value.items()}
    if type(value) is not np.ndarray and (parts := take_apart(value)):
        return [Ext(_KIND, parts[0].encode()), *(plain(part, keep, depth + 1) for part in parts[1])]
    if hasattr(type(value), "__array__"):
        array = np.asarray(value)
        if array.dtype.kind not in "biuf" or array.ndim == 0:
            item = array.tolist()
            return float(item) if isinstance(item, np.floating) else plain(item, keep, depth + 1)
        if array.nbytes > MAX_BYTES:
            raise TooLarge(f"the result, of shape {array.shape}, is far too large")
        return Ext(_ARRAY, msgspec.msgpack.encode((array.dtype.str, array.shape, array.tobytes())))
    return kept(value, keep)


def kept(value: Any, keep: Callable[[Any], int]) -> Ext:
    """Leave a value behind, whatever it is."""
    return Ext(_KEPT, msgspec.msgpack.encode((keep(value), type(value).__name__)))


class _Kind(Struct):
    name: str


class _Kept(Struct):
    number: int
    kind: str


def decode(data: bytes, handle: Callable[[int, str], Any]) -> Reply:
    """Read a hostile reply. Whatever is wrong with it, the error is a ValueError."""

    room, has_marks = MAX_BYTES, False

    def extension(code: int, body: memoryview) -> Any:
        nonlocal room, has_marks
        has_marks |= code != _ARRAY
        if code == _KIND:
            return _Kind(bytes(body).decode())
        if code == _KEPT:
            number, kind = msgspec.msgpack.decode(body, type=tuple[int, str])
            return _Kept(number, kind[:80])
        name, shape, raw = msgspec.msgpack.decode(body, type=tuple[str, tuple[int, ...], bytes])
        if len(name) > 4 or name[1:2] not in ("b", "i", "u", "f") or len(shape) > MAX_DEPTH:
            raise ValueError("not a numeric array")
        # Shape (10**6, 10**6, 0) takes no bytes, until it is made into lists.
        if (room := room - math.prod(max(n, 1) for n in shape) * (1 if raw else 20)) < 0:
            raise TooLarge("the result is far too large")
        return np.frombuffer(raw, name).reshape(shape).copy()

    try:
        reply = msgspec.msgpack.decode(data, type=Reply, ext_hook=extension)
    except (msgspec.DecodeError, TypeError, RecursionError, OverflowError) as error:
        raise ValueError("garbled reply") from error
    _check_size(reply.value)
    return replace(reply, value=_restored(reply.value, handle)) if has_marks else reply


def _check_size(value: Any) -> None:
    level, items, columns = [value], 0, 0
    for _ in range(MAX_DEPTH + 2):
        nested = [
            item.values() if type(item) is dict else item for item in level if type(item) in (dict, list)
        ]
        if not nested:
            return
        items += sum(map(len, nested))
        columns += sum(len(item) - 2 for item in level if _kind_of(item) in ("DataFrame", "Series", "Index"))
        if items > MAX_ITEMS or columns > MAX_COLUMNS:
            break
        level = [item for group in nested for item in group]
    raise TooLarge("the result is far too large")


def _kind_of(value: Any) -> str:
    return value[0].name if type(value) is list and value and type(value[0]) is _Kind else ""


def _restored(value: Any, handle: Callable[[int, str], Any] | None) -> Any:
    """A handle calls the worker when it is used, so only a list, a tuple or a dict's values may hold one."""
    if type(value) is _Kept and handle:
        return handle(value.number, value.kind)
    if type(value) in (_Kept, _Kind):
        raise ValueError("garbled reply")
    if type(value) is dict:
        return {key: _restored(item, handle) for key, item in value.items()}
    if type(value) is not list:
        return value
    kind = _kind_of(value)
    if not kind:
        return [_restored(item, handle) for item in value]
    if kind == "dict" and len(value) == 3 and type(value[2]) is list and not _kind_of(value[2]):
        return put_together(kind, [_restored(value[1], None), _restored(value[2], handle)])
    if kind == "named tuple":
        return put_together(kind, _restored(value[1:2], None) + _restored(value[2:], handle))
    return put_together(kind, [_restored(part, handle if kind == "tuple" else None) for part in value[1:]])
