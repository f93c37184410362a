"""Positions in a line, on one map. Unless a test lifts it, the fog is off.

With two players, Ann's homeland is h8 (forest, a ruin), h9 (a city) and h10 (her capital), and
Ben's is h11 to h13. A ghost is in every site from h1 to h7.

            h2 forest   h3 swamp    h12   h13
    h8    h7 desert   h1 desert   h4 mountain   h11
 h10   h9   h6 desert   h5 desert
"""

import copy

import hoyuk_desktop as hd
from tests.games.narrator import Narrator
from tests.games.trials import played

ANN, BEN, CLEO = range(3)
TABLE = Narrator("hyperborea", ("Ann", "Ben", "Cleo"))
BOX = TABLE.game.components.value
HEXES = {
    "h1": "centre-1",  # a city and a ruin
    "h2": "border-13",  # a city
    "h3": "border-22",  # a city
    "h4": "border-25",  # a city and a ruin
    "h5": "border-3",  # a city
    "h6": "border-6",  # a ruin
    "h7": "border-1",  # a city that gives a gem, and a ruin
}
_PEOPLES = ("red", "emerald", "celestial", "golden")


def position(ann=None, ben=None, *others, people="red", **keys):
    """Ann is to act. A realm's cubes may be given as words in a string."""
    realms = [
        {key: value.split() if key in _CUBES else value for key, value in (realm or {}).items()}
        for realm in (ann, ben, *others)
    ]
    peoples = list(dict.fromkeys((people, *_PEOPLES)))[: len(realms)]
    options = {"fog": "off", "peoples": peoples} | keys.pop("options", {})
    defaults = {"game": "hyperborea", "players": len(realms), "hexes": HEXES}
    return defaults | {"options": options, "realms": realms} | keys


_CUBES = ("hand", "bag", "unused")


def land(*realms, **keys):
    return hd.match_from_position(position(*realms, **keys))


def fogged(*realms, **keys):
    return land(*realms, hexes={}, fog=HEXES, options={"fog": "on"}, **keys)


def with_cards(**lines):
    """The components, with some cards' lines replaced, so that tuning changes no test."""
    box = copy.deepcopy(BOX)
    for deck in box["cards"].values():
        deck |= {name: {"gems": 1, **line} for name, line in lines.items() if name in deck}
    return box


def fired(effect, ann=None, *others, **keys):
    """Ann has just filled a card of one slot that has this effect, with a green cube."""
    ann = ann or {}
    ann = ann | {"hand": f"green {ann.get('hand', '')}", "cards": ["scouts", *ann.get("cards", ())]}
    box = with_cards(scouts={"slots": ["any"], "gain": effect}, **keys.pop("cards", {}))
    return played(land(ann, *others, components=box, **keys), "cube-green scouts-a")


def after(match, *moves):
    """The position after these moves."""
    return played(match, *moves).position()


def own(match, *moves, seat=ANN):
    """A player's board after these moves."""
    return after(match, *moves)["realms"][seat]


def legal(match, piece):
    """What can follow a move's first word."""
    moves = (move.partition(" ") for move in match.legal_moves())
    return {rest for first, _, rest in moves if first == piece}


def points(match, seat=ANN):
    sources = TABLE.game.rules.scores(match._match.state)
    return {TABLE.say(source.label): source.points[seat] for source in sources}


def turn(match, level="easy"):
    """The moves of a computer player's whole turn."""
    seat, moves = match.to_act, []
    while match.to_act == seat:
        moves.append(hd.suggest(match, level, seed=len(moves), steps=600))
        match.play(moves[-1])
    return moves
