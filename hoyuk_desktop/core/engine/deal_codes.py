"""A deal as a short code that can be read aloud, such as `H3KQ-7M2X-9TBA-04RW`.

A code is one number in Crockford's base 32: the game's letter, the deal, and a checksum of four
symbols. The deal is in mixed radix: from the lowest digit, the number of players, each option,
each seat's side, and the seed.
"""

import re
import unicodedata
from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple, TypeVar

from hoyuk_desktop.core.data.fields import Data, quoted
from hoyuk_desktop.core.data.messages import Fault, Message

from .box import Box
from .match import Match

T = TypeVar("T")

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_TO_PYTHON = str.maketrans(_SYMBOLS, "0123456789abcdefghijklmnopqrstuv")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\u200b-\u200d\u2060\ufeff]")
#: A code is whole groups, so a symbol too many or too few is always noticed.
_GROUP = 4
#: The largest prime of four symbols. It catches any wrong symbol, and any two that are exchanged.
_MODULUS = 1_048_573


class Deal(NamedTuple):
    """All that decides how a game with the shipped components begins, and what it draws."""

    box: Box
    players: int
    options: Data
    seed: int


def deal_code(match: Match) -> str | None:
    """The code that deals a match again. None if no code gives its first position."""
    game, setup, seed = match.game, match.setup, match.seed
    if seed is None or not game.box.deal_letter or setup.components.value != game.components.value:
        return None
    # A save may have been edited, or dealt under other rules.
    if game.rules.write(game.rules.start(setup, seed)) != game.rules.write(match.start):
        return None
    return write_code(Deal(game.box, setup.players, setup.options, seed))


def write_code(deal: Deal) -> str:
    box, free = deal.box, [side.id for side in deal.box.sides]
    digits = [(box.players.index(deal.players), len(box.players))]
    for option in box.options:
        values = [choice.value for choice in option.choices]
        digits.append((values.index(deal.options[option.key]), len(values)))
    for side in deal.options[box.sides_key]:
        digits.append((free.index(side), len(free)))
        free.remove(side)
    number = 2 * deal.seed if deal.seed >= 0 else -2 * deal.seed - 1
    for digit, radix in reversed(digits):
        number = number * radix + digit
    symbols = -(-number.bit_length() // 5)
    body = box.deal_letter + _spell(number, symbols + (-1 - symbols) % _GROUP)
    return "-".join(wrap(body + _checksum(body), _GROUP))


def read_code(code: str, boxes: Iterable[Box]) -> Deal:
    """The deal of a code, whatever its case, spaces and dashes. Raises `Fault`."""
    typed = _SEPARATORS.sub("", unicodedata.normalize("NFKC", code))
    text = typed.upper().translate(_LOOK_ALIKES)
    if stray := next((symbol for symbol in text if symbol not in _SYMBOLS), None):
        raise Fault(Message("deal-code-symbol", found=quoted(stray)))
    if len(text) % _GROUP or len(text) < 2 * _GROUP:
        raise Fault(Message("deal-code-length"))
    body, checksum = text[:-_GROUP], text[-_GROUP:]
    if checksum != _checksum(body):
        raise Fault(Message("deal-code-mistyped"))
    for box in boxes:
        if box.deal_letter == body[0]:
            return _unpack(box, _value(body[1:]))
    raise Fault(Message("deal-code-other-release"))


def _unpack(box: Box, number: int) -> Deal:
    def take(values: list[T]) -> T:
        nonlocal number
        number, digit = divmod(number, len(values))
        return values.pop(digit)

    players = take(list(box.players))
    options: Data = {each.key: take([c.value for c in each.choices]) for each in box.options}
    free = [side.id for side in box.sides]
    options[box.sides_key] = [take(free) for _ in range(players)]
    return Deal(box, players, options, ~(number // 2) if number % 2 else number // 2)


def _value(symbols: str) -> int:
    return int(symbols.translate(_TO_PYTHON), 32)


def _spell(number: int, length: int) -> str:
    bits = f"{number:0{5 * length}b}"
    return "".join(_SYMBOLS[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))


def _checksum(body: str) -> str:
    return _spell((_value(body) << 5 * _GROUP) % _MODULUS, _GROUP)
