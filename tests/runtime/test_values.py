"""Properties of what crosses from a worker, and of how it is compared."""

import contextlib
import pickle
from collections import namedtuple

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.checking import recording
from autograder.checks import Failure, assert_close, assert_equal, assert_type
from autograder.runtime import wire

numeric = arrays.arrays(
    arrays.integer_dtypes() | arrays.floating_dtypes(), arrays.array_shapes(min_side=0, max_side=3)
)
leaves = (
    st.none() | st.booleans() | st.integers(-(2**62), 2**62) | st.floats() | st.text(max_size=5) | numeric
)
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3),
    max_leaves=8,
)
floats = arrays.arrays(
    float, arrays.array_shapes(max_side=4), elements=st.floats(-1e3, 1e3).map(lambda x: round(x, 6))
)


def send(value):
    return msgspec.msgpack.encode(wire.Reply(wire.plain(value, id)))


def receive(data):
    return wire.decode(data, lambda number, kind: kind).value


@given(values)
def test_plain_values_arrive_as_they_were_sent(value):
    np.testing.assert_equal(receive(send(value)), value)


@given(values, st.data())
def test_a_damaged_reply_is_a_value_error_or_a_reply(value, data):
    damaged = bytearray(send(value))
    for _ in range(3):
        damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    with contextlib.suppress(ValueError):
        assert isinstance(wire.decode(bytes(damaged), lambda *_: None), wire.Reply)


@pytest.mark.parametrize(
    "body",
    [
        b"\x91" * 100_000 + b"\xc0",
        b"\x91" * 40 + b"\xc0",
        msgspec.msgpack.encode([0] * 300_000),
        b"\xdd\xff\xff\xff\xff",
    ],
    ids=range(4),
)
def test_a_reply_past_the_limits_is_refused(body):
    with pytest.raises(ValueError):
        receive(b"\x81\xa5value" + body)


def test_an_array_of_objects_is_refused():
    with pytest.raises(ValueError):
        receive(
            msgspec.msgpack.encode(
                {"value": msgspec.msgpack.Ext(1, msgspec.msgpack.encode(("|O", (1,), bytes(8))))}
            )
        )


@given(floats)
def test_float32_passes_but_an_error_of_a_thousandth_or_an_extra_axis_fails(want):
    assert_close(want.astype("float32"), want)
    for wrong in (want + 1e-3 * (np.abs(want).max() or 1), want[None], want * np.nan):
        with pytest.raises(Failure):
            assert_close(wrong, want)


@given(values)
def test_any_result_is_a_failure_and_never_a_crash(value):
    for compare, want in (
        (assert_close, np.array([[0.123, 4.56], [7.8, 9.1]])),
        (assert_equal, ["tokens", "as expected"]),
    ):
        with pytest.raises(Failure):
            compare(value, want)


hashable = st.recursive(
    st.integers(-(2**200), 2**200)
    | st.text(max_size=3)
    | st.binary(max_size=3)
    | st.dates()
    | st.fractions(),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=2),
    max_leaves=4,
)
in_parts = hashable | st.sets(hashable, max_size=3) | st.dictionaries(hashable, hashable, max_size=3)


def recorded(value):
    made = recording.Recording(recording.FORMAT, "", {"check": [value]}, {})
    return recording.loads(recording.dumps(made)).reference["check"][0]


@given(in_parts)
def test_a_value_in_parts_keeps_its_type_in_a_reply_and_in_a_recording(value):
    for got in (receive(send(value)), recorded(value)):
        assert got == value and got.__class__ is type(value)


def test_a_tuple_can_be_told_from_a_list_and_still_passes_for_one():
    got = receive(send(namedtuple("Pair", "first second")(1, [2])))
    assert got == (1, [2]) and got == [1, [2]] and isinstance(got, list) and isinstance(got, tuple)
    assert got.second == [2] and pickle.loads(pickle.dumps(got)).first == 1
    assert_type(got, tuple)
    for value, kind in ((got, list), (got.second, tuple)):
        with pytest.raises(Failure):
            assert_type(value, kind)
    assert_close(receive(send([2**70, 1])), [2.0**70, 1])


def tables():
    frame = pd.DataFrame(
        {
            "text": ["a", None, "c"],
            "count": pd.array([1, None, 3], "Int64"),
            "small": np.array([0.1, np.nan, 2], "float32"),
            "when": pd.date_range("2027-03-27", periods=3, tz="Europe/London"),
            "band": pd.cut([1, 5, 9], [0, 4, 10]),
            "month": pd.period_range("2027-01", periods=3, freq="M"),
        }
    )
    yield from (frame, frame[:0], frame.set_index(["text", "when"]), frame.set_index("when")["small"])
    yield frame.groupby("band").agg({"count": ["min", "max"]})


@pytest.mark.parametrize("table", list(tables()), ids=range(5))
def test_a_table_keeps_its_labels_and_dtypes(table):
    same = pd.testing.assert_frame_equal if table.ndim == 2 else pd.testing.assert_series_equal
    for got in (receive(send(table)), recorded(table)):
        same(got, table, check_freq=False)
        assert_close(got, table)
    for wrong in (table.to_numpy(), table[::-1], table.shift()) if len(table) else ():
        with pytest.raises(Failure):
            assert_close(wrong, table)


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_table_is_a_value_error_or_a_reply(data):
    damaged = bytearray(send(next(tables())))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    with contextlib.suppress(ValueError):
        assert isinstance(wire.decode(bytes(damaged), lambda *_: None), wire.Reply)


@pytest.mark.parametrize(
    ("kind", "parts"),
    [
        ("eval", ["1"]),
        ("set", [wire.kept(None, id)]),
        ("set", [wire.plain(n * (2**61 - 1), id) for n in range(200)]),
        ("DataFrame", [[], [], *[["int64", []]] * 5_000]),
        ("Tensor", [[1], "object", False, None]),
        ("Decimal", ["1e999999999"]),
    ],
    ids=range(6),
)
def test_parts_that_would_cost_the_judge_or_call_back_are_refused(kind, parts):
    with pytest.raises(ValueError):
        receive(msgspec.msgpack.encode({"value": [msgspec.msgpack.Ext(3, kind.encode()), *parts]}))


def test_a_tensor_that_needs_a_gradient_is_an_array_here_and_a_tensor_there():
    torch = pytest.importorskip("torch")
    weight = torch.tensor([1.0, 2.0], requires_grad=True)
    (loss := (weight**2).sum()).backward()
    got, total = receive(send([weight, loss]))
    assert isinstance(got, np.ndarray) and got.requires_grad and got.grad.tolist() == [2, 4]
    assert round(total, 2) == 5 and torch.allclose(got, weight) and recorded(weight).dtype == "float32"
    assert isinstance(pickle.loads(pickle.dumps(got)), torch.Tensor)
    assert (got.numel(), got.dim(), got.neg().abs().tolist()) == (2, 1, [1, 2])
    assert not any(hasattr(got, name) for name in ("backward", "zero_", "grad_fn"))
