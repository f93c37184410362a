"""A view as sprites, and events as messages."""

from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.colours import WELL
from hoyuk_desktop.core.display.layout_parts import (
    TRAY_WIDTH,
    ItemCount,
    disc,
    heading,
    icon,
    supply_zone,
)
from hoyuk_desktop.core.display.reports import InfoCard, Note, Progress, Prompt, Report, Travel
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    PANEL_WIDTH,
    TRAY_HEIGHT,
    Art,
    Label,
    Layout,
    Panel,
    Plate,
    Role,
    Sprite,
    Zone,
    panel_height,
    part,
)
from hoyuk_desktop.core.engine.events import Event, GameEnded, RoundBegan
from hoyuk_desktop.core.kit.geometry import Rect

from .rules import BASKET_WORDS, Drawn, Placed, to_act
from .state import BASKETS, Basket, Fig, State

_FIG, _BASKET = "figs/fig", "figs/basket"
_PITCH = 200


def layout(view: State, words: Words) -> Layout:
    bag = ItemCount("bag", _FIG, len(view.bag) - 1, InfoCard(Message("in-the-bag")))
    return Layout(
        board=Zone("board", _PITCH * len(BASKETS), 400, tuple(_baskets(view))),
        panels=tuple(_panel(view, seat) for seat in range(len(view.owned))),
        supply=supply_zone([bag]),
        tray=(Zone("hand", TRAY_WIDTH, TRAY_HEIGHT, tuple(_hand(view))),),
    )


def _fig(rect: Rect, fig: Fig | None) -> Sprite:
    worth = disc(rect.width / 2, rect.height * 0.62, rect.width * 0.4, str(fig))
    return Sprite("fig", rect, Art(_FIG), (worth,), z=1)


def _fig_in(basket: Basket, index: int, fig: Fig | None) -> Sprite:
    rect = Rect.around(_PITCH * basket + 48 + 52 * index, 176, 56)
    return _fig(rect, fig)._replace(id=f"fig-{basket}-{index}")


def _baskets(view: State) -> Iterator[Sprite]:
    for basket, word in enumerate(BASKET_WORDS):
        rect, number = Rect(_PITCH * basket + 10, 110, 180, 180), basket + 1
        tip, label = InfoCard(Message("basket", number=number)), disc(90, 132, 34, str(number))
        yield Sprite(word, rect, Art(_BASKET), (label,), Role.PLACE, word, tip=tip)
        yield from (_fig_in(basket, index, fig) for index, fig in enumerate(view.baskets[basket]))


def _hand(view: State) -> Iterator[Sprite]:
    if not view.is_over:
        yield heading("hand-title", 0, TRAY_WIDTH, Message("fig-to-place"))
        fig, tip = _fig(Rect(8, 26, 68, 68), view.bag[0]), InfoCard(Message("fig-to-place"))
        yield fig._replace(role=Role.PIECE, word="fig", tip=tip)


def _panel(view: State, seat: Seat) -> Panel:
    own = view.owned[seat]
    name = Message("secret-basket") if own is None else Message("basket", number=own + 1)
    face = icon(28, 24, 40, _BASKET), part(Rect(52, 0, 132, 48), Label(name, 14, bold=True))
    rect = Rect(8, PANEL_HEADER + 8, PANEL_WIDTH - 16, 48)
    card = Sprite(f"own-{seat}", rect, Plate(WELL), face, tip=InfoCard(name))
    if seat == to_act(view) and not view.open_secrets:
        card = card._replace(role=Role.SECRET, word="secret")
    zone = Zone(f"panel-{seat}", PANEL_WIDTH, panel_height(len(view.owned)), (card,))
    return Panel(Message("picker"), zone)


def prompt(view: State, words: Words) -> Prompt:
    return Prompt(Message("prompt-place"))


def progress(view: State) -> Progress:
    return Progress((Message("picking"),), None if view.is_over else 0)


def ghost(view: State, words: Words) -> tuple[Sprite, ...]:
    if len(words) < 2:
        return ()
    basket = BASKET_WORDS.index(words[1])
    return (_fig_in(basket, len(view.baskets[basket]), view.bag[0]),)


def preview(view: State, events: Sequence[Event]) -> tuple[Note, ...]:
    return tuple(
        Note(Message("would-be-worth", points=sum(view.baskets[event.basket]) + event.fig), _BASKET)
        for event in events
        if isinstance(event, Placed)
    )


def report(view: State, event: Event) -> Report:
    match event:
        case Placed(seat, fig, basket):
            line = Message("places", who=Who(seat), fig=fig, number=basket + 1)
            word = BASKET_WORDS[basket]
            return Report((Note(line, _FIG, seat),), (word,), (Travel(_FIG, "fig", word),))
        case Drawn(int(fig)):
            return Report((Note(Message("drawn", fig=fig), _FIG),))
        case RoundBegan(number):
            return Report(heading=Message("round", number=number))
        case GameEnded():
            return Report(info_card=InfoCard(Message("baskets-shown"), picture=_BASKET))
    return Report()
