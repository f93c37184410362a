"""Our catalogue words every message as Fluent's own runtime does."""

import pytest
from babel import Locale
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from hoyuk_desktop.core.shipped import shipped
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.text.catalogue import Catalogue
from hoyuk_desktop.text.numbers import NUMBERS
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


def test_what_a_message_may_not_hold_is_named(tmp_path):
    file = tmp_path / "odd.ftl"
    file.write_text("broken = { $\nreferring = { broken }\n")
    catalogue = Catalogue("en", [file])
    with pytest.raises(KeyError, match="broken"):
        catalogue.say("broken", {})
    with pytest.raises(ValueError, match="MessageReference"):
        catalogue.say("referring", {})
