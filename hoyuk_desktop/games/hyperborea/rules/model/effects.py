"""The language of effects, which serves lines, cities, ruin tokens and peoples alike."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.faces import Face
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message

from ...terms import Colour


class Gain(StrEnum):
    """Something that an effect gives."""

    # These wait in the pool until they are spent.
    MOVE = "move"
    FLIGHT = "flight"
    ATTACK = "attack"
    RANGED = "ranged"
    FORTRESS = "fortress"
    WARRIOR = "warrior"
    CLONE = "clone"
    STEP = "step"
    TRIPLE = "triple"
    TECHNOLOGY = "technology"
    DRAW = "draw"
    REFRESH = "refresh"
    CONVERT = "convert"
    # These happen at once.
    GEM = "gem"
    SPY = "spy"
    GENERATE = "generate"
    GREEN = "green"
    RED = "red"
    PURPLE = "purple"
    ORANGE = "orange"
    YELLOW = "yellow"
    BLUE = "blue"


POOLED = tuple(Gain)[: tuple(Gain).index(Gain.GEM)]
Gains: TypeAlias = tuple[tuple[Gain, int], ...]


class Loss(StrEnum):
    """Something that an effect costs its player, or takes from an opponent."""

    CUBE = "cube"
    WASTE = "waste"
    WARRIOR = "warrior"
    GEM = "gem"
    REGRESS = "regress"


class Effect(NamedTuple):
    """What a line, a city, a token or a power does: its gains, its price, its harm to rivals."""

    #: One of these is chosen, where there are several.
    options: tuple[Gains, ...] = ((),)
    price: Loss | None = None
    #: What each adjacent opponent loses.
    rivals: Loss | None = None

    def gives(self, gain: Gain) -> bool:
        return any(kind is gain for option in self.options for kind, _ in option)


class Mode(StrEnum):
    """When a line's effect applies.

    All but `GAIN` are permanent: they work while the line is full.
    """

    GAIN = "gain"
    DAWN = "dawn"
    INSTEAD = "instead"
    BONUS = "bonus"


class Line(NamedTuple):
    """A row of slots for cubes, and what it does."""

    id: str
    slots: tuple[Colour, ...]
    mode: Mode
    effect: Effect
    #: The gain that it replaces, or that earns its bonus.
    trigger: Gain | None = None
    #: The other line of a base technology.
    twin: str = ""
    stand_in: bool = False
    #: That of its card, if it is on one.
    face: Face | None = None

    def slot_word(self, index: int) -> str:
        """Returns the word that names one of its slots in a move."""
        return f"{self.id}{'' if self.twin else '-'}{'abc'[index]}"


def read_gains(entry: Field, *others: str) -> Gains:
    """Reads a mapping of gains to counts, which may also hold the `others` keys."""
    entry.only(*Gain, *others)
    keys = [key for key in entry.mapping() if key not in others]
    if not 1 <= len(keys) <= 3:
        entry.report(Message("fault-gain-count", found=len(keys)))
    return tuple((Gain(key), entry[key].integer(1, 9)) for key in keys if key in tuple(Gain))


def read_effect(entry: Field) -> Effect:
    first = read_gains(entry, "or", "pay", "rivals")
    prices, losses = (
        [loss for loss in Loss if loss is not other] for other in (Loss.REGRESS, Loss.WASTE)
    )
    return Effect(
        (first, *map(read_gains, entry.get("or", ()).items(0, 3))),
        entry["pay"].choice(prices) if "pay" in entry else None,
        entry["rivals"].choice(losses) if "rivals" in entry else None,
    )


def write_effect(effect: Effect) -> Data:
    first, *others = ({gain.value: count for gain, count in gains} for gains in effect.options)
    price, rivals = (loss and loss.value for loss in effect[1:])
    more = {"or": others, "pay": price, "rivals": rivals}
    return first | {key: value for key, value in more.items() if value}


def read_line(entry: Field, line_id: str, *others: str, fewest_slots: int = 1) -> Line:
    """Reads a line, whose entry may also hold the `others` keys."""
    mode, body = entry.one_of(Mode, "slots", "stand_in", *others)
    trigger = None
    if mode in (Mode.INSTEAD, Mode.BONUS):
        trigger, gains = body.one_of(Gain)
        effect = Effect((read_gains(gains),))
    else:
        effect = read_effect(body)
    listed = entry["slots"].items(1 if mode is Mode.GAIN and body.is_sound else fewest_slots, 3)
    slots = tuple(slot.choice(Colour) for slot in listed)
    return Line(line_id, slots, mode, effect, trigger, "", entry.get("stand_in", False).flag())
