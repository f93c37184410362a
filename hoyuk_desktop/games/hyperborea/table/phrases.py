"""Effects as sentences, made from the same data as the rules run."""

from collections import Counter
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message

from ..rules.model.components import Card, Tile
from ..rules.model.effects import Effect, Gain, Gains, Line, Loss, Mode
from ..terms import COLOURS, Colour


def colour_name(colour: Colour) -> Message:
    return Message("colour", colour=colour)


def hex_of(word: str) -> str:
    """Returns the word of a hex, given its own or that of one of its sites."""
    return word.rstrip("ab")


def hex_name(word: str) -> Message:
    """Returns the name of a hex, given its word or that of one of its sites."""
    return Message("hex-name", hex=hex_of(word))


def cost_text(line: Line) -> Message:
    """Returns the sentence that lists the cubes that a line needs."""
    counts = Counter(line.slots).items()
    cubes = (Message("slots-of", count=n, colour=c, name=colour_name(c)) for c, n in counts)
    return Message("line-needs", cubes=tuple(cubes))


@lru_cache(maxsize=512)
def amount(gain: Gain, count: int) -> Message:
    """Returns the phrase for so many of a gain."""
    named = {
        Gain.MOVE: Message("gain-move", count=count),
        Gain.FLIGHT: Message("gain-flight", count=count),
        Gain.ATTACK: Message("gain-attack", count=count),
        Gain.RANGED: Message("gain-ranged", count=count),
        Gain.FORTRESS: Message("gain-fortress", count=count),
        Gain.WARRIOR: Message("gain-warrior", count=count),
        Gain.CLONE: Message("gain-clone", count=count),
        Gain.STEP: Message("gain-step", count=count),
        Gain.TRIPLE: Message("gain-triple", count=count),
        Gain.TECHNOLOGY: Message("gain-technology", count=count),
        Gain.DRAW: Message("gain-draw", count=count),
        Gain.REFRESH: Message("gain-refresh", count=count),
        Gain.CONVERT: Message("gain-convert", count=count),
        Gain.GEM: Message("gain-gem", count=count),
        Gain.SPY: Message("gain-spy", count=count),
        Gain.GENERATE: Message("gain-generate", count=count),
    }
    if gain in named:
        return named[gain]
    return Message("gain-cube", count=count, colour=colour_name(Colour(gain.value)))


def amounts(gains: Gains) -> tuple[Message, ...]:
    return tuple(amount(*each) for each in gains)


def either(options: tuple[Gains, ...]) -> Message:
    """Joins options with "or"."""
    *others, last = (Message("typed", text=amounts(gains)) for gains in options)
    for other in reversed(others):
        last = Message("either", one=other, other=last)
    return last


def loss_name(loss: Loss) -> Message:
    return Message("loss", loss=loss)


def _at(within: bool) -> str:
    return "within" if within else "start"


@lru_cache(maxsize=512)
def effect_text(effect: Effect, within: bool = False) -> Message:
    """Describes an effect in a sentence; or, `within` another, as its end."""
    gains = either(effect.options)
    if effect.price:
        text = Message("effect-paid", price=loss_name(effect.price), gains=gains, at=_at(within))
    else:
        text = Message("effect-free", gains=gains, at=_at(within))
    if effect.rivals:
        return Message("effect-on-rivals", effect=text, loss=loss_name(effect.rivals))
    return text


def line_text(line: Line, within: bool = False) -> Message:
    if line.trigger:
        trigger, gains = amount(line.trigger, 1), amounts(line.effect.options[0])
        if line.mode is Mode.INSTEAD:
            return Message("line-instead", trigger=trigger, gains=gains, at=_at(within))
        return Message("line-bonus", trigger=trigger, gains=gains, at=_at(within))
    if line.mode is Mode.DAWN:
        return Message("line-dawn", effect=effect_text(line.effect, within=True), at=_at(within))
    return effect_text(line.effect, within)


def _action(gain: Gain, count: int) -> Message:
    """Returns what so many of a gain let a player do, as a clause that begins with its verb."""
    if gain.value in COLOURS:
        return Message("act-cube", cubes=amount(gain, count))
    return Message("act", gain=gain, count=count, amount=amount(gain, count))


def card_text(line: Line) -> Message:
    """Says what a line does in everyday verbs, briefly enough for the face of a card."""
    effect = line.effect
    *others, acts = (
        Message("typed", text=tuple(_action(*each) for each in gains)) for gains in effect.options
    )
    for other in reversed(others):
        acts = Message("either", one=other, other=acts)
    if line.trigger:
        return Message("card-modifies", mode=line.mode, trigger=amount(line.trigger, 1), acts=acts)
    if effect.price:
        text = Message("card-paid", mode=line.mode, price=loss_name(effect.price), acts=acts)
    else:
        text = Message("card-free", mode=line.mode, acts=acts)
    if effect.rivals:
        return Message("card-on-rivals", effect=text, loss=loss_name(effect.rivals))
    return text


def card_name(card: Card) -> Message:
    return card.face.name


def line_name(line: Line) -> Message:
    if line.twin:
        return Message("family", family=line.id.partition("-")[0])
    return line.face.name if line.face else Message("people-line")


def tile_name(tile: Tile) -> Message:
    return tile.face.name


def tile_texts(tile: Tile) -> list[Message]:
    """Returns a sentence for each thing that a tile gives."""
    texts = []
    if tile.trait:
        texts.append(Message("trait", trait=tile.trait))
    if tile.gems:
        texts.append(Message("tile-gems", gems=amount(Gain.GEM, tile.gems)))
    if tile.cards:
        names = tuple(map(card_name, tile.cards))
        texts.append(Message("tile-cards", count=len(names), cards=names))
    if tile.line:
        own = Message("tile-line", effect=line_text(tile.line, within=True))
        texts.append(own if tile.line.slots else line_text(tile.line))
    if tile.power:
        power = effect_text(tile.power, within=True)
        if tile.renews:
            texts.append(Message("tile-renewed", count=tile.uses, effect=power))
        else:
            texts.append(Message("tile-power", count=tile.uses, effect=power))
    return texts
