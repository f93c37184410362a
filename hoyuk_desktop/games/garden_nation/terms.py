"""The game's vocabulary."""

from enum import StrEnum


class People(StrEnum):
    SYLPHENS = "sylphens"
    MECASS = "mecass"
    PTERYGOTES = "pterygotes"
    AZAGAYAHS = "azagayahs"


class Terrain(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"
    BRAMBLE = "bramble"


class Ploy(StrEnum):
    """The three things that a ploy token can be spent on."""

    MOVE = "move"
    TRANSFER = "transfer"
    INVASION = "invasion"


class Stage(StrEnum):
    """The decision that the game is waiting for."""

    MISSIONS = "missions"
    ACTION = "action"
    CLAIM = "claim"
    NEXT_PLAYER = "next-player"
    #: Only ever shown, at a pause within a move.
    CONTROL = "control"
    OVER = "over"


COLOURS = (Terrain.GREEN, Terrain.YELLOW, Terrain.RED)
TERRITORIES = range(1, 8)

PROJECTS_SHOWN = 4
MISSIONS_DEALT, MISSIONS_KEPT = 4, 2
#: Nobody may go under this many inhabitants.
FEWEST_INHABITANTS = 1
#: Far beyond real play, for a game in which nobody tries to win.
LAST_ROUND = 60

PROJECT_NAMES = (
    *("infirmary", "sacred-place", "fortress", "herbalist", "house", "prison"),
    *("forge", "terraced-houses", "outpost", "windmill", "sanctuary", "bunker"),
    *("power-station", "apartments", "radio-tower", "reservoir", "temple", "air-base"),
)
MISSION_NAMES = (
    *("post-office", "cabaret", "barracks", "market", "sculpture", "watchtower"),
    *("belfry", "observatory", "control"),
)
