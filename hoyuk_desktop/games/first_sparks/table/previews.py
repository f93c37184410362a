"""What a move would change, said to the player about to make it."""

from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event

from ..rules import buying
from ..rules.model import events as ev
from ..rules.model.components import Card
from ..rules.model.state import State
from ..terms import FOODS, PREY, Stage
from .art import art, food_art
from .tips import card_title, catch_note, tokens

_ABOUT_NEXT_ROUND = ("preview-keep", "preview-no-card")


def preview(view: State, events: Sequence[Event]) -> tuple[Note, ...]:
    """Describes a move from its first event, and warns if it starts the last round."""
    if not events:
        return ()
    notes = tuple(_notes(view, events[0]))
    if any(isinstance(event, ev.LastRound) and event.seat == view.turn for event in events[:2]):
        notes = tuple(note for note in notes if note.message.code not in _ABOUT_NEXT_ROUND)
        return *notes, Note(Message("preview-goal"), "app/hourglass", tone=Tone.WARNING)
    return notes


def _notes(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.Settled(seat=seat, clan=clan) if seat == clan:
            yield from _settled(view, event)
        case ev.Offered(seat=seat, card=card, rivals=rivals):
            yield from _purchase(view, seat, card, rivals)
        case ev.Answered(seat=seat, card=card, wants=True, later=later):
            yield from _purchase(view, seat, card, later)
        case ev.Dropped(seat=seat, card=card):
            yield Note(Message("preview-drop", card=card_title(card)), art("discard"))
            yield catch_note(view, seat, card)
        case ev.Scrapped(card=card, tokens=count) if count:
            gone = Message("preview-scrap", tokens=tokens(PREY[card.kind], count))
            yield Note(gone, food_art(PREY[card.kind]))
        case ev.Starved():
            yield Note(Message("preview-starve"), art("famine"), tone=Tone.WARNING)


def _payment(view: State, seat: Seat, price: int) -> Note:
    if view.hides_food(seat):
        return Note(Message("card-costs", count=price), art("food"))
    return Note(Message("preview-pay", count=price, left=view.food[seat] - price), art("food"))


def _purchase(view: State, seat: Seat, card: Card, rivals: tuple[Seat, ...]) -> Iterator[Note]:
    yield Note(Message("card-rule", kind=card.kind), card.face.picture)
    yield _payment(view, seat, buying.price(view, card))
    if card == view.bonus:
        yield Note(Message("preview-bonus"), food_art(None), tone=Tone.GOOD)
    if card.is_tool:
        yield catch_note(view, seat, card)
        if len(view.tools(seat)) >= view.tool_limit(seat):
            yield Note(Message("preview-tool-limit"), art("discard"), tone=Tone.WARNING)
    if rivals:
        yield Note(Message("preview-rivals", who=tuple(map(Who, rivals))), art("offer"))


def prices_to_come(view: State, seat: Seat) -> Iterator[int]:
    """Yields the price of each card on sale that a clan may own, less the bonus crop."""
    for index, card in enumerate(view.on_sale()):
        if not buying.is_known(view, seat, card):
            yield card.price - (index == 0)


def _settled(view: State, settled: ev.Settled) -> Iterator[Note]:
    seat, cost, space = settled.seat, settled.cost, view.land.named[settled.space]
    if sum(cost):
        yield _payment(view, seat, sum(cost))
    if cost.mountain or cost.crowd:
        yield Note(Message("preview-base", count=cost.base), art("clan"), tone=Tone.QUIET)
        if cost.mountain:
            yield Note(Message("preview-mountain"), art("peak"), tone=Tone.QUIET)
        if cost.crowd:
            yield Note(Message("preview-crowd", count=cost.crowd), art("crowd"), tone=Tone.QUIET)
    members = view.members[seat] | space
    for food in FOODS:
        areas = view.land.areas_reached(members, food)
        if areas > view.land.areas_reached(view.members[seat], food):
            reach = Message("preview-area", count=areas, area=Message("area-name", food=food))
            yield Note(reach, food_art(food), tone=Tone.GOOD)
    cheapest = min(prices_to_come(view, seat), default=0)
    if view.last_round or view.stage is Stage.FIRST_MEMBER or not cheapest:
        return
    if view.hides_food(seat):  # a warning would tell the others how little is left
        yield Note(Message("preview-keep", count=cheapest), art("fire"), tone=Tone.QUIET)
    elif view.food[seat] - sum(cost) < cheapest:
        yield Note(Message("preview-no-card", count=cheapest), "app/warning", tone=Tone.WARNING)
