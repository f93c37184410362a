"""The rules of one game as short pages, and the way from any message to its page."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message, Param, Template
from hoyuk_desktop.core.data.pictures import read_icon
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.box import Box, Setup
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk.files import as_bad_file

from .prose import read_prose, read_words

#: The values that each of some options must have. `players` counts as an option.
Condition: TypeAlias = dict[str, tuple[object, ...]]
MARKS = ("stand-in", "house-rule")
Figures: TypeAlias = Mapping[str, Param]


class Wording(NamedTuple):
    """A text that may quote figures of the components, and may hold for some sets only."""

    prose: Message
    #: The figure that must not be zero or empty, and the one that must be.
    needs: str = ""
    unless: str = ""

    def under(self, figures: Figures) -> Message | None:
        """The text with these figures in it, or None if it does not hold for them."""
        if (self.needs and not figures[self.needs]) or (self.unless and figures[self.unless]):
            return None
        quoted = re.findall(r"{(\w+)}", " ".join(map(str, self.prose.params.values())))
        return Template(self.prose, {key: figures[key] for key in quoted}) if quoted else self.prose


def figures_of(match: Match) -> Figures:
    return match.game.presenter.figures(match.game.rules.view(match.start, None))


class Paragraph(NamedTuple):
    text: Message
    icon: str
    #: One of `MARKS`, for what is not in the publisher's book.
    mark: str


class _Unworded(NamedTuple):
    """A paragraph, before the components in play are known."""

    wording: Wording
    icon: str
    mark: str


class Diagram(NamedTuple):
    """A part of the table, drawn from a small position."""

    caption: Message
    source: Field


class Gallery(NamedTuple):
    """A group of the game's cards, drawn from its components."""

    group: str


Block: TypeAlias = Paragraph | Diagram | Gallery


class Page(NamedTuple):
    """One page of the rules reference."""

    id: str
    title: Message
    icon: str
    when: Condition
    #: The messages that link here, each as `code` or `code:parameter's value`.
    codes: tuple[str, ...]
    body: tuple[tuple[Condition, _Unworded | Diagram | Gallery], ...]

    def blocks(self, match: Match) -> Iterator[Block]:
        """What the page holds under a match's options and components."""
        figures = figures_of(match)
        for block in (block for when, block in self.body if holds(when, match.setup)):
            if not isinstance(block, _Unworded):
                yield block
            elif text := block.wording.under(figures):
                yield Paragraph(text, block.icon, block.mark)


class Tip(NamedTuple):
    """One line, for the first time that a message is shown."""

    id: str
    codes: tuple[str, ...]
    wording: Wording


class Reference(NamedTuple):
    """A game's rules pages and first-time tips."""

    game: str
    #: The first is the summary.
    pages: tuple[Page, ...]
    tips: tuple[Tip, ...]

    def pages_for(self, setup: Setup) -> list[Page]:
        return [page for page in self.pages if holds(page.when, setup)]

    def page_of(self, message: Message, setup: Setup) -> Page | None:
        pages = self.pages_for(setup)
        found = (page for key in _keys(message) for page in pages if _lists(page.codes, key))
        return next(found, None)

    def tips_on(self, message: Message) -> list[Tip]:
        return [tip for tip in self.tips if any(_lists(tip.codes, key) for key in _keys(message))]


def holds(condition: Condition, setup: Setup) -> bool:
    options = setup.options | {"players": setup.players}
    return all(options[key] in values for key, values in condition.items())


def _keys(message: Message) -> Iterator[str]:
    """The keys under which a message is looked up, the most exact first."""
    yield from (f"{message.code}:{v}" for v in message.params.values() if isinstance(v, str))
    yield message.code


def _lists(codes: tuple[str, ...], key: str) -> bool:
    return key in codes or (":" not in key and any(fnmatchcase(key, code) for code in codes))


@cache
def load_reference(game: str) -> Reference:
    """Reads a game's reference, or raises `BadFile`."""
    path = shipped("rules", game, "reference.yaml")
    with as_bad_file(path):
        return read_reference(read_yaml(path))


def read_reference(data: Field) -> Reference:
    box = data.only("reference", "pages", "tips")["reference"].lookup(BOXES)
    pages = tuple(_page(key.text(), entry, box) for key, entry in data["pages"].entries())
    Field(pages, "pages").items(1)
    tips = (
        Tip(f"{box.id}/{key.text()}", read_words(entry["codes"]), _wording(entry, "codes"))
        for key, entry in data.get("tips", {}).entries()
    )
    return Reference(box.id, pages, tuple(tips))


def _page(page_id: str, entry: Field, box: Box) -> Page:
    entry.only("title", "icon", "when", "codes", "body")
    return Page(
        page_id,
        read_prose(entry["title"]),
        read_icon(entry["icon"]),
        _condition(entry, box),
        read_words(entry.get("codes", ())),
        tuple((_condition(item, box), _block(item)) for item in entry["body"].items(1)),
    )


def _condition(entry: Field, box: Box) -> Condition:
    known: Condition = {o.key: tuple(choice.value for choice in o.choices) for o in box.options}
    known["players"] = tuple(box.players)
    given = entry.get("when", {}).keyed({key: key for key in known})
    return {
        key: tuple(i.choice(known[key]) for i in listed.items(1)) for key, listed in given.items()
    }


def _wording(entry: Field, *others: str) -> Wording:
    prose = read_prose(entry, "if", "unless", *others)
    return Wording(prose, entry.get("if", "").text(), entry.get("unless", "").text())


def _block(entry: Field) -> _Unworded | Diagram | Gallery:
    if "gallery" in entry:
        return Gallery(entry.only("gallery", "when")["gallery"].text())
    if "diagram" in entry:
        return Diagram(read_prose(entry, "diagram", "when"), entry["diagram"])
    return _Unworded(
        _wording(entry, "icon", "mark", "when"),
        read_icon(entry["icon"]) if "icon" in entry else "",
        entry["mark"].choice(MARKS) if "mark" in entry else "",
    )
