"""The effects left to spend this turn, and the choices that wait among them."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import count_badge, icon, line
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import ACCENT, MUTED, Art, Label, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import movement
from ...rules.effects import choices
from ...rules.model.effects import POOLED, Effect, Gain, Gains
from ...rules.model.state import Choice, State
from ..icons import effect_glyphs, gain_art, glyph_row
from ..phrases import amount, effect_text
from ..tips import glossary

_MAX_WIDTH = 150
#: A chip at least this wide has room for a gain's name.
_MIN_WIDTH_FOR_TEXT = 95
_CHIP, _EDGE = "#23405a", "#4f93b8"
#: They tell a choice from its neighbours.
_TINTS = ("#6b4a17", "#5a3470", "#1f5c3f")


def pool_sprites(view: State, area: Rect) -> Iterator[Sprite]:
    """Lays out the pool. Each gain and each option has an equal share of the area."""
    gains, options = [gain for gain in POOLED if gain in view.pool], choices.options(view)
    if not (gains or options):
        yield line(area, Message("pool-is-empty"), 11, MUTED)._replace(id="pool-hint")
        return
    pitch, x = min(_MAX_WIDTH, area.width / (len(gains) + len(options))), area.x
    for gain in gains:
        yield from _gain(gain, view.pool[gain], area._replace(x=x, width=pitch))
        x += pitch
    for (choice, count), tint in zip(Counter(view.choices).items(), cycle(_TINTS)):
        words = [word for word, (owner, _) in options.items() if owner == choice]
        yield from _choice(choice, count, words, area._replace(x=x, width=pitch * len(words)), tint)
        x += pitch * len(words)


def _gain(gain: Gain, count: int, area: Rect) -> Iterator[Sprite]:
    pitch = area.width
    tip = InfoCard(amount(gain, count), (Note(Message("gain-rule", gain=gain)),))
    text, size = (amount(gain, count), 11) if pitch > _MIN_WIDTH_FOR_TEXT else (str(count), 14)
    label = line(Rect(36, 0, max(pitch - 42, 10), area.height), text, size, bold=True)
    plate = Sprite(f"pool-{gain}", area._replace(width=pitch - 5), Plate(_CHIP, 8, _EDGE))
    yield plate._replace(children=(label,) if pitch > 52 else (), tip=tip)
    number = () if pitch > 52 else (count_badge(26, 24, count),)
    rect = Rect(area.x + 4, area.y + 3, 24, 24)
    piece = Sprite(f"gain-{gain}", rect, Art(gain_art(gain)), number, z=1, tip=tip)
    if gain in movement.MOVEMENT_GAINS:  # these are spent by picking up a warrior
        yield piece
    else:
        yield piece._replace(role=Role.PIECE, word=gain.value, group="pool")


def _choice(
    choice: Choice, count: int, words: list[str], area: Rect, tint: str
) -> Iterator[Sprite]:
    """Lays out a choice: options on one tint, parted by slashes. A badge counts alike choices."""
    frame, gap = area._replace(width=area.width - 5), min(22, area.width / len(words) / 3)
    width = (frame.width - 6 + gap) / len(words) - gap
    lefts = [3 + (width + gap) * index for index in range(len(words))]
    slashes = [Rect(left - gap, 0, gap, frame.height) for left in lefts[1:]]
    parts = tuple(part(rect, Label("/", 17, ACCENT, bold=True)) for rect in slashes)
    yield Sprite(f"choice-{words[0]}", frame, Plate(tint, 8), parts)
    for word, gains, left in zip(words, choices.gains_of(choice), lefts, strict=True):
        yield _option(word, gains, Rect(frame.x + left, frame.y + 3, width, frame.height - 6))
    if count > 1:
        badge = count_badge(frame.x + frame.width - 4, frame.y + 2, count)
        yield badge._replace(id=f"count-{words[0]}", z=2)


def _option(word: str, gains: Gains, rect: Rect) -> Sprite:
    effect = Effect((gains,))
    tip = InfoCard(effect_text(effect), (Note(Message("choice-rule")), *glossary(effect)))
    if rect.width > _MIN_WIDTH_FOR_TEXT and len(gains) == 1:
        label = line(Rect(28, 0, rect.width - 30, rect.height), amount(*gains[0]), 11, bold=True)
        face: tuple[Sprite, ...] = icon(14, rect.height / 2, 21, gain_art(gains[0][0])), label
    else:
        inside = Rect(rect.width / 20, 1.5, rect.width * 0.9, rect.height - 3)
        face = glyph_row(effect_glyphs(effect), inside, centred=True)
    return Sprite(
        word, rect, Plate("#30ffffff", 6), face, Role.PIECE, word, 1, tip=tip, group="pool"
    )
