"""The game's vocabulary."""

from enum import StrEnum


class People(StrEnum):
    RED = "red"
    EMERALD = "emerald"
    CELESTIAL = "celestial"
    GOLDEN = "golden"
    PURPLE = "purple"
    CORAL = "coral"


class Colour(StrEnum):
    """The colour of a cube or of a slot. No cube is `ANY`."""

    GREEN = "green"
    RED = "red"
    PURPLE = "purple"
    ORANGE = "orange"
    YELLOW = "yellow"
    BLUE = "blue"
    GREY = "grey"
    ANY = "any"


class Terrain(StrEnum):
    DESERT = "desert"
    FOREST = "forest"
    SWAMP = "swamp"
    MOUNTAIN = "mountain"


class Metal(StrEnum):
    """The kind of a ruin, and of its tokens."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


class Region(StrEnum):
    CENTRE = "centre"
    BORDERLAND = "borderland"
    HOMELAND = "homeland"


class Trait(StrEnum):
    """A people's exception to the rules."""

    CHEAP_ATTACKS = "cheap-attacks"
    SURE_FOOTED = "sure-footed"
    RAISES_GHOSTS = "raises-ghosts"
    GREY_AS_ORANGE = "grey-as-orange"


class Objective(StrEnum):
    """One of the three achievements that bring the end of the game nearer."""

    GEMS = "gems"
    TECHNOLOGIES = "technologies"
    WARRIORS = "warriors"


class Ask(StrEnum):
    """The kind of a `Task`: what must be settled before the turn goes on."""

    # Setting up.
    TILE = "tile"
    FIRST_CARD = "first-card"
    BONUS_CUBE = "bonus-cube"
    MARKER = "marker"
    # Effects.
    PAY = "pay"
    OPTION = "option"
    LOSE = "lose"
    GEMS = "gems"
    GENERATE = "generate"
    SPY = "spy"
    # Ruin tokens: the one just found, and the one kept before it.
    FOUND = "found"
    OLD_TOKEN = "old-token"
    RESET = "reset"
    # These ask nobody.
    DEAL = "deal"
    FIRE = "fire"
    REWARD = "reward"
    PASS = "pass"


#: The colours that have a development track, in the order of the base technologies.
COLOURS = tuple(Colour)[:6]
CUBES = (*COLOURS, Colour.GREY)
FAMILIES = ("exploration", "warfare", "growth", "progress", "trade", "science")
SETTING_UP = (Ask.TILE, Ask.FIRST_CARD, Ask.BONUS_CUBE, Ask.MARKER)
DECKS = range(1, 5)
LENGTHS = {"short": 1, "regular": 2, "long": 3}

#: The occupant of a haunted city or ruin, in place of a seat.
GHOST = -1
#: The cubes drawn for a turn.
HAND = 3
MIN_WARRIORS = 3
CARDS_SHOWN = 2
#: The levels at which a marker is worth one cube, and two.
ONE_CUBE, TWO_CUBES = 4, 6
CARDS_TO_END = 5
#: The round limit: far beyond real play, for a game in which nobody tries to win.
LAST_ROUND = 60
