"""For each sentence that compares two figures: how to read that figure off a position."""

from itertools import combinations, product

from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.games import load_game
from hoyuk_desktop.games.first_sparks.rules import bureaucracy, buying, hunt, spreading
from hoyuk_desktop.games.first_sparks.rules import rounds as sparks_rounds
from hoyuk_desktop.games.first_sparks.rules.model.events import Hunted, Spoiled
from hoyuk_desktop.games.first_sparks.terms import NEUTRAL
from hoyuk_desktop.games.first_sparks.terms import Stage as SparksStage
from hoyuk_desktop.games.garden_nation.rules import control, missions, rounds
from hoyuk_desktop.games.garden_nation.rules import scoring as garden_scoring
from hoyuk_desktop.games.garden_nation.rules.model.events import ProjectsMet
from hoyuk_desktop.games.garden_nation.rules.turns import waiting
from hoyuk_desktop.games.garden_nation.table.tips import project_name
from hoyuk_desktop.games.garden_nation.terms import Stage
from hoyuk_desktop.games.hoyuk.rules import catastrophes, inspection, placement
from hoyuk_desktop.games.hoyuk.rules import scoring as hoyuk_scoring
from hoyuk_desktop.games.hoyuk.terms import Piece
from hoyuk_desktop.games.hyperborea.rules import rounds as hyperborea_rounds
from hoyuk_desktop.games.hyperborea.rules import scoring as hyperborea_scoring
from hoyuk_desktop.games.hyperborea.terms import COLOURS, GHOST, Ask, Metal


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


def _plots(state, seat, _):
    village, closed = state.village, state.village.houses
    for _, cells in placement.bans(village, seat, Piece.HOUSE):
        closed |= cells
    free = each(village.grid.all & ~closed)
    return sum(bool(village.grid.beside(cell) & village.clans[seat]) for cell in free)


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
    **dict.fromkeys(("edge-threats", "edge-rival-threats"), _striking),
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
    "edge-room": _plots,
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


def _own_buildings(state, seat):
    return {at: b for at, b in enumerate(state.buildings) if b and b.owner == seat}


def _refund(state, seat, _):
    """Twice the price of each floor: its area's, and one more for each floor below."""
    return sum(
        2 * (state.garden.plots[at].cost + below)
        for at, building in _own_buildings(state, seat).items()
        for below in range(building.floors)
    )


def _floors_towards(state, seat, params):
    """Tries each building of a project on every area of the garden."""
    garden, own = state.garden, _own_buildings(state, seat)

    def sites(need, areas):
        for at in (at for at in areas if state.terrains[at] is need.terrain):
            if not state.buildings[at]:
                yield at, 0
            elif need.floors and at in own and not own[at].roof:
                yield at, min(need.floors, own[at].floors)

    def built(project):
        for main, floors in sites(project.building, range(len(state.terrains))):
            if project.central in (None, garden.is_central(main)):
                ways = product(*(sites(need, garden.neighbours[main]) for need in project.beside))
                for way in (way for way in ways if len(dict(way)) == len(way)):
                    yield floors + sum(count for _, count in way)

    return [max(built(p), default=0) for p in state.row if project_name(p) == params["name"]]


_GARDEN_NATION = {
    "edge-projects": lambda s, seat, _: garden_scoring.scores(s)[0].points[seat],
    "edge-majorities": lambda s, seat, p: next(
        missions.score(s, seat, m)[0]
        for m in s.missions[seat]
        if m.territories == (p["one"], p["other"])
    ),
    "edge-mission": lambda s, seat, p: [
        missions.score(s, seat, m)[0] for m in s.missions[seat] if m.face.name == p["name"]
    ],
    **dict.fromkeys(
        ("edge-control", "edge-rival-control"),
        lambda s, seat, _: _controlled(s).inhabitants[seat] - s.inhabitants[seat],
    ),
    **dict.fromkeys(
        ("edge-inhabitants", "edge-rival-inhabitants"), lambda s, seat, _: s.inhabitants[seat]
    ),
    "edge-scale": lambda s, seat, _: garden_scoring.inhabitant_points(
        s.config.components, _controlled(s).inhabitants[seat]
    ),
    "edge-ploys": lambda s, seat, _: s.ploys[seat],
    "edge-crane": _project_left,
    "edge-towards-project": _floors_towards,
    "edge-refund": _refund,
    "edge-unroofed": lambda s, seat, _: sum(
        building.floors for building in _own_buildings(s, seat).values() if not building.roof
    ),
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


def _shortage(state, seat, _):
    """Ends the round, and lets everybody pass until the clan has hunted."""
    state, events = state.copy(), []
    bureaucracy.end_round(state, events)
    buying.begin(state, events)
    food = state.food[seat]
    while not (hunts := [e for e in events if isinstance(e, Hunted) and e.seat == seat]):
        moves = sparks_rounds.legal_moves(state)
        state, new = sparks_rounds.apply(state, "pass" if "pass" in moves else moves[0])
        events += new
    spoiled = next(event for event in events if isinstance(event, Spoiled)).losses[seat] or 0
    return max(0, hunts[0].mouths - hunts[0].worth - food + spoiled)


def _spreading(state, seat):
    """The position as if it were this clan's turn to spread, and the spaces open to it."""
    state = state.copy()
    state.stage, state.turn = SparksStage.SPREAD, seat
    return state, list(each(spreading.within_reach(state, seat)))


def _cheap_spaces(state, seat, _):
    state, spaces = _spreading(state, seat)
    return [sum(spreading.cost(state, seat, space)) for space in spaces].count(state.placed + 1)


def _areas_near(state, seat, _):
    spaces = [state.members[seat], *_spreading(state, seat)[1]]
    return sum(any(area & space for space in spaces) for area in state.land.around.values())


def _crossings(state, *_):
    land = state.land
    pairs = combinations(land.spaces, 2)
    return sum(bool(land.beside(a) & b and land.spaces[b].level & a) for a, b in pairs)


_FIRST_SPARKS = {
    "edge-members": lambda s, seat, _: s.size(seat),
    "edge-order": lambda s, seat, _: sum(size > s.size(seat) for size in map(s.size, s.seats)),
    "edge-food": lambda s, seat, _: s.food[seat],
    **dict.fromkeys(("edge-hunt", "edge-rival-hunt"), _best_hunt),
    "edge-shortage": _shortage,
    **dict.fromkeys(("edge-room", "edge-rival-room"), _cheap_spaces),
    "edge-areas-near": _areas_near,
    "edge-crossings": _crossings,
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


def _free_next_turn(state, seat, _):
    if state.turn == seat and state.ask is not Ask.RESET:
        state = state.copy()
        state.tasks = ()
        state = hyperborea_rounds.apply(state, "end")[0]
    return sum(state.warriors[seat])


def _sites_beside(state, seat):
    """The sites on the hexes where a seat has a warrior, each with its effect or its metal."""
    places = (place for place in state.config.map.places if state.present(seat, place))
    return [site for place in places for site in state.sites(place)]


def _open_sites(state, seat, _):
    vacant = [(at, kind) for at, kind in _sites_beside(state, seat) if state.occupants[at] is None]
    return len(vacant) - sum(isinstance(kind, Metal) and not state.piles[at] for at, kind in vacant)


def _way_to_centre(state, seat, _):
    cells = state.config.map.cells
    return sum(n * cells[0].distance(cells[at]) for at, n in enumerate(state.presence(seat)))


_HYPERBOREA = {
    **dict.fromkeys(("edge-points", "edge-rival-territory"), _source),
    "edge-fortresses": lambda s, seat, _: sum(s.fortresses[seat]),
    **dict.fromkeys(
        ("edge-warriors", "edge-rival-warriors"), lambda s, seat, _: sum(s.presence(seat))
    ),
    **dict.fromkeys(
        ("edge-marker", "edge-saved"),
        lambda s, seat, p: s.realms[seat].markers[COLOURS.index(p["colour"].params["colour"])],
    ),
    "edge-colour": lambda s, seat, p: s.realms[seat].cubes().count(p["colour"].params["colour"]),
    "edge-exposed": lambda s, seat, _: sum(
        here[seat] for here in zip(*map(s.presence, s.seats), strict=True) if sum(here) > here[seat]
    ),
    "edge-centre": lambda s, seat, _: s.presence(seat)[0],
    "edge-hand": lambda s, seat, _: len(s.realms[seat].hand),
    "edge-bag": lambda s, seat, _: len(s.realms[seat].hand + s.realms[seat].bag),
    "edge-next-hand": _next_hand,
    "edge-unspent": lambda s, seat, _: (sum(s.pool.values()) + len(s.choices)) * (s.turn == seat),
    "edge-free": _free_next_turn,
    "edge-sites": _open_sites,
    "edge-prey": lambda s, seat, _: sum(
        s.occupants[site] == GHOST for site, _ in _sites_beside(s, seat)
    ),
    "edge-inwards": _way_to_centre,
    "edge-waste": lambda s, seat, _: s.realms[seat].cubes().count("grey"),
    "edge-uses": lambda s, seat, _: s.realms[seat].uses,
}

#: Each takes a state, the seat that the sentence is about, and the sentence's parameters. A list
#: holds the figures of several cards of one name.
FIGURES = {
    "hoyuk": _HOYUK,
    "garden-nation": _GARDEN_NATION,
    "first-sparks": _FIRST_SPARKS,
    "hyperborea": _HYPERBOREA,
}


def _stopped(game_id, state):
    rules = load_game(game_id).rules
    return rules.totals(state if rules.to_act(state) is None else rules.stop(state)[0])


#: For the sentence that two plans come to the same: which of those figures each parameter is.
TALLIES = {
    "hoyuk": {
        "cards": _HOYUK["edge-hand"],
        "leads": _cards_claimed,
        "points": lambda s, seat, _: _stopped("hoyuk", s)[seat],
    },
    "garden-nation": {
        "points": _GARDEN_NATION["edge-projects"],
        "count": _GARDEN_NATION["edge-inhabitants"],
        "income": _GARDEN_NATION["edge-control"],
    },
    "first-sparks": {
        "members": _FIRST_SPARKS["edge-members"],
        "food": _best_hunt,
        "count": _crossings,
    },
    "hyperborea": {
        "points": lambda s, seat, _: _stopped("hyperborea", s)[seat],
        "warriors": _HYPERBOREA["edge-warriors"],
        "cubes": lambda s, seat, _: len(s.realms[seat].cubes()),
    },
}
