"""The details under a line of the log: the arithmetic behind each result."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note, quiet
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.standings import best

from ..rules.model import events as ev
from ..rules.model.state import State
from ..terms import FOODS, PREY
from .art import art, food_art
from .tips import card_title, catch_line, tokens


def details(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.Settled(cost=cost) if sum(cost):
            yield Note(Message("why-base", count=cost.base), art("clan"))
            if cost.mountain:
                yield Note(Message("preview-mountain"), art("peak"))
            if cost.crowd:
                yield Note(Message("preview-crowd", count=cost.crowd), art("crowd"))
        case ev.Bought(seat=seat, card=card, bonus=bonus, offerer=offerer):
            if seat != offerer:
                yield Note(Message("why-buyer", who=Who(seat), other=Who(offerer)), art("take"))
            yield Note(Message("card-costs", count=card.price), art("food"))
            if bonus:
                yield Note(Message("preview-bonus"), food_art(None))
        case ev.Scrapped(card=card, tokens=count, stock=stock) if count:
            found = tokens(PREY[card.kind], count)
            yield Note(Message("why-scrapped", stock=stock, tokens=found), card.face.picture)
        case ev.Unsold():
            yield Note(Message("bonus-rule"), food_art(None))
        case ev.Buried():
            yield Note(Message("deck-rule"), art("card-back"))
        case ev.MarketShrank(card=card) if card:
            yield Note(Message("why-lowest", card=card_title(card)), art("discard"))
        case ev.Spoiled(losses=losses, held=held):
            for seat, (loss, food) in enumerate(zip(losses, held, strict=True)):
                if loss:
                    third = Message("why-spoiled", food=food, count=loss, left=food - loss)
                    yield Note(third, art("spoil"), seat)
        case ev.Hunted(catches=catches, mouths=mouths):
            for catch in catches:
                yield from _catch(catch)
            yield Note(Message("why-eaten", count=mouths), art("hunger"))
        case ev.Starved():
            yield Note(Message("step-rule", stage="starve"), art("famine"))
        case ev.OrderSet():
            yield from _order(event)
        case ev.Resupplied():
            yield from _resupply(view, event)
        case ev.ClansCounted(sizes=sizes):
            tied = len(best(sizes)) > 1
            yield Note(Message("why-won", by="food" if tied else "size", count=max(sizes)))


def _catch(catch: ev.Catch) -> Iterator[Note]:
    yield catch_line(catch)
    if not catch.food:
        if catch.tokens > catch.card.crops:
            yield quiet(Message("why-plough", count=catch.card.crops))
    elif not catch.areas:
        yield quiet(Message("why-far", area=Message("area-name", food=catch.food)))
    elif extra := catch.areas - 1:
        yield quiet(Message("why-areas", stock=catch.read - extra, extra=extra, count=catch.read))
    else:
        yield quiet(Message("why-stock", stock=catch.read))


def _order(event: ev.OrderSet) -> Iterator[Note]:
    sizes = [each.size for each in event.standings]
    for size, rank, seat in event.standings:
        if sizes.count(size) > 1:
            yield Note(Message("why-tied", who=Who(seat), count=size, rank=rank), "", seat)
        else:
            yield Note(Message("clan-size", who=Who(seat), count=size), "", seat)
    for seat in event.intelligent:
        yield Note(Message("why-intelligent", who=Who(seat)), art("intelligence"), seat)


def _resupply(view: State, event: ev.Resupplied) -> Iterator[Note]:
    for food, base, count in zip(FOODS, view.config.preset.resupply, event.tokens, strict=True):
        areas, name = len(event.land.areas[food]), Message("food-name", food=food)
        yield Note(Message("why-resupply", food=name, base=base, areas=areas), food_art(food))
        if count < base + areas:
            yield quiet(Message("why-full", count=view.config.components.foods[food].in_box))
