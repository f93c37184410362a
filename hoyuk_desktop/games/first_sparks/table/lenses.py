"""The lenses: each clan's ground and food, and the price of each space in reach."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.layout_parts import signed
from hoyuk_desktop.core.display.overview import Lens, LensView
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.display.sprites import Sprite
from hoyuk_desktop.core.kit.grid import each

from ..rules import spreading
from ..rules.model.state import State
from .art import art
from .geometry import board_transform
from .outlook import FoodForecast, forecast
from .places import area_place
from .zones.ground import RESULTS, Figure, clan_tags, ground, occupants, tag


def _clans(view: State) -> LensView:
    transform, forecasts = board_transform(view), forecast(view)
    sprites: list[Sprite] = []
    if view.stage not in RESULTS:  # the board then shows the real thing
        sprites += ground(view, transform, range(len(view.members)))
        food = {seat: [_food_figure(view, seat, ahead)] for seat, ahead in forecasts.items()}
        sprites += clan_tags(view, transform, food)
    notes = tuple(_clan_note(view, seat, forecasts.get(seat)) for seat in view.seats)
    has_food = forecasts and view.stage not in RESULTS
    legend = Message("lens-clans-legend") if has_food else Message("lens-ground-legend")
    return LensView(tuple(sprites), legend, notes)


def _food_figure(view: State, seat: Seat, ahead: FoodForecast) -> Figure:
    if ahead.left is None:
        return Figure(art("food-hidden"), signed(ahead.balance))
    if lost := _starving(view, seat, ahead.left):
        return Figure(art("famine"), signed(-lost))
    return Figure(art("food"), f"{view.food[seat]}→{max(ahead.left, 0)}")


def _starving(view: State, seat: Seat, left: int) -> int:
    return min(max(-left, 0), view.size(seat) - 1)


def _clan_note(view: State, seat: Seat, ahead: FoodForecast | None) -> Note:
    who, size = Who(seat), view.size(seat)
    if ahead is None:
        return Note(Message("clan-size", who=who, count=size), art("clan"), seat)
    if ahead.left is None:
        hidden = Message("forecast-hidden", who=who, count=size, net=signed(ahead.balance))
        return Note(hidden, art("food-hidden"), seat)
    if lost := _starving(view, seat, ahead.left):
        famine = Message("forecast-famine", who=who, count=size, lost=lost)
        return Note(famine, art("famine"), seat, Tone.WARNING)
    fed = Message("forecast-food", who=who, count=size, food=max(ahead.left, 0))
    return Note(fed, art("food"), seat)


def _prices(view: State) -> LensView:
    seat, transform = view.turn, board_transform(view)
    can_grow = view.stage not in RESULTS and not spreading.why_no_more(view, seat)
    sprites, notes = list(ground(view, transform, [seat] if can_grow else [])), []
    for bit in each(spreading.within_reach(view, seat) if can_grow else 0):
        space, price = view.land.spaces[bit], sum(spreading.cost(view, seat, bit))
        x, y = transform.vacancy(space, len(occupants(view, bit))).centre
        label = tag(f"price-{space.word}", x, y, [Figure(art("food"), str(price))])
        sprites.append(label._replace(opacity=1 if view.seems_able_to_pay(seat, price) else 0.6))
        where = area_place(view.land, space.cell)
        said = Message("space-costs", corner=space.corner, where=where, count=price)
        notes.append(Note(said, art("food")))
    return LensView(tuple(sprites), Message("lens-prices-legend", who=Who(seat)), tuple(notes))


LENSES = (
    Lens("clans", Message("lens-clans"), art("clan"), _clans),
    Lens("prices", Message("lens-prices"), art("food"), _prices),
)
