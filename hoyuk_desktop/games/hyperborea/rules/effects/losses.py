"""Removals and regression: the price of an effect, or what it costs an opponent."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, replaced

from ...terms import COLOURS, Colour
from ..model.effects import Loss
from ..model.events import Lost, MarkerMoved
from ..model.geography import HEX_WORDS, SITE_WORDS
from ..model.state import State
from . import bag


def choices(state: State, seat: Seat, loss: Loss) -> list[str]:
    """Returns the words of what could be given up. A gem needs no choosing, and has one word."""
    realm = state.realms[seat]
    if loss is Loss.GEM:
        return ["gem"] * bool(realm.gems)
    if loss is Loss.REGRESS:
        return [f"marker-{c}" for c, level in zip(COLOURS, realm.markers, strict=True) if level]
    if loss is Loss.WARRIOR:
        outside = [f"warrior-{HEX_WORDS[p]}" for p, n in enumerate(state.warriors[seat]) if n]
        return outside + [SITE_WORDS[s] for s, who in enumerate(state.occupants) if who == seat]
    cubes = bag.in_sight(realm).items()
    return [word for word, cube in cubes if (cube.colour is Colour.GREY) == (loss is Loss.WASTE)]


def apply_loss(state: State, seat: Seat, loss: Loss, word: str, events: list[Event]) -> None:
    """Takes away the thing that the word names."""
    realm, place = state.realms[seat], ""
    if loss is Loss.REGRESS:
        colour = Colour(word.removeprefix("marker-"))
        track = COLOURS.index(colour)
        state.change(seat, markers=added(realm.markers, track, -1))
        events += Lost(seat, loss), MarkerMoved(seat, colour, realm.markers[track] - 1)
        return
    if loss is Loss.GEM:
        state.change(seat, gems=realm.gems - 1)
    elif loss is not Loss.WARRIOR:
        bag.take(state, seat, bag.in_sight(realm)[word])
    elif word in SITE_WORDS:
        place = word
        state.occupants = replaced(state.occupants, SITE_WORDS.index(word), None)
    else:
        place = word.removeprefix("warrior-")
        state.add_warriors(seat, HEX_WORDS.index(place), -1)
    events.append(Lost(seat, loss, place))


def adjacent_rivals(state: State, seat: Seat) -> list[Seat]:
    """Returns the seats with a warrior in or beside a hex where this one has one, by turn."""
    game_map = state.config.map
    own = [place for place in game_map.places if state.present(seat, place)]
    near = {*own, *(other for place in own for other in game_map.neighbours[place])}
    rivals = state.in_order(seat)[1:]
    return [rival for rival in rivals if any(state.present(rival, place) for place in near)]
