"""Sets of components as an owner might enter them."""

import json
import struct
import zlib

from hoyuk_desktop.core.data.pictures import embedded
from hoyuk_desktop.games import load_game


def shipped_data(game):
    """A copy of the shipped components in which no two entries share a value."""
    return json.loads(json.dumps(load_game(game).components.value))


def png(width=8, height=8, colour=b"\xff\x00\xff", padding=0):
    """A PNG of one colour. Beyond a thousand rows, it only claims its size."""

    def chunk(kind, body):
        return struct.pack(">I4s", len(body), kind) + body + zlib.crc32(kind + body).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + colour * min(width, 1000)) * min(height, 1000))
    chunks = (
        (b"IHDR", header),
        (b"tEXt", b"a\0" + b"x" * padding),
        (b"IDAT", pixels),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks)


PICTURE = embedded(png())


def renamed(game):
    """The shipped set with a new id, name and picture on every card."""
    data = shipped_data(game)

    def face(number):
        return {"name": {"en": f"<b>Own {number} & {{x}}", "fr": "Île"}, "picture": PICTURE}

    if game == "hyperborea":
        old = [key for deck in data["cards"].values() for key in deck]
        new = {key: f"Mine {900 - number}" for number, key in enumerate(old)}
        for number, deck in data["cards"].items():
            data["cards"][number] = {new[key]: deck[key] | face(old.index(key)) for key in deck}
        for number, tile in enumerate(tile for both in data["peoples"].values() for tile in both):
            tile |= face(number) | {"cards": [new[key] for key in tile.get("cards", ())]}
    elif game == "first-sparks":  # a rank is no id: the rules sort the cards by it
        for rank, card in data["cards"].items():
            card |= face(rank)
    else:
        keys = ("catastrophes", "projects", "missions")
        for number, card in enumerate(card for key in keys for card in data.get(key, ())):
            card |= face(number) | {"id": f"Mine {900 - number}"}
    return data
