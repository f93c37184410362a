"""For each sentence that compares two figures: how to read that figure off a position."""

from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.games.first_sparks.rules import buying, hunt
from hoyuk_desktop.games.first_sparks.terms import NEUTRAL
from hoyuk_desktop.games.garden_nation.rules import control, missions, rounds
from hoyuk_desktop.games.garden_nation.rules import scoring as garden_scoring
from hoyuk_desktop.games.garden_nation.rules.model.events import ProjectsMet
from hoyuk_desktop.games.garden_nation.rules.turns import waiting
from hoyuk_desktop.games.garden_nation.terms import Stage
from hoyuk_desktop.games.hoyuk.rules import catastrophes, inspection
from hoyuk_desktop.games.hoyuk.rules import scoring as hoyuk_scoring
from hoyuk_desktop.games.hoyuk.terms import Piece
from hoyuk_desktop.games.hyperborea.rules import rounds as hyperborea_rounds
from hoyuk_desktop.games.hyperborea.rules import scoring as hyperborea_scoring
from hoyuk_desktop.games.hyperborea.terms import COLOURS


def _cards_claimed(state, seat, _):
    state = state.copy()
    state.swarmed, state.uninspected = 0, inspection.all_blocks(state.village)
    inspection.find_leaders(state)
    return sum(who == seat for led in inspection.claims(state).values() for _, who in led)


def _best_set(state, seat, _):
    hand, points = state.hands[seat], (0, *state.config.components.set_points)
    size = max((sum(card in (kind, Piece.WILD) for card in hand) for kind in hand), default=0)
    return points[: size + 1][-1]


def _final(state, seat, params):
    (count,) = (c for c in hoyuk_scoring.final_counts(state) if c.aspect == params["source"])
    return sum(prize.points for prize in count.prizes if prize.seat == seat)


def _blocks_of(state, seat):
    return [b.cells for b in state.village.blocks if b.cells & state.village.clans[seat]]


def _striking(state, seat, _):
    own = [b for b in _blocks_of(state, seat) if not b & catastrophes.next_guard(state)]
    cards = catastrophes.possible_next(state)
    return sum(bool({*catastrophes.picked_blocks(state.village, c)} & {*own}) for c in cards)


_HOYUK = {
    "edge-points": lambda s, seat, _: hoyuk_scoring.scores(s)[0].points[seat],
    **dict.fromkeys(("edge-hand", "edge-rival-hand"), lambda s, seat, _: len(s.hands[seat])),
    "edge-set": _best_set,
    **dict.fromkeys(("edge-leads", "edge-rival-leads"), _cards_claimed),
    **dict.fromkeys(("edge-final", "edge-rival-final"), _final),
    "edge-shared": lambda s, seat, _: sum(
        bool(block & s.village.houses & ~s.village.clans[seat]) for block in _blocks_of(s, seat)
    ),
    "edge-families": lambda s, seat, _: len(s.village.families(seat)),
    "edge-big-family": lambda s, seat, _: max(len([*each(f)]) for f in s.village.families(seat)),
    "edge-shaman": lambda s, seat, _: sum(
        (block & s.village.clans[seat]).bit_count()
        for block in _blocks_of(s, seat)
        if block & catastrophes.next_guard(s)
    ),
    "edge-threats": _striking,
    **dict.fromkeys(
        ("edge-deck", "edge-deck-in-reach", "edge-rival-deck"),
        lambda s, _, p: len(s.decks[s.config.aspects.index(p["aspect"].params["aspect"])]),
    ),
    "edge-blocks": lambda s, seat, _: len(_blocks_of(s, seat)),
    "edge-footing": lambda s, seat, _: sum(
        len([*each(block & s.village.clans[seat])])
        for block in _blocks_of(s, seat)
        if block & s.village.houses & ~s.village.clans[seat]
    ),
    "edge-pieces": lambda s, seat, _: sum(
        bool(cell & s.village.ovens) + bool(cell & s.village.shrines) + bool(cell & s.village.pens)
        for cell in each(s.village.owned(seat))
    ),
    "edge-storeys": lambda s, seat, _: s.village.tiles(seat) - s.village.clans[seat].bit_count(),
    "edge-order": lambda s, seat, _: s.seats_from(s.first).index(seat),
}


def _controlled(state):
    control.reward(state := state.copy(), [])
    return state


def _project_left(state, seat, _):
    state = state.copy()
    state.turn = waiting(state)[0] if state.turn == seat else state.turn
    state.stage, state.actions_left, state.ploy = Stage.ACTION, 2, None
    state.inhabitants = (99,) * len(state.seats)
    floors = (move for move in rounds.legal_moves(state) if move.startswith("floor"))
    events = (event for move in floors for event in rounds.apply(state, move)[1])
    met = (p for event in events if isinstance(event, ProjectsMet) for p in event.projects)
    return max((project.points for project in met), default=0)


_GARDEN_NATION = {
    "edge-projects": lambda s, seat, _: garden_scoring.scores(s)[0].points[seat],
    "edge-mission": lambda s, seat, p: [
        missions.score(s, seat, m)[0] for m in s.missions[seat] if m.face.name == p["name"]
    ],
    **dict.fromkeys(
        ("edge-control", "edge-rival-control"),
        lambda s, seat, _: _controlled(s).inhabitants[seat] - s.inhabitants[seat],
    ),
    "edge-inhabitants": lambda s, seat, _: s.inhabitants[seat],
    "edge-scale": lambda s, seat, _: garden_scoring.inhabitant_points(
        s.config.components, _controlled(s).inhabitants[seat]
    ),
    "edge-ploys": lambda s, seat, _: s.ploys[seat],
    "edge-crane": _project_left,
}


def _best_hunt(state, seat, _):
    tools = state.tools(seat)
    if len(tools) <= state.tool_limit(seat):
        return hunt.income(state, seat)
    hands = (tools[:index] + tools[index + 1 :] for index in range(len(tools)))
    return max(hunt.total_catch(state, seat, hand, state.stock) for hand in hands)


def _affordable(state, seat, _):
    state = state.copy()
    state.bonus = next(iter(state.on_sale()), None)
    return sum(not buying.why_not_buy(state, seat, card) for card in state.on_sale())


_FIRST_SPARKS = {
    "edge-members": lambda s, seat, _: s.size(seat),
    "edge-order": lambda s, seat, _: sum(size > s.size(seat) for size in map(s.size, s.seats)),
    "edge-food": lambda s, seat, _: s.food[seat],
    "edge-hunt": _best_hunt,
    "edge-market": _affordable,
    "edge-areas": lambda s, seat, p: s.land.areas_reached(s.members[seat], p["food"]),
    "edge-neutral": lambda s, seat, _: sum(
        bool(space & s.land.beside(s.members[seat]) & ~s.members[seat])
        for space in each(s.members[NEUTRAL])
    ),
}


def _source(state, seat, params):
    index = list(hyperborea_scoring.SOURCES).index(params.get("source", "territory"))
    return hyperborea_scoring.scores(state)[index].points[seat]


def _next_hand(state, seat, _):
    state = state.copy()
    state.tasks = ()
    return len(hyperborea_rounds.apply(state, "end")[0].realms[seat].hand)


_HYPERBOREA = {
    **dict.fromkeys(("edge-points", "edge-rival-territory"), _source),
    "edge-fortresses": lambda s, seat, _: sum(s.fortresses[seat]),
    "edge-warriors": lambda s, seat, _: sum(s.presence(seat)),
    "edge-marker": lambda s, seat, p: s.realms[seat].markers[
        COLOURS.index(p["colour"].params["colour"])
    ],
    "edge-colour": lambda s, seat, p: s.realms[seat].cubes().count(p["colour"].params["colour"]),
    "edge-exposed": lambda s, seat, _: sum(
        here[seat] for here in zip(*map(s.presence, s.seats), strict=True) if sum(here) > here[seat]
    ),
    "edge-centre": lambda s, seat, _: s.presence(seat)[0],
    "edge-hand": lambda s, seat, _: len(s.realms[seat].hand),
    "edge-bag": lambda s, seat, _: len(s.realms[seat].hand + s.realms[seat].bag),
    "edge-next-hand": _next_hand,
}

#: Each takes a state, the seat that the sentence is about, and the sentence's parameters. A list
#: holds the figures of several cards of one name.
FIGURES = {
    "hoyuk": _HOYUK,
    "garden-nation": _GARDEN_NATION,
    "first-sparks": _FIRST_SPARKS,
    "hyperborea": _HYPERBOREA,
}
