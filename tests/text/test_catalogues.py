"""The Fluent files agree with each other, and with the code."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

import hoyuk_desktop
from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.text import LANGUAGES, Translator, language_of, system_language

PACKAGE = Path(hoyuk_desktop.__file__).parent
SPEAKERS = {"Message", "Refusal", "tr", "self"}
PLURALS = {"zero", "one", "two", "few", "many", "other"}
SCOPES = ["", *BOXES]


class Needs(visitor.Visitor):
    """The parameters of a message, and the words among which it selects."""

    def __init__(self, message):
        self.params, self.variants = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.params.add(node.id.name)

    def visit_Variant(self, node):  # noqa: N802
        if isinstance(node.key, ftl.Identifier) and node.key.name not in PLURALS:
            self.variants.add(node.key.name)
        self.generic_visit(node)


@cache
def messages(language, game):
    """The messages of one game's folder, or with no game, those of the app."""
    found = {}
    for file in shipped("i18n", language, game).glob("*.ftl"):
        for entry in FluentParser().parse(file.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found, f"{entry.id.name} is given twice"
                found[entry.id.name] = Needs(entry)
    return found


@cache
def uses(game):
    """Each code in the source of one game or of the app, with its parameters where they show."""
    own = PACKAGE / "games" / game.replace("-", "_")
    files = (
        own.rglob("*.py") if game else (f for f in PACKAGE.rglob("*.py") if own not in f.parents)
    )
    found = []
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))):
        match node:
            case ast.Call(func=func, args=[ast.Constant(value=str(code))], keywords=keywords):
                if getattr(func, "id", getattr(func, "attr", "")) in SPEAKERS:
                    found.append((code, {keyword.arg for keyword in keywords}))
            case ast.Yield(value=ast.Tuple(elts=[ast.Constant(value=str(code)), _])):  # a ban
                found.append((code, None))
    return found


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing(language, game):
    known = messages(language, "").keys() | messages(language, game).keys()
    assert {code for code, _ in uses(game)} - known == set()


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_unused(language, game):
    used = {code for scope in ([game] if game else SCOPES) for code, _ in uses(scope)}
    assert messages(language, game).keys() - used == set()


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_code_gives_each_message_exactly_its_parameters(language, game):
    known = messages(language, "") | messages(language, game)
    wrong = {
        code for code, given in uses(game) if given is not None and given != known[code].params
    }
    assert wrong == set()


@pytest.mark.parametrize("game", SCOPES)
def test_the_languages_have_the_same_parameters_and_variants(game):
    def needs(language):
        return {code: vars(each) for code, each in messages(language, game).items()}

    assert all(needs(language) == needs("en") for language in LANGUAGES)


@pytest.mark.parametrize("game", BOXES)
def test_a_game_shadows_no_message_of_the_app(game):
    assert messages("en", game).keys() & messages("en", "").keys() == set()


def test_french_has_its_own_typography():
    for file in shipped("i18n", "fr").rglob("*.ftl"):
        text = "\n".join(line for line in file.read_text("utf-8").splitlines() if line[:1] != "#")
        assert re.findall(r".{0,20}(?:'|\"|[ \w][?!;:](?:\s|$)|« | »)", text) == [], file


def test_no_french_word_would_need_eliding_before_a_name():
    """Inès would make « de Inès »."""
    unelided = re.compile(r".*\b(?:de|que|le|la) { \$(?:who|other|names|game) }")
    for file in shipped("i18n", "fr").rglob("*.ftl"):
        assert unelided.findall(file.read_text("utf-8")) == [], file


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("fr", "fr"),
        ("fr_CA.UTF-8", "fr"),
        ("fr-BE", "fr"),
        ("French_France.1252", "fr"),
        ("fry_NL", "en"),
        ("de_DE", "en"),
        ("", "en"),
    ],
)
def test_french_is_for_any_french_locale_and_english_for_the_rest(locale, language):
    assert language_of(locale) == language


@pytest.mark.parametrize(
    ("preferred", "locale", "language"),
    [
        ("br:fr:en", "br_FR", "fr"),
        ("de:en:fr", "fr_FR", "en"),
        ("", "fr_FR", "fr"),
        ("br", "C", "en"),
    ],
)
def test_a_terminal_gets_the_first_preferred_language_that_we_speak(
    monkeypatch, preferred, locale, language
):
    monkeypatch.setenv("LANGUAGE", preferred)
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


def test_names_are_listed_as_they_were_typed():
    names = [Message("typed", text=name) for name in ("007", "<b>{x}", "{ $who }")]
    tr = Translator("fr", names=names)
    assert tr("name", who=(Who(0), Who(1), Who(2))) == "007, <b>{x} et { $who }"


def test_an_empty_list_is_worded_as_nothing():
    assert Translator("en")(Message("designed-by", names=())) == "By "
