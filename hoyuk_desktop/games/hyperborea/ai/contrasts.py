"""How the outcomes of two plans differ, for hints and the review."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast

from ..rules import rounds, scoring
from ..rules.model.effects import Mode
from ..rules.model.state import Realm, State
from ..table.art import art
from ..table.phrases import card_name, colour_name, line_name, line_text, tile_name, tile_texts
from ..terms import COLOURS, HAND, Ask, Region

#: What a point is worth, where that is not 1: a cube or a card goes on working, a hex can be lost.
_WORTH = {"cubes": 1.3, "technologies": 1.5, "territory": 0.6}


def outcome(state: State, move: str) -> State:
    """A turn is looked at just before it ends, while the bag still shows what comes next."""
    if move != "end":
        return rounds.apply(state, move)[0]
    state = state.copy()
    state.pool, state.choices = {}, ()  # what is unspent is lost
    return state


def contrasts(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields how a seat stands in one outcome, against the other."""
    yield from _points(one, other, seat)
    if one.last_seat == seat == scoring.leader(one) and other.last_seat is None:
        yield Contrast(Message("edge-ends"), "app/hourglass", 10, Message("matter-end"))
    if one.swapped and not other.swapped:
        matter = Message("matter-points", source="technologies")
        yield Contrast(Message("edge-fresh-cards"), art("swap"), 1, matter)
    forts = sum(one.fortresses[seat]), sum(other.fortresses[seat])
    shield = Message("edge-fortresses", count=forts[0], instead=forts[1])
    yield Contrast(shield, art("fortress"), 0.1, Message("matter-defence"))
    if one.last_seat is None:
        yield from _ground(one, other, seat)
        yield from _promise(one.realms[seat], other.realms[seat])
        yield from _assets(one.realms[seat], other.realms[seat])
        yield from _bag(one, other, seat)


def tally(state: State, seat: Seat) -> Message:
    points, cubes = scoring.outlook(state)[seat], len(state.realms[seat].cubes())
    return Message("tally-own", points=points, warriors=state.on_map(seat), cubes=cubes)


def _bag(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    now, then = one.realms[seat], other.realms[seat]
    matter, icon = Message("matter-bag"), art("cube-any")
    if other.ask is Ask.RESET or other.turn != seat:
        count, instead = (len(realm.bag) + len(realm.hand) for realm in (now, then))
        yield Contrast(Message("edge-bag", count=count, instead=instead), icon, 0.3, matter)
    elif len(now.hand) > len(then.hand) and len(now.bag) < len(then.bag):
        drawn = Message("edge-hand", count=len(now.hand), instead=len(then.hand))
        yield Contrast(drawn, icon, 0.7, matter)
    elif one.turn != seat:
        return
    elif now.bag and then.bag:
        count, instead = min(HAND, len(now.bag)), min(HAND, len(then.bag))
        yield Contrast(Message("edge-next-hand", count=count, instead=instead), icon, 0.7, matter)
    elif then.bag:
        yield Contrast(Message("edge-reset"), icon, 1.5, matter)
    elif now.bag:
        late = Message("edge-no-reset", count=min(HAND, len(now.bag)))
        yield Contrast(late, icon, -1.5, matter)


def _points(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    sources = dict(
        zip(scoring.SOURCES, zip(*map(scoring.sources, (one, other)), strict=True), strict=True)
    )
    for source, (now, then) in sources.items():
        count, instead = now.points[seat], then.points[seat]
        points = Message("edge-points", source=source, count=count, instead=instead)
        worth = _WORTH.get(source, 1) if one.last_seat is None else 1
        yield Contrast(points, now.icon, worth, Message("matter-points", source=source))
    now, then = sources["territory"]
    for rival in one.in_order(seat)[1:]:
        count, instead = now.points[rival], then.points[rival]
        held = Message("edge-rival-territory", who=Who(rival), count=count, instead=instead)
        yield Contrast(held, now.icon, -0.3, Message("matter-points", source="territory"))


def _ground(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    warriors = Message("edge-warriors", count=one.on_map(seat), instead=other.on_map(seat))
    yield Contrast(warriors, art("warrior"), 0.9, Message("matter-warriors"))
    (centre,) = (at for at in one.config.map.places if one.config.map.region(at) is Region.CENTRE)
    count, instead = one.present(seat, centre), other.present(seat, centre)
    massed = Message("edge-centre", count=count, instead=instead)
    yield Contrast(massed, art("control"), 0.35, Message("matter-points", source="territory"))
    exposed = Message("edge-exposed", count=_exposed(one, seat), instead=_exposed(other, seat))
    yield Contrast(exposed, art("attack"), -0.2, Message("matter-defence"))
    if (seen := other.faces.count(None) - one.faces.count(None)) > 0:
        scouts = Message("edge-reveals", count=seen)
        yield Contrast(scouts, art("hex-hidden"), 0.2 * seen, Message("matter-explore"))


def _exposed(state: State, seat: Seat) -> int:
    """A seat's warriors on the hexes where a rival has one too."""
    return sum(
        count
        for place, count in enumerate(state.presence(seat))
        if count and any(state.present(rival, place) for rival in state.in_order(seat)[1:])
    )


def _assets(one: Realm, other: Realm) -> Iterator[Contrast]:
    """Which tile, cards and cubes a seat has, where their number does not tell."""
    if one.tile != other.tile:
        for text in tile_texts(one.tile):
            tile = Message("edge-tile", tile=tile_name(one.tile), text=text)
            yield Contrast(tile, art("crystal"), 2, Message("matter-tile"))
    matter = Message("matter-points", source="technologies")
    for card in one.cards:
        if card not in other.cards and card not in one.tile.cards:
            learnt = Message("edge-card", card=card_name(card), text=line_text(card.line))
            yield Contrast(learnt, card.face.picture, 0.4, matter)
    now, then = ([realm.cubes().count(colour) for colour in COLOURS] for realm in (one, other))
    if sum(now) == sum(then):
        for colour, count, instead in zip(COLOURS, now, then, strict=True):
            owned = Message("edge-colour", colour=colour_name(colour), count=count, instead=instead)
            yield Contrast(owned, art(f"cube-{colour}"), 0.2, Message("matter-colours"))


def _promise(one: Realm, other: Realm) -> Iterator[Contrast]:
    """What scores nothing yet."""
    for colour, count, instead in zip(COLOURS, one.markers, other.markers, strict=True):
        # A marker that has been exchanged is lower, and is told as the cubes that it gave.
        if one.cubes().count(colour) == other.cubes().count(colour):
            level = Message("edge-marker", colour=colour_name(colour), count=count, instead=instead)
            yield Contrast(level, art(f"marker-{colour}"), 0.3, Message("matter-markers"))
    matter = Message("matter-lines")
    for line in (line for line in one.lines if line.id in one.placed):
        missing, name = one.slots(line).count(None), line_name(line)
        if missing >= other.slots(line).count(None):
            continue
        if missing:
            begun = Message("edge-begun", line=name, count=missing)
            yield Contrast(begun, art("slot-any"), 0.25, matter)
        elif line.mode is not Mode.GAIN:
            yield Contrast(Message("edge-permanent", line=name), art("permanent"), 1.5, matter)
    if one.kept and not other.kept:
        token = art(f"token-{one.kept.metal}")
        yield Contrast(Message("edge-token"), token, 0.5, Message("matter-ruins"))
