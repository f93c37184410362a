"""The panel that shows each seat at a glance, and the player aid."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import (
    INNER,
    LEFT,
    ItemCount,
    aid_zone,
    counter_names,
    counters,
    icon,
    line,
)
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    PANEL_WIDTH,
    Panel,
    Plate,
    Sprite,
    Zone,
    panel_height,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import scoring
from ...rules.model.components import Card
from ...rules.model.state import Cubes, Realm, State
from ..art import DECK_TINTS, POINTS, art, people_art
from ..tips import card_note, card_tip, tile_tip, token_tip
from .turn_bar import next_reset


@per_view
def panel(view: State, seat: Seat) -> Panel:
    """Returns a seat's panel. The more room there is, the more rows it has."""
    height = panel_height(len(view.seats))
    area, realm = height - PANEL_HEADER - 4, view.realms[seat]
    tall, labels = area > 120, 12 * (area > 120)
    pitch = (area - labels) / (4 if tall else 3 if area > 80 else 2)
    size = min(pitch - 1, 22)
    first, second, third, fourth = (PANEL_HEADER + pitch * (row + 0.5) for row in range(4))
    heaps = _heaps(view, seat)
    sprites = counters(heaps, first, min(size, 19))
    if tall:
        sprites += counter_names([Message("counter", source=h.id) for h in heaps], first + 11, 8)
        sprites.append(_bag_contents(view, realm, second + labels, size))
    sprites += _holdings(view, realm, third + labels if tall else second, size, with_bag=not tall)
    if area > 80:
        sprites += _cards(_learnt(realm), fourth + labels if tall else third, size + 2)
    named = tuple(sprite._replace(id=f"panel-{seat}-{sprite.id}") for sprite in sprites)
    people = Message("hyper-people", people=view.config.peoples[seat])
    return Panel(people, Zone(f"panel-{seat}", PANEL_WIDTH, height, named))


def _learnt(realm: Realm) -> tuple[Card, ...]:
    """The cards that count for the objective: all but the one that a people starts with."""
    return realm.cards[len(realm.cards) - realm.cards_learnt() :]


def _heaps(view: State, seat: Seat) -> tuple[ItemCount, ...]:
    def heap(source: str, picture: str, count: int, *more: Note) -> ItemCount:
        rule, look = Note(Message("source-rule", source=source)), quiet(Message("click-for-board"))
        tip = InfoCard(Message("source", source=source), (rule, *more, look))
        return ItemCount(source, picture, count, tip)

    realm, on_map = view.realms[seat], view.on_map(seat)
    learnt = _learnt(realm)
    held = (
        Note(Message("name", who=Who(s)), people_art(view, s, "warrior"))
        for s in sorted(realm.trophies)
    )
    reserve = InfoCard(None, (Note(Message("warriors-of", count=on_map, left=view.reserve(seat))),))
    return (
        heap("gems", art("gem"), realm.gems),
        ItemCount("warriors", people_art(view, seat, "warrior"), on_map, reserve),
        heap("technologies", art("technology"), len(learnt), *map(card_note, learnt[:8])),
        heap("ghosts", art("ghost"), realm.ghosts),
        heap("trophies", art("trophy"), len(realm.trophies), *held),
    )


def _bag_tip(view: State, realm: Realm) -> InfoCard:
    owned = Message("cubes-owned", count=scoring.coloured_cubes(realm), bag=len(realm.bag))
    return InfoCard(Message("bag-title"), (Note(owned), next_reset(view, realm)))


def _cubes(cubes: Cubes, x: float, width: float, size: float) -> Iterator[Sprite]:
    """Lays cubes out in a row, overlapping if they must."""
    pitch = min(size - 1, (width - size) / max(len(cubes) - 1, 1))
    for index, cube in enumerate(cubes):
        yield icon(x + size / 2 + pitch * index, size / 2, size - 1.5, art(f"cube-{cube}"))


def _bag_count(realm: Realm, size: float) -> tuple[Sprite, Sprite]:
    count = line(Rect(size + 2, 0, 18, size), str(len(realm.bag)), size * 0.6, bold=True)
    return icon(size / 2, size / 2, size, art("bag")), count


def _bag_contents(view: State, realm: Realm, y: float, size: float) -> Sprite:
    well = part(Rect(-2, -2, INNER + 4, size + 4), Plate(WELL, 6))
    children = well, *_bag_count(realm, size), *_cubes(realm.bag, 42, INNER - 42, size)
    rect = Rect(LEFT, y - size / 2, INNER, size)
    return Sprite("contents", rect, None, children, tip=_bag_tip(view, realm))


def _holdings(view: State, realm: Realm, y: float, size: float, with_bag: bool) -> Iterator[Sprite]:
    """The cubes drawn on the left; the tiles and the token on the right."""
    drawn = (line(Rect(0, 0, 42, size), Message("drawn"), 10, MUTED),) if realm.hand else ()
    children = *(_bag_count(realm, size) if with_bag else drawn), *_cubes(realm.hand, 42, 64, size)
    rect = Rect(LEFT, y - size / 2, 104, size)
    yield Sprite("bag", rect, None, children, tip=_bag_tip(view, realm))
    things = [
        (art("objective"), InfoCard(None, (Note(Message("objective-held", objective=o)),)))
        for o in sorted(realm.objectives)
    ]
    if realm.kept:
        things.append((art(f"token-{realm.kept.metal}"), token_tip(realm.kept)))
    if realm.cards_learnt() < len(realm.cards):
        tip = card_tip(realm.cards[0])
        notes = Note(Message("starting-card"), art("crystal")), *tip.notes
        things.append((realm.cards[0].face.picture, tip._replace(notes=notes)))
    if realm.tile.id:
        things.append((art("crystal"), tile_tip(realm.tile)))
    for index, (picture, tip) in enumerate(reversed(things)):
        x = LEFT + INNER - size / 2 - min(size, 84 / len(things)) * index
        yield icon(x, y, size, picture)._replace(id=f"thing-{index}", tip=tip)


def _cards(cards: tuple[Card, ...], y: float, size: float) -> Iterator[Sprite]:
    if not cards:
        none = line(Rect(LEFT, y - size / 2, INNER, size), Message("no-technology"), 10, MUTED)
        yield none._replace(id="no-cards")
    pitch = min(size + 4, (INNER - size) / max(len(cards) - 1, 1))
    for index, card in enumerate(cards):
        rect = Rect(LEFT + pitch * index, y - size / 2, size, size)
        emblem = (icon(size / 2, size / 2, size - 2, card.face.picture),)
        yield Sprite(card.word, rect, Plate(DECK_TINTS[card.deck], 5), emblem, tip=card_tip(card))


def aid() -> Zone:
    return aid_zone(
        Note(Message("aid-things"), POINTS),
        Note(Message("aid-ghosts"), art("ghost")),
        Note(Message("aid-control"), art("control")),
    )
