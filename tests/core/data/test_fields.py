"""Checked values."""

import pytest

from hoyuk_desktop.core.data.documents import parse_yaml
from hoyuk_desktop.core.data.messages import Fault, Message


@pytest.mark.parametrize(
    ("text", "number"), [("0.374", 0.374), ("2", 2), ("-.5", -0.5), ("'2e-05'", 0.00002)]
)
def test_a_decimal_is_read(text, number):
    assert parse_yaml(f"card: {text}")["card"].decimal() == number


@pytest.mark.parametrize("text", ["0,5", "nan", "inf", "1e999", "1_0", "much"])
def test_what_is_no_finite_decimal_is_named_with_its_key(text):
    with pytest.raises(Fault) as raised:
        parse_yaml(f"card: {text}")["card"].decimal()
    problem = Message("fault-not-decimal", found=text)
    assert raised.value.message == Message("fault-at", key="card", problem=problem)
