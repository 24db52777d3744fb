"""What is said of two arrays that differ."""

import numpy as np
import pandas as pd
import pytest

from autograder.checking.differences import common_pattern
from autograder.checks import Failure, assert_close

WANT = np.array([[1.0, 2.0, 4.0], [3.0, 5.0, 9.0]])


def failure(got, want=WANT, **options):
    with pytest.raises(Failure) as caught:
        assert_close(got, want, **options)
    return caught.value


@pytest.mark.parametrize(
    ("change", "words"),
    [(np.transpose, "transpose"), (lambda a: a * 3, "3 times"), (lambda a: a + 2, "off by +2")],
)
def test_a_pattern_is_named_only_if_every_failing_check_has_it(change, words):
    shown, alike = failure(change(WANT)).mismatch, failure(change(WANT**2), WANT**2).mismatch
    assert words in common_pattern(shown, [shown, alike])
    assert common_pattern(shown, [shown, failure(WANT[::-1]).mismatch]) == ""
    assert common_pattern(shown, [shown, None]) == ""  # that check raised


def test_the_wrong_block_and_row_are_named():
    assert "Only [:, 1:3] is wrong" in str(failure(WANT * [1, 2, 3]))
    assert "timestep 2" in str(failure(WANT * [[1], [-1]], rows="timestep"))
    assert "Only" not in str(failure(WANT * [2, 1, 2]))


def test_ids_are_not_shown_as_floats():
    assert "[3 1 2]" in str(failure(np.array([3, 1, 2]), np.array([3, 2, 1])))


DAYS = pd.date_range("2026-03-01", periods=40)
TABLE = pd.DataFrame({"day": DAYS, "mm": [1e-9, *range(1, 40)]}, index=range(100, 140))


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (TABLE.astype({"day": str}), "at [100, 'day']: '2026-03-01', expected Timestamp("),
        (TABLE.replace({"mm": {1e-9: 0, 20: 21}}), "at [120, 'mm']: 21.0, expected 20.0"),
        (TABLE.replace({"mm": {20: np.nan}}), "at [120, 'mm']: nan, expected 20.0"),
        (TABLE.rename(index={120: "120"}), "at .index[20]: '120', expected 120"),
        (TABLE.rename(columns={"mm": "mm "}), "at .columns[1]: 'mm ', expected 'mm'"),
        (TABLE.drop(120), "Got shape (39, 2), expected shape (40, 2)"),
    ],
)
def test_a_difference_that_a_printed_table_hides_is_named(got, words):
    with pytest.raises(Failure) as raised:
        assert_close(got, TABLE)
    assert words in raised.value.detail
