"""Whatever they are given, the readers of fields and documents give its value or a fault."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hoyuk_desktop.core.data.documents import parse_json, parse_yaml, read_text, yaml_text
from hoyuk_desktop.core.data.fields import Field, is_plain_line, quoted
from hoyuk_desktop.core.data.messages import Fault
from tests.strategies import names, nested, values

READERS = {"integer": int, "decimal": float, "flag": bool, "text": str, "items": list}


@pytest.mark.parametrize(("reader", "kind"), READERS.items())
@given(value=values)
def test_a_field_gives_its_type_or_a_fault(reader, kind, value):
    with suppress(Fault):
        assert type(getattr(Field(value), reader)()) is kind


@given(
    st.integers(-20, 20), st.integers(-20, 20), st.integers(-20, 20), st.sampled_from((int, str))
)
def test_a_number_is_read_exactly_when_it_is_within_bounds(number, low, high, spelling):
    field = Field(spelling(number))
    if low <= number <= high:
        assert field.integer(low, high) == number
    else:
        with pytest.raises(Fault):
            field.integer(low, high)


@given(values)
def test_a_quoted_value_is_one_short_line(value):
    assert is_plain_line(quoted(value))
    assert len(quoted(value)) <= 61


@given(values, st.booleans())
def test_json_is_read_as_it_was_written(value, is_ascii):
    assert parse_json(json.dumps(value, ensure_ascii=is_ascii)).value == value


@given(nested(st.booleans() | st.integers(-(10**9), 10**9) | names))
def test_yaml_is_read_as_it_was_written(value):
    assert parse_yaml(yaml_text({"key": value})).value == {"key": value}


@pytest.mark.parametrize("parse", [parse_json, parse_yaml])
@given(text=st.text("[]{}:,\"'\\&*!|>?#<-\n\t a1é"))
def test_any_text_gives_plain_data_or_a_fault(parse, text):
    with suppress(Fault):
        value = parse(text).value
        assert json.loads(json.dumps(value)) == value


def read_back(text, encoding, folders):
    (path := folders.getbasetemp() / "encoded").write_bytes(text.encode(encoding))
    return read_text(path, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(name=names)
@example(name="Â∜Û")
@example(name="# coding: cp1252 é")
def test_any_name_is_read_from_unicode(encoding, name, tmp_path_factory):
    assert read_back(f"name: {name}", encoding, tmp_path_factory) == f"name: {name}"


@given(name=st.text("aZ éèêàçïöüÉÀÇÖ"))
def test_accents_are_read_from_windows_1252(name, tmp_path_factory):
    assert read_back(f"name: {name}", "cp1252", tmp_path_factory) == f"name: {name}"
