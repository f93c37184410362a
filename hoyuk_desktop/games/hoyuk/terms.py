"""The game's vocabulary."""

from enum import StrEnum


class Mode(StrEnum):
    """The three levels of the game, each of which adds to the one before."""

    BASIC = "basic"
    MEDIUM = "medium"
    ADVANCED = "advanced"


class Clan(StrEnum):
    DERS = "ders"
    SNEERG = "sneerg"
    OLEYLI = "oleyli"
    LEBU = "lebu"
    RUPLES = "ruples"


class Piece(StrEnum):
    """What can be built, and the symbols on boards and cards."""

    HOUSE = "house"
    OVEN = "oven"
    SHRINE = "shrine"
    PEN = "pen"
    CATTLE = "cattle"
    VILLAGER = "villager"
    SHAMAN = "shaman"
    WILD = "wild"


class Aspect(StrEnum):
    """What is counted in a block. Each has a deck of cards."""

    OVENS = "ovens"
    SHRINES = "shrines"
    PENS = "pens"
    STOREYS = "storeys"
    HOUSES = "houses"
    CATTLE = "cattle"
    VILLAGERS = "villagers"


class Stage(StrEnum):
    """The steps of a round, in order."""

    CARDS_1 = "cards-before-construction"
    BUILD_1 = "construction-1"
    BUILD_2 = "construction-2"
    CARDS_2 = "cards-before-catastrophe"
    CATASTROPHE = "catastrophe"
    CARDS_3 = "cards-before-inspection"
    INSPECTION = "inspection"
    CARDS_4 = "cards-before-round-end"
    RETURN = "return-cards"
    MARKER = "pass-marker"
    OVER = "over"


WINDOWS = (Stage.CARDS_1, Stage.CARDS_2, Stage.CARDS_3, Stage.CARDS_4)
CONSTRUCTION = (Stage.BUILD_1, Stage.BUILD_2)

#: The decks that each mode adds to those of the modes before it.
ADDED_ASPECTS = {
    Mode.BASIC: (Aspect.OVENS, Aspect.SHRINES, Aspect.PENS),
    Mode.MEDIUM: (Aspect.STOREYS, Aspect.HOUSES),
    Mode.ADVANCED: (Aspect.CATTLE, Aspect.VILLAGERS),
}

#: The piece that an aspect counts.
PIECE_OF = {
    Aspect.OVENS: Piece.OVEN,
    Aspect.SHRINES: Piece.SHRINE,
    Aspect.PENS: Piece.PEN,
    Aspect.HOUSES: Piece.HOUSE,
    Aspect.CATTLE: Piece.CATTLE,
    Aspect.VILLAGERS: Piece.VILLAGER,
}

BASIC_PIECES = (Piece.HOUSE, Piece.OVEN, Piece.SHRINE, Piece.PEN)
ADVANCED_PIECES = (*BASIC_PIECES, Piece.CATTLE, Piece.VILLAGER)
SYMBOLS = (*ADVANCED_PIECES, Piece.WILD)
#: Every piece that can stand in the village, by its word.
BUILDABLE = {piece.value: piece for piece in (*ADVANCED_PIECES, Piece.SHAMAN)}

CATASTROPHE_NAMES = (
    "bad-season",
    "drought",
    "earthquake",
    "epidemic",
    "fire",
    "flood",
    "locusts",
    "looters",
    "sacrifice",
    "tornado",
    "volcano",
    "wolves",
)
