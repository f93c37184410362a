"""The effects left to spend this turn, and the choices that wait among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, MUTED, tinted
from hoyuk_desktop.core.display.layout_parts import count_badge, icon, line
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Label, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import movement
from ...rules.effects import choices
from ...rules.model.effects import POOLED, Effect, Gain, Gains
from ...rules.model.state import Choice, State
from ..icons import effect_glyphs, gain_art, glyph_row
from ..phrases import amount, effect_text
from ..tips import glossary

_ROWS, _GAP = 3, 4
#: A chip at least this wide has room for a gain's name.
_MIN_WIDTH_FOR_TEXT = 95
_CHIP, _EDGE = tinted("#23405a"), "#4f93b8"
#: They tell a choice from its neighbours.
_TINTS = ("#614214", "#5a3470", "#1f5c3f")


def pool_sprites(view: State, area: Rect) -> Iterator[Sprite]:
    """Lays out the pool in rows. A gain takes one share of a row, and a choice one an option."""
    gains, options = [gain for gain in POOLED if gain in view.pool], choices.options(view)
    if not (gains or options):
        hint = line(area._replace(height=48), Message("pool-is-empty"), 11, MUTED)
        yield hint._replace(id="pool-hint")
        return
    waiting = Counter(view.choices)
    words = [[word for word, (owner, _) in options.items() if owner == each] for each in waiting]
    cells = _cells([*map(len, words), *[1] * len(gains)], area)
    for (choice, alike), named, cell, tint in zip(waiting.items(), words, cells, cycle(_TINTS)):
        yield from _choice(choice, alike, named, cell, tint)
    for gain, cell in zip(gains, cells[len(words) :], strict=True):
        yield _gain(gain, view.pool[gain], cell)


def _cells(shares: Sequence[int], area: Rect) -> list[Rect]:
    """Returns a rectangle for each number of shares, with as few to a row as will hold them all."""
    pitch = area.height / _ROWS
    for across in count(1):
        cells, row, used, unit = [], 0, 0, area.width / across
        for taken in (min(share, across) for share in shares):
            if used + taken > across:
                row, used = row + 1, 0
            x, y = area.x + unit * used, area.y + pitch * row
            cells.append(Rect(x, y, unit * taken - _GAP, pitch - _GAP))
            used += taken
        if row < _ROWS:
            break
    return cells


def _gain(gain: Gain, number: int, area: Rect) -> Sprite:
    tip = InfoCard(amount(gain, number), (Note(Message("gain-rule", gain=gain)),))
    is_wide = area.width > _MIN_WIDTH_FOR_TEXT
    text, size = (amount(gain, number), 11.5) if is_wide else (str(number), 13)
    left = min(29, area.width - 11)
    face = (
        icon(left / 2, area.height / 2, 21, gain_art(gain)),
        line(Rect(left, 0, area.width - left - 1, area.height), text, size, bold=True),
    )
    chip = Sprite(f"gain-{gain}", area, Plate(_CHIP, 7, _EDGE), face, z=1, tip=tip)
    if gain in movement.MOVEMENT_GAINS:  # these are spent by picking up a warrior
        return chip
    return chip._replace(role=Role.PIECE, word=gain.value, group="pool", carried=gain_art(gain))


def _choice(
    choice: Choice, alike: int, words: list[str], area: Rect, tint: str
) -> Iterator[Sprite]:
    """Lays out a choice: options on one tint, parted by slashes. A badge counts alike choices."""
    frame, gap = area, min(14, area.width / len(words) / 4)
    width = (frame.width - 6 + gap) / len(words) - gap
    lefts = [3 + (width + gap) * index for index in range(len(words))]
    slashes = [Rect(left - gap, 0, gap, frame.height) for left in lefts[1:]]
    parts = tuple(part(rect, Label("/", 15, ACCENT, bold=True)) for rect in slashes)
    yield Sprite(f"choice-{words[0]}", frame, Plate(tinted(tint), 8), parts)
    for word, gains, left in zip(words, choices.gains_of(choice), lefts, strict=True):
        yield _option(word, gains, Rect(frame.x + left, frame.y + 1.5, width, frame.height - 3))
    if alike > 1:
        badge = count_badge(frame.x + frame.width - 4, frame.y + 2, alike)
        yield badge._replace(id=f"count-{words[0]}", z=2)


def _option(word: str, gains: Gains, rect: Rect) -> Sprite:
    effect = Effect((gains,))
    tip = InfoCard(effect_text(effect), (Note(Message("choice-rule")), *glossary(effect)))
    if rect.width > _MIN_WIDTH_FOR_TEXT and len(gains) == 1:
        label = line(Rect(28, 0, rect.width - 30, rect.height), amount(*gains[0]), 11, bold=True)
        face: tuple[Sprite, ...] = icon(14, rect.height / 2, 21, gain_art(gains[0][0])), label
    else:
        inside = Rect(1, 0.5, rect.width - 2, rect.height - 1)
        face = glyph_row(effect_glyphs(effect), inside, centred=True)
    return Sprite(
        word, rect, Plate("#30ffffff", 6), face, Role.PIECE, word, 1, tip=tip, group="pool"
    )
