"""Positions in a line: `t1e:A2^ t4w:B t1c:/red`.

After an area come its owner (A, B, C or D), its floors if more than one, `^` for a roof, and after
a slash the token on a bramble. The garden lies unturned, with 1 in the middle:

       2 3          c    nw   ne   e    se   sw   w
      7 1 4     1   B5   G4   G4   Y4   Y3   R5   R1
       6 5      2   Y3   Y2   R4   G4   B5   R3   G5
                3   R3   G3   R4   Y4   B5   G1   Y3
                4   G3   Y4   R5   B5   G1   R4   Y3
                5   G4   R3   Y5   R2   Y3   B5   G3
                6   R4   G3   Y4   Y4   R3   G3   B5
                7   Y5   G5   R4   G3   Y1   B5   R3
"""

import re

import pytest

import hoyuk_desktop as hd
from tests.games.narrator import Narrator
from tests.games.trials import played

ANN, BEN, CLEO, DAN = range(4)
TABLE = Narrator("garden-nation", ("Ann", "Ben", "Cleo", "Dan"))
SLOTS = ("c", "nw", "ne", "e", "se", "sw", "w")
#: An outer territory's centre of each colour, with its neighbours of each other colour.
HUBS = {
    "yellow": ("t2c", {"green": ["t2e", "t2w"], "red": ["t2ne", "t2sw"]}),
    "green": ("t4c", {"yellow": ["t4nw", "t4w"], "red": ["t4ne", "t4sw"]}),
    "red": ("t3c", {"green": ["t3nw", "t3sw"], "yellow": ["t3e", "t3w"]}),
}
CENTRAL = {"yellow": "t1e", "green": "t1ne", "red": "t1w"}
OTHER = {"yellow": "green", "green": "red", "red": "yellow"}


def by_colour(names):
    """Runs a test on the yellow, the green and the red card of a kind."""
    cards = zip(names.split(), ("yellow", "green", "red"), strict=True)
    return pytest.mark.parametrize(("card", "colour"), list(cards))


def board(drawing):
    areas = {}
    for text in drawing.split():
        area, owner, floors, roof, token = re.fullmatch(
            r"(\w+):([A-D]?)(\d*)(\^?)/?([a-z]*)", text
        ).groups()
        areas[area] = {"token": token} if token else {}
        if owner:
            areas[area] |= {"owner": "ABCD".index(owner), "floors": int(floors or 1)}
            areas[area]["roof"] = bool(roof)
    return areas


def position(drawing="", players=2, **keys):
    """Ann has two actions in territory 1, all have 30 inhabitants, and no project is on show."""
    defaults = {"crane": 1, "order": [BEN, ANN], "inhabitants": [30] * players, "projects": []}
    return {"game": "garden-nation", "players": players, "board": board(drawing)} | defaults | keys


def garden(drawing="", players=2, **keys):
    return hd.match_from_position(position(drawing, players, **keys))


def components(**changes):
    """The shipped components, with some parts replaced."""
    return TABLE.game.components.value | changes


def last_action(drawing="", players=2, **keys):
    """Ann has the round's last action."""
    order = [BEN, ANN, BEN, ANN] if players == 2 else list(reversed(range(players)))
    return garden(drawing, players, order=order, actions_left=1, **keys)


def ended(drawing="", **keys):
    """The final count. To get there, Ann abandons an extra hut for 2 inhabitants."""
    keys = {"crane": 7, "last_round": True, "inhabitants": [8, 10], **keys}
    return played(last_action(f"{drawing} t7se:A", **keys), "abandon t7se")


def after(match, *moves):
    """The position after these moves."""
    return played(match, *moves).position()


def legal(match, piece):
    """The places where a piece can go."""
    return {move.split()[1] for move in match.legal_moves() if move.startswith(f"{piece} ")}


def points(match, source, seat=ANN):
    sources = TABLE.game.rules.scores(match._match.state)
    return next(each.points[seat] for each in sources if TABLE.say(each.label) == source)
