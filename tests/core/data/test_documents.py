"""Files as people save them, and files meant to do harm."""

import os

import pytest

from hoyuk_desktop.core.data.documents import (
    parse_json,
    parse_yaml,
    read_text,
    read_yaml,
    yaml_text,
)
from hoyuk_desktop.core.data.messages import Fault
from tests.playing import ODD_NAMES

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DEEP_BY_ALIASES = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


def code_of(read, *arguments):
    with pytest.raises(Fault) as caught:
        read(*arguments)
    return caught.value.message.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_encoding_of_a_plain_editor_is_read(tmp_path, encoding, newline):
    (path := tmp_path / "file").write_bytes(f"name: Zoé’s{newline}n: 3{newline}".encode(encoding))
    assert read_yaml(path).value == {"name": "Zoé’s", "n": 3}


@pytest.mark.parametrize(
    "name", [*ODD_NAMES, "12", "1.50", "2026-12-25", "1:30", "~", "True", "<<"]
)
def test_a_name_stays_as_it_was_typed_or_written(name):
    assert parse_yaml(yaml_text({"name": name}))["name"].text() == name
    if name != "<<":
        assert parse_yaml(f"name: {name}")["name"].text() == name


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (LAUGHS, "fault-too-many-values"),
        ("a: &a [*a]", "fault-too-many-values"),
        ("[" * 51 + "]" * 51, "fault-too-deep"),
        ("[" * 900_000, "fault-too-deep"),
        (DEEP_BY_ALIASES, "fault-too-deep"),
        ("a: !!python/object/apply:os.getcwd []", "fault-syntax"),
        ("a: !!int x", "fault-syntax"),
        ("a: *nowhere", "fault-syntax"),
        ("[a]: b", "fault-syntax"),
        ("a: 1\na: 2", "fault-key-twice"),
    ],
    ids=lambda value: value[:20],
)
def test_harmful_yaml_is_refused(text, code):
    assert code_of(parse_yaml, text) == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 51 + "]" * 51, "fault-too-deep"),
        ('{"a":' * 900_000, "fault-too-deep"),
        ('{"a": "' + '\\"' * 2_000_000, "fault-cut-off"),
        ("[" + "9" * 9000 + "]", "fault-syntax"),
        ('{"a": 1,}', "fault-syntax"),
    ],
    ids=lambda value: value[:20],
)
def test_harmful_json_is_refused(text, code):
    assert code_of(parse_json, text) == code


@pytest.mark.parametrize("parse", [parse_json, parse_yaml])
def test_fifty_levels_are_allowed_and_brackets_in_a_text_do_not_count(parse):
    assert parse("[" * 50 + "]" * 50).value
    assert parse('["' + "[" * 99 + '"]').value == ["[" * 99]


def test_a_file_over_its_limit_is_refused(tmp_path):
    (path := tmp_path / "file").write_text("#" * 1_000_000)
    assert len(read_text(path, 1)) == 1_000_000
    path.write_text("#" * 4_000_001)
    assert code_of(read_yaml, path) == "fault-too-big"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no pipes here")
def test_a_pipe_is_refused_instead_of_waited_for(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    assert code_of(read_yaml, path) == "fault-not-text-file"
