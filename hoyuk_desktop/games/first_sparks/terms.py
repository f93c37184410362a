"""The game's vocabulary."""

from enum import StrEnum


class Clan(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    WHITE = "white"
    BLACK = "black"


class Food(StrEnum):
    """The foods that are hunted, whose stocks can run out. Crops never do."""

    BERRIES = "berries"
    FISH = "fish"
    BEARS = "bears"
    MAMMOTHS = "mammoths"


class Kind(StrEnum):
    """The kinds of card: six tools, five kinds of knowledge, and the shuffle card."""

    HERBS = "herbs"
    FIELD = "field"
    BASKET = "basket"
    ROD = "rod"
    BOW = "bow"
    SPEAR = "spear"
    FIRE = "fire"
    PLOUGH = "plough"
    SLED = "sled"
    SPEECH = "speech"
    INTELLIGENCE = "intelligence"
    SHUFFLE = "shuffle"


class Stage(StrEnum):
    """The decision that the game is waiting for, or the automatic step that it is in."""

    TILE = "tile"
    FIRST_MEMBER = "first-member"
    SECOND_MEMBER = "second-member"
    CHOOSE = "choose"
    OFFER = "offer"
    #: With two players: buy the card that the other declined, or discard it.
    KEEP = "keep"
    #: One tool too many.
    DROP = "drop"
    STARVE = "starve"
    SPREAD = "spread"
    OVER = "over"
    # These ask nothing, and are only ever shown at a pause within a move.
    MARKET = "market"
    SPOIL = "spoil"
    HUNT = "hunt"
    BUREAUCRACY = "bureaucracy"


FOODS = tuple(Food)
PREY = dict(zip((Kind.BASKET, Kind.ROD, Kind.BOW, Kind.SPEAR), FOODS, strict=True))
TOOLS = frozenset((Kind.HERBS, Kind.FIELD, *PREY))
OPENING = (Stage.TILE, Stage.FIRST_MEMBER, Stage.SECOND_MEMBER)
BUYING = (Stage.CHOOSE, Stage.OFFER, Stage.KEEP, Stage.DROP)

TOOL_LIMIT = 3
MOST_NEW_MEMBERS = 5
#: The size of a clan that ends the game, and the most that one can reach.
GOAL, LARGEST_CLAN = 13, 15
#: Far beyond real play, for a game in which nobody tries to win.
LAST_ROUND = 30
#: With two players, the third clan on the board.
NEUTRAL = 2
