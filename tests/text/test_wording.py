"""Our catalogue words every message as Fluent's own runtime does."""

import pytest
from babel import Locale
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.text.catalogue import Catalogue
from hoyuk_desktop.text.numbers import NUMBERS
from hoyuk_desktop.text.patterns import read_pattern
from tests.text.test_catalogues import SCOPES, messages


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_is_worded_as_by_fluent(language, game):
    files = list(shipped("i18n", language, game).glob("*.ftl"))
    ours, theirs = Catalogue(language, files), FluentBundle([language], use_isolating=False)
    for file in files:
        theirs.add_resource(FluentResource(file.read_text("utf-8")))
    for code, needs in messages(language, game).items():
        pattern = theirs.get_message(code).value
        tried = (-1, 0, 1, 2, 1234, "1", *needs.variants) if needs.params else ()
        for values in ({}, *(dict.fromkeys(needs.params, value) for value in tried)):
            assert ours.say(code, values) == theirs.format_pattern(pattern, values)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_follow_the_unicode_rules(language):
    numbers, locale = NUMBERS[language], Locale(language)
    for number in (*range(130), 999, 1000, 12_345, 1_000_000, 1_000_001, 3_000_000):
        assert numbers.plural(number) == locale.plural_form(number)
        assert numbers.written(-number) == format_decimal(-number, locale=locale)


@pytest.mark.parametrize(
    "source",
    [
        " One line,\n    and another",
        "\n    A list:\n      an item\n\n    { $n } more\n",
        "\n      Further in\n    { $n }",
        " {$n}{ $n }\u00a0",
        " { $n ->\n  [0] none\n  [one]\n    one,\n    alone\n *[other] { $n } [or so]\n}!",
        " { $n ->\n *[a] { $n ->\n  [-1] less\n *[b] b\n } and a\n  [2] two\n}",
    ],
)
def test_lines_and_variants_are_read_as_by_fluent(source, tmp_path):
    file = tmp_path / "odd.ftl"
    file.write_text(f"odd ={source}\n", "utf-8")
    ours, theirs = Catalogue("en", [file]), FluentBundle(["en"], use_isolating=False)
    theirs.add_resource(FluentResource(file.read_text("utf-8")))
    for values in ({"n": n} for n in (-1, 0, 1, 2, "a")):
        expected, _ = theirs.format_pattern(theirs.get_message("odd").value, values)
        assert ours.say("odd", values) == expected


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("{ $", "may not hold '{ \\$'"),
        ("See { other }", "may not hold '{ other }'"),
        ("{ $n ->\n [one] one\n}", "need a default"),
        ("{ $n ->\n *[other] many", "closing brace"),
    ],
)
def test_what_a_message_may_not_hold_is_named(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_pattern(source)
