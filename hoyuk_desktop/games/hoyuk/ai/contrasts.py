"""How the outcomes of two plans differ, for hints and the review."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast

from ..rules import catastrophes, inspection
from ..rules.majorities import Census
from ..rules.model.state import State
from ..rules.scoring import by_seat, final_counts, outlook, source_of
from ..table.art import art, aspect_art
from ..table.tips import aspect_names
from ..terms import Aspect, Piece, Stage
from .forecast import time_left


def contrasts(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields how a seat stands in one outcome, against the other."""
    ahead = time_left(one)
    yield from _cards(one, other, seat)
    if other.stage is Stage.RETURN:
        yield from _decks(one, other, seat)
    if other.stage is Stage.MARKER:
        yield _building_order(one, other, seat)
    if one.stage is Stage.INSPECTION:
        return
    if ahead.has_inspection or not one.last_round:
        yield from _leads(one, other, seat)
        yield from _village(one, other, seat)
    yield from _dangers(one, other, seat)
    yield from _final_count(one, other, seat)


def tally(state: State, seat: Seat) -> Message:
    cards, leads = len(state.hands[seat]), _led(state, seat).total()
    return Message("tally-own", cards=cards, leads=leads, points=outlook(state)[seat])


def _cards(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    is_inspecting = one.stage is Stage.INSPECTION
    is_last = one.last_round and one.stage is Stage.CARDS_4
    matter = Message("matter-inspection") if is_inspecting else Message("matter-cards")
    points = Message("edge-points", count=one.points[seat], instead=other.points[seat])
    yield Contrast(points, art("set"), 1, matter)
    for each, (now, then) in enumerate(zip(one.hands, other.hands, strict=True)):
        sooner = len(now) - len(then)
        if sooner * (sooner + _cards_due(one, each) - _cards_due(other, each)) <= 0:
            continue  # the same cards come sooner or later in the inspection
        if each == seat:
            is_kept = len(now) > len(then) and not (is_inspecting or is_last)
            use = "later" if is_kept else "none"
            held = Message("edge-hand", count=len(now), instead=len(then), use=use)
            yield Contrast(held, art("card-back"), 1, matter)
        else:
            held = Message("edge-rival-hand", who=Who(each), count=len(now), instead=len(then))
            yield Contrast(held, art("card-back"), -0.6, matter)
    # An inspection can draw cards that nobody has seen yet.
    if not (is_inspecting or is_last):
        best, instead = _best_set(one, seat), _best_set(other, seat)
        if max(best, instead) > 1:
            kept = Message("edge-set", count=best, instead=instead)
            yield Contrast(kept, art("set"), 0.4, matter)


def _cards_due(state: State, seat: Seat) -> int:
    """The cards that an inspection under way has yet to give a seat, whatever its order."""
    if state.stage is not Stage.INSPECTION:
        return 0
    claims = Counter(claim for leaders in inspection.claims(state).values() for claim in leaders)
    due = 0
    for aspect, deck in zip(state.config.aspects, state.decks, strict=True):
        rivals = sum(n for (led, by), n in claims.items() if led == aspect and by != seat)
        due += max(0, min(claims[aspect, seat], len(deck) - rivals))
    return due


def _best_set(state: State, seat: Seat) -> int:
    """The points of the largest set in a seat's hand."""
    counts, table = Counter(state.hands[seat]), state.config.components.set_points
    size = counts.pop(Piece.WILD, 0) + max(counts.values(), default=0)
    return table[min(size, len(table)) - 1] if size else 0


def _led(state: State, seat: Seat) -> Counter[Aspect]:
    """By aspect whose deck has cards: the shared blocks that a seat leads."""
    census = Census(state.config, state.village)
    decks = dict(zip(state.config.aspects, state.decks, strict=True))
    leaders = (each for block in state.village.blocks for each in census.leaders(block.cells))
    return Counter(aspect for aspect, leader in leaders if leader == seat and decks[aspect])


def _leads(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for each in range(len(one.hands)):
        now, then = _led(one, each), _led(other, each)
        count, instead = now.total(), then.total()
        if changed := set(now - then if count > instead else then - now):
            aspects, icon = aspect_names(changed), aspect_art(min(changed))
            if each == seat:
                leads = Message("edge-leads", count=count, instead=instead, aspects=aspects)
                yield Contrast(leads, icon, 2, Message("matter-leads"))
            else:
                who = Who(each)
                leads = Message(
                    "edge-rival-leads", who=who, count=count, instead=instead, aspects=aspects
                )
                yield Contrast(leads, icon, -1.2, Message("matter-rival-leads", who=who))


def _shared_blocks(state: State, seat: Seat) -> int:
    residents = (state.village.residents(block.cells) for block in state.village.blocks)
    return sum(seat in seats and len(seats) > 1 for seats in residents)


def _guarded(state: State, seat: Seat) -> int:
    village = state.village
    return (village.block_at(catastrophes.next_guard(state)) & village.clans[seat]).bit_count()


def _village(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    count, instead = _shared_blocks(one, seat), _shared_blocks(other, seat)
    shared = Message("edge-shared", count=count, instead=instead)
    yield Contrast(shared, art("inspect"), 0.8, Message("matter-shared"))
    count, instead = (len(state.village.families(seat)) for state in (one, other))
    families = Message("edge-families", count=count, instead=instead)
    yield Contrast(families, art("family"), 0.6, Message("matter-families"))
    count, instead = _biggest_family(one, seat), _biggest_family(other, seat)
    if min(count, instead):
        biggest = Message("edge-big-family", count=count, instead=instead)
        yield Contrast(biggest, art("family"), 0.1, Message("matter-final"))


def _biggest_family(state: State, seat: Seat) -> int:
    return max((family.bit_count() for family in state.village.families(seat)), default=0)


def threats_to(state: State, seat: Seat) -> int:
    """How many of the catastrophes that may come next would strike a block with its houses."""
    struck = catastrophes.threats(state).items()
    return len(
        {card for block, cards in struck if block & state.village.clans[seat] for card in cards}
    )


def _dangers(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    cards, matter = catastrophes.possible_next(one), Message("matter-catastrophe")
    if not cards:
        return
    guarded = Message("edge-shaman", count=_guarded(one, seat), instead=_guarded(other, seat))
    yield Contrast(guarded, art("shaman"), 0.3, matter)
    if other.village.clans[seat]:
        count, instead = threats_to(one, seat), threats_to(other, seat)
        threats = Message("edge-threats", count=count, instead=instead, cards=len(cards))
        yield Contrast(threats, art("catastrophe-back"), -0.1, matter)


def _decks(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """A deck is worth stocking for whoever has more of its leads than any rival."""
    led = [_led(one, each) for each in range(len(one.hands))]
    for aspect, now, then in zip(one.config.aspects, one.decks, other.decks, strict=True):
        own, *rivals = (leads[aspect] for leads in (led[seat], *led[:seat], *led[seat + 1 :]))
        if own and own >= max(rivals):
            name = Message("aspect", aspect=aspect)
            deck = Message("edge-deck", aspect=name, count=len(now), instead=len(then))
            yield Contrast(deck, aspect_art(aspect), 0.1 * own, Message("matter-decks"))


def _building_order(one: State, other: State, seat: Seat) -> Contrast:
    count, instead = ((seat - state.first) % len(state.hands) for state in (one, other))
    order = Message("edge-order", count=count, instead=instead)
    return Contrast(order, art("marker"), 0.2, Message("matter-order"))


def _final_count(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    worth, matter = 1 if one.last_round else 0.5, Message("matter-final")
    for now, then in zip(final_counts(one), final_counts(other), strict=True):
        if not (source := now.aspect):
            continue
        points = zip(by_seat(one, now.prizes), by_seat(other, then.prizes), strict=True)
        for each, (count, instead) in enumerate(points):
            if each == seat:
                final = Message("edge-final", source=source, count=count, instead=instead)
                yield Contrast(final, source_of(now)[1], worth, matter)
            else:
                final = Message(
                    "edge-rival-final", who=Who(each), source=source, count=count, instead=instead
                )
                yield Contrast(final, source_of(now)[1], -0.6 * worth, matter)
