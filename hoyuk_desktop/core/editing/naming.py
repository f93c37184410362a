"""The rows with which a card is given the owner's name for it, and a picture."""

from collections.abc import Collection
from functools import partial

from hoyuk_desktop.core.data.faces import LONGEST_NAME
from hoyuk_desktop.core.data.messages import Message

from .forms import Illustration, Row, Text
from .nodes import Node
from .sections import Preview

_OTHER_LANGUAGE = {"en": "fr", "fr": "en"}


def naming_rows(entry: Node, shown: Preview, keywords: Collection[str], language: str) -> list[Row]:
    """A name in the owner's language, perhaps one in the other, and a picture.

    The `keywords` are names that the game would translate, and so stand for no name of the owner's.
    """
    name, other = entry["name"], _OTHER_LANGUAGE[language]

    def texts() -> dict[str, str]:
        if isinstance(name.value, dict):
            return {key: str(name[key].value) for key in _OTHER_LANGUAGE if name[key].exists}
        return {language: str(name.value)} if name.exists and name.word not in keywords else {}

    def change(key: str, text: str) -> None:
        given = {each: typed for each, typed in (texts() | {key: text}).items() if typed}
        is_plain = list(given) == [language] and given[language].strip().lower() not in keywords
        name.set(given[language] if is_plain else given or None)

    def row(label: Message, node: Node, key: str, placeholder: Message | None) -> Row:
        text = Text(label, texts().get(key, ""), partial(change, key), LONGEST_NAME, placeholder)
        return Row(label, node, (text,))

    picture = Illustration(Message("form-picture"), shown.art, entry["picture"])
    return [
        row(Message("form-name"), name, language, shown.text.title),
        row(Message("form-name-in", language=other), name[other], other, Message("form-optional")),
        Row(picture.name, picture.node, (picture,)),
    ]
