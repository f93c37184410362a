"""Messages become text: Fluent's whole syntax, numbers, and names in any script."""

import pytest

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.text import LANGUAGES, Translator
from hoyuk_desktop.text.catalogue import Catalogue
from tests.text.test_catalogues import SCOPES, messages


def catalogue_of(source, folder, encoding="utf-8"):
    (file := folder / "some.ftl").write_bytes(source.encode(encoding))
    return Catalogue("en", [file])


def among(*names):
    return Translator("en", names=[Message("typed", text=name) for name in names])


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_formatted(language, game):
    tr = Translator(language, game)
    for code, needs in messages(language, game).items():
        assert "{" not in tr(code, **dict.fromkeys(needs.params, 2))


def test_a_byte_order_mark_loses_no_message(tmp_path):
    assert catalogue_of("first = One\r\n", tmp_path, "utf-8-sig").format("first", {}) == "One"


def test_terms_literals_and_references_are_read(tmp_path):
    source = '-app = Höyük\nname = { -app }\n    .tip = no\nall = { name } { "{" }\n'
    assert catalogue_of(source, tmp_path).format("all", {}) == "Höyük {"


def test_a_message_may_quote_one_from_another_file(tmp_path):
    (first := tmp_path / "first.ftl").write_text("greeting = Hello, { name }")
    (second := tmp_path / "second.ftl").write_text("name = { -app }\n-app = Zoe")
    assert Catalogue("en", [first, second]).format("greeting", {}) == "Hello, Zoe"


def test_a_message_ends_where_fluent_says(tmp_path):
    source = "# old = no\nlong =\n    a = b\n\n    c\n## Next\nshort=d"
    catalogue = catalogue_of(source, tmp_path)
    assert [catalogue.format(code, {}) for code in ("long", "short")] == ["a = b\n\nc", "d"]
    for code in ("old", "a"):
        with pytest.raises(KeyError):
            catalogue.format(code, {})


def test_a_file_is_read_only_for_a_message_that_those_before_it_lack(tmp_path):
    late = tmp_path / "late.ftl"
    catalogue = Catalogue("en", [shipped("i18n", "en", "common.ftl"), late])
    assert catalogue.format("round", {"number": 2}) == "Round 2"
    late.write_text("late = Late")
    assert catalogue.format("late", {}) == "Late"
    with pytest.raises(KeyError):
        catalogue.format("never", {})


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [
        ("en", 0, "Zoé: 0 points"),
        ("en", -1, "Zoé: -1 point"),
        ("en", 12_345, "Zoé: 12,345 points"),
        ("fr", 0, "Zoé\xa0: 0 point"),
        ("fr", 12_345, "Zoé\xa0: 12\u202f345 points"),
    ],
)
def test_numbers_and_plurals_are_the_languages_own(language, count, text):
    assert Translator(language)("standing", who="Zoé", count=count) == text


@pytest.mark.parametrize("name", ["שרה", "محمد", "Ann \u202eeel"])
def test_a_name_that_would_reorder_its_sentence_is_isolated(name):
    tr, isolated = among(name, "Tom"), f"\u2068{name}\u2069"
    assert tr("to-play", who=Who(0)) == f"{isolated} to play"
    assert tr("name", who=(Who(0), Who(0), Who(1))) == f"{isolated}, {isolated} and Tom"
    assert tr("saved-to", file=name) == f"Saved as “{isolated}”."


@pytest.mark.parametrize("name", ["Ann", "Inès", "<b>李</b> & 🐑"])
def test_other_names_gain_no_mark(name):
    assert among(name)("to-play", who=Who(0)) == f"{name} to play"


def test_a_very_long_parameter_is_cut_and_the_sentence_kept():
    assert Translator("en")("to-play", who="a" * 3000) == "a" * 2000 + "… to play"
