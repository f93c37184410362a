"""What lies on the table, in words. They come from sprites, so they leak no secret."""

from collections.abc import Iterable

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.reports import InfoCard
from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.panels import SEATS
from hoyuk_desktop.ui.table.scene.scene import TableScene

_MOST_NAMED = 8


def lines_of(info_card: InfoCard, tr: Translator) -> list[str]:
    return [tr(message) for message in info_card.messages]


def name_of(spot: Spot, scene: TableScene) -> str:
    """Returns a spoken name: a board place's word, or else the first line of the tooltip."""
    is_place = scene.on_board(spot) and spot.sprite.role is Role.PLACE
    tips = [] if is_place else tooltips(spot, scene)
    return tips[0][0].rstrip(".") if tips else spot.word


def tooltips(spot: Spot, scene: TableScene) -> list[list[str]]:
    """The lines of its own tooltip, then of those of all that stands on it."""
    own = spot.sprite
    upon = (
        sprite
        for sprite in spot.layer.zone.sprites
        if own.role is Role.PLACE
        and (own.group == SEATS or sprite.role is not Role.PLACE)
        and own.contains(*sprite.rect.centre)
    )
    tips = (lines_of(sprite.tip, scene.ui_style.tr) for sprite in (own, *upon) if sprite.tip)
    return [lines for lines in tips if lines]


def choices(spots: Iterable[Spot], scene: TableScene) -> str:
    """Returns a sentence that names the legal pieces, and the places unless there are many."""
    tr = scene.ui_style.tr
    legal = {spot.word: spot for spot in spots}.values()
    pieces = [spot for spot in legal if spot.sprite.role is not Role.PLACE]
    places = [spot for spot in legal if spot.sprite.role is Role.PLACE]
    sentences = []
    if names := tuple(dict.fromkeys(name_of(spot, scene) for spot in pieces)):
        sentences.append(tr("spoken-pieces", names=names))
    if len(places) > _MOST_NAMED:
        sentences.append(tr("spoken-many-places", count=len(places)))
    elif names := tuple(dict.fromkeys(name_of(spot, scene) for spot in places)):
        sentences.append(tr("spoken-places", names=names))
    return " ".join(sentences)


def hinted(words: Words, scene: TableScene) -> str:
    """Returns a sentence that names what a hint points at, if it points."""
    names = tuple(name_of(spot, scene) for spot in map(scene.find, words) if spot)
    return scene.ui_style.tr("hint-spoken", names=names) if names else ""


def describe(spot: Spot, scene: TableScene, legal: bool | None, answer: str) -> list[str]:
    """Returns the lines to speak: name and legality, then preview or refusal, then details."""
    tr, name = scene.ui_style.tr, name_of(spot, scene)
    tips = tooltips(spot, scene)
    if spot.sprite.group == SEATS:  # a panel holds many things, told one after another
        score, *others = tips
        what, details = name, [*score[1:], *(line for lines in others for line in lines[:2])]
    else:
        what = ", ".join(dict.fromkeys([name, *(lines[0].rstrip(".") for lines in tips)]))
        details = [line for lines in tips for line in lines[1:]]
    if legal is not None:
        what = tr("spoken-legal", what=what) if legal else tr("spoken-illegal", what=what)
    return list(dict.fromkeys([what, *answer.splitlines(), *details]))
