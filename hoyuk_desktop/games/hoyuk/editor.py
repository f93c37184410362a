"""Höyük's components, as the editor lists, draws and changes them."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Lines, Plate, Sprite, part
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Pick, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, read_leniently
from hoyuk_desktop.core.editing.sections import (
    Editor,
    Figure,
    Preview,
    Section,
    Spot,
    appending,
    figures_section,
    flagged,
)
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.geometry import Rect

from .rules.model.components import Catastrophe, Effect, read_components
from .rules.model.events import Struck
from .table.art import art
from .table.gallery import board_exhibit
from .table.tips import catastrophe_text
from .terms import (
    ADVANCED_PIECES,
    BASIC_PIECES,
    CATASTROPHE_NAMES,
    PIECE_OF,
    SYMBOLS,
    Aspect,
    Mode,
    Piece,
)

_SHARES = (Effect.ONE, Effect.HALF)
_CELL = 12


def _piece_name(piece: Piece) -> Message:
    return Message("piece-name", piece=piece)


def _mode_name(mode: str) -> Message:
    return Message("hoyuk-mode-name", mode=mode)


def _modes_row(entry: Node) -> Row:
    modes = {mode.value: _mode_name(mode) for mode in Mode}
    return forms.ticks_row(Message("edit-modes"), entry["modes"], modes)


def _modes_caption(entry: Node) -> Message:
    modes = tuple(_mode_name(mode) for mode in Mode if mode in entry["modes"].words)
    return Message("typed", text=modes)


# Construction boards.


def _board_form(entry: Node) -> Iterator[Row]:
    pieces = [Option(piece, _piece_name(piece), art(piece)) for piece in Piece]
    choose = partial(forms.pick, options=pieces)
    yield forms.list_row(Message("edit-elements"), entry["elements"], choose, (3, 3))
    yield number_row(Message("form-copies"), entry["count"], 0, 20, default=1)
    yield _modes_row(entry)


def _board_preview(entry: Node) -> Preview:
    elements = [entry["elements"][index] for index in range(3)]
    board = tuple(
        Piece(each.word) if each.word in tuple(Piece) else Piece.WILD for each in elements
    )
    _, face, text = board_exhibit(board, entry["count"].number(1), entry["stand_in"].is_on)
    spots = (
        Spot(
            Message("form-change", name=_piece_name(piece)),
            sprite.rect,
            partial(element.set, forms.following(tuple(Piece), piece)),
        )
        for element, piece, sprite in zip(elements, board, face.children, strict=True)
    )
    return Preview(face, text, _modes_caption(entry), tuple(spots))


# The playing area.


def _grid_form(entry: Node) -> Iterator[Row]:
    yield number_row(Message("edit-columns"), entry["columns"], 4, 26)
    yield number_row(Message("edit-rows"), entry["rows"], 4, 26)


def _grid_preview(entry: Node) -> Preview:
    columns, rows = (min(max(entry[key].number(), 4), 26) for key in ("columns", "rows"))
    rect = Rect(0, 0, columns * _CELL, rows * _CELL)
    strokes = (
        *((_CELL * n, 0, _CELL * n, rect.height) for n in range(1, columns)),
        *((0, _CELL * n, rect.width, _CELL * n) for n in range(1, rows)),
    )
    lines = part(rect, Lines(strokes, "#8a6a3c", 0.7))
    face = Sprite("grid", rect, Plate("#d9b97c", 3, "#63391a"), (lines,))
    size = Message("edit-grid-size", columns=columns, rows=rows)
    return Preview(face, InfoCard(Message("edit-grid"), (Note(size),)), size)


# Aspect cards.


def _symbols(entry: Node) -> tuple[Piece, ...]:
    return SYMBOLS if entry.key == Mode.ADVANCED else (*BASIC_PIECES, Piece.WILD)


def _cards_form(entry: Node) -> Iterator[Row]:
    for symbol in _symbols(entry):
        yield number_row(_piece_name(symbol), entry["cards"].one_of([symbol]), 0, 50, default=0)


def _card_counts(entry: Node) -> dict[Piece, int]:
    counts = {symbol: entry["cards"].one_of([symbol]).number() for symbol in _symbols(entry)}
    return {symbol: count for symbol, count in counts.items() if count > 0}


def _cards_preview(entry: Node) -> Preview:
    counts, children = _card_counts(entry), list[Sprite]()
    for index, (symbol, count) in enumerate(counts.items()):
        x, y = 28 + 56 * (index % 4), 32 + 78 * (index // 4)
        children += (
            icon(x, y, 64, art(f"card-{symbol}")),
            disc(x, y + 32, 20, str(count), CREAM, INK),
        )
    rect = Rect(0, 0, 56 * min(len(counts) or 1, 4), 78 * (1 + (len(counts) > 4)))
    added = Note(Message("edit-cards-added", count=sum(counts.values())))
    return Preview(
        Sprite("", rect, None, tuple(children)), InfoCard(_mode_name(entry.key), (added,))
    )


# Catastrophes.


def _catastrophe_form(entry: Node) -> Iterator[Row]:
    destroys = entry["destroys"].one_of(_SHARES)
    effect = destroys.key.lower() if destroys.exists else entry["effect"].word
    strikes = entry["strikes"].one_of(("most", "fewest"))

    def set_effect(new: str) -> None:
        entry["destroys"].set({new: destroys.value or Aspect.HOUSES} if new in _SHARES else None)
        entry["effect"].set(None if new in _SHARES else new)
        blocks = entry["strikes"].value or {"most": Aspect.HOUSES}
        entry["strikes"].set(None if new == Effect.SHAMAN_LEAVES else blocks)

    name = Message("edit-effect")
    effects = (Option(each, Message("edit-effect-name", effect=each)) for each in Effect)
    yield Row(name, entry["effect"], (Pick(name, effect, tuple(effects), set_effect),))
    if effect in _SHARES:
        name = Message("edit-destroyed")
        pieces = (Option(each, _piece_name(piece), art(piece)) for each, piece in PIECE_OF.items())
        yield Row(name, entry["destroys"], (forms.pick(name, destroys, pieces),))
    if effect != Effect.SHAMAN_LEAVES:
        name = Message("edit-strikes")
        ends = (Option(end, Message("edit-extreme", extreme=end)) for end in ("most", "fewest"))
        aspects = (Option(each, Message("aspect", aspect=each)) for each in Aspect)
        end = forms.pick_key(name, strikes, ends, Aspect.HOUSES)
        yield Row(
            name, entry["strikes"], (end, forms.pick(Message("edit-counted"), strikes, aspects))
        )
    yield _modes_row(entry)


def _catastrophe(entry: Node) -> Catastrophe:
    data = entry.value if isinstance(entry.value, dict) else {}
    alone = {"catastrophes": [data | {"modes": [Mode.BASIC]}]}
    return read_leniently(partial(read_components, mode=Mode.BASIC), alone).catastrophes[0]


def _catastrophe_preview(entry: Node) -> Preview:
    card = _catastrophe(entry)
    face = Sprite("face", Rect(0, 0, 60, 60), Art(card.face.picture))
    text = InfoCard(card.face.name, tuple(map(Note, catastrophe_text(card))))
    return Preview(face, text, _modes_caption(entry), art=card.face.picture)


def _tag(card: Catastrophe) -> str:
    """Alike cards share a tag."""
    return repr((card.face.name, card.effect, card.aspect, card.most, card.piece))


def _uses(event: Event) -> Iterator[str]:
    if isinstance(event, Struck) and (event.blocks or event.card.effect is Effect.SHAMAN_LEAVES):
        yield _tag(event.card)


# Figures.


def _supply_form(entry: Node) -> Iterator[Row]:
    return (number_row(_piece_name(piece), entry[piece], 0, 200) for piece in ADVANCED_PIECES[1:])


def _points_form(entry: Node) -> Iterator[Row]:
    yield forms.numbers_row(Message("form-points"), entry, (0, 99), (1, 6))


EDITOR = Editor(
    sections=(
        Section(
            title=Message("edit-boards"),
            keys=("construction_boards",),
            entries=lambda root: root["construction_boards"].items,
            form=_board_form,
            preview=_board_preview,
            stand_ins=flagged(),
            copies=lambda entry: max(entry["count"].number(1), 0),
            blank={"elements": [Piece.HOUSE] * 3, "count": 1, "modes": list(Mode)},
            add=appending("construction_boards"),
        ),
        Section(
            title=Message("edit-grid"),
            keys=("grid",),
            entries=lambda root: [root["grid"]],
            form=_grid_form,
            preview=_grid_preview,
            stand_ins=flagged(),
        ),
        Section(
            title=Message("edit-aspect-cards"),
            keys=("aspect_cards",),
            entries=lambda root: [root["aspect_cards"][mode] for mode in Mode],
            form=_cards_form,
            preview=_cards_preview,
            stand_ins=flagged(),
            copies=lambda entry: sum(_card_counts(entry).values()),
        ),
        Section(
            title=Message("edit-catastrophes"),
            keys=("catastrophes",),
            entries=lambda root: root["catastrophes"].items,
            form=_catastrophe_form,
            preview=_catastrophe_preview,
            is_named=True,
            keywords=CATASTROPHE_NAMES,
            blank={
                "strikes": {"most": Aspect.HOUSES},
                "destroys": {Effect.ONE: Aspect.HOUSES},
                "modes": list(Mode),
            },
            add=appending("catastrophes"),
            tag=lambda entry: _tag(_catastrophe(entry)),
        ),
        figures_section(
            {
                "supply": Figure(Message("edit-supply"), art("oven"), _supply_form),
                "set_points": Figure(
                    Message("edit-set-points"), art("set"), _points_form, Message("edit-sets-about")
                ),
            }
        ),
    ),
    uses=_uses,
    trial_options={"mode": Mode.ADVANCED.value},
)
