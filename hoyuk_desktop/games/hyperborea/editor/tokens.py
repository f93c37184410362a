"""The ruin tokens in the editor."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing.forms import Option, Pick, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, read_leniently
from hoyuk_desktop.core.editing.sections import Preview, Section, flagged

from ..rules.model.components import Token
from ..rules.model.effects import Gain, read_effect
from ..table.art import art
from ..table.gallery import token_exhibit
from ..table.phrases import either
from ..terms import Metal
from .effects import effect_rows


def tag(token: Token) -> str:
    """No card's id has a space."""
    return f"token {token.id}"


def _token(entry: Node) -> Token:
    metal, effect = Metal(entry.parent.key), read_leniently(read_effect, entry["gain"].value)
    return Token(f"{metal}-{int(entry.key) + 1}", metal, effect)


def _copies(entry: Node) -> int:
    return max(entry["count"].number(1), 0)


def _form(entry: Node) -> Iterator[Row]:
    def set_metal(metal: str) -> Node:
        if metal == entry.parent.key:
            return entry
        moved = entry.root["tokens"][metal].append(entry.value)
        entry.remove()
        return moved

    name = Message("edit-metal")
    metals = tuple(Option(m, Message("token-name", metal=m), art(f"token-{m}")) for m in Metal)
    yield Row(name, None, (Pick(name, entry.parent.key, metals, set_metal),))
    yield number_row(Message("form-copies"), entry["count"], 1, 40, default=1)
    yield from effect_rows(entry["gain"])


def _preview(entry: Node) -> Preview:
    token = _token(entry)
    _, face, text = token_exhibit(token, _copies(entry))
    title = Message("edit-token", metal=token.metal, gains=either(token.effect.options))
    return Preview(face, text._replace(title=title), Message("copies-in-box", count=_copies(entry)))


def _add(root: Node, beside: Node | None, data: Data) -> Node:
    return (beside.parent if beside else root["tokens"][Metal.BRONZE]).append(data)


SECTION = Section(
    title=Message("edit-tokens"),
    keys=("tokens",),
    entries=lambda root: [entry for metal in Metal for entry in root["tokens"][metal].items],
    form=_form,
    preview=_preview,
    stand_ins=flagged(),
    copies=_copies,
    blank={"count": 1, "gain": {Gain.GEM: 1}},
    add=_add,
    tag=lambda entry: tag(_token(entry)),
)
