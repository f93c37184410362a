"""Höyük's player counts, clans and options."""

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.box import Box, Choice, Option, Side

from .terms import Clan, Mode

COLOURS = {
    Clan.DERS: "#c8402f",
    Clan.SNEERG: "#3c8a4c",
    Clan.OLEYLI: "#f0b41e",
    Clan.LEBU: "#2f74b8",
    Clan.RUPLES: "#8450b0",
}


def _aims(options: Data) -> tuple[Note, ...]:
    """Returns how to win in the mode in play."""
    mode = options["mode"]
    advanced = (
        Note(Message("hoyuk-aim-majorities", majority=options["majority"]), "hoyuk/cattle"),
        Note(Message("hoyuk-aim-powers"), "hoyuk/shaman"),
    )
    return (
        Note(Message("hoyuk-aim-share"), "hoyuk/house"),
        Note(Message("hoyuk-aim-lead", mode=mode), "hoyuk/oven"),
        Note(Message("hoyuk-aim-sets", limit=options["card_limit"]), "hoyuk/set"),
        Note(Message("hoyuk-aim-family"), "hoyuk/family"),
        *(advanced if mode == Mode.ADVANCED else ()),
        Note(Message("hoyuk-aim-end"), "app/hourglass"),
    )


BOX = Box(
    id="hoyuk",
    deal_letter="H",
    title=Message("hoyuk-title"),
    tagline=Message("hoyuk-tagline"),
    designers=("Pierre Canuel",),
    players=range(2, 6),
    aims=_aims,
    sides_key="clans",
    sides=tuple(
        Side(
            clan.value,
            Message("hoyuk-clan", clan=clan),
            colour,
            f"hoyuk/badge-{clan}",
            Message("hoyuk-clan-power", clan=clan),
            Message("hoyuk-clan-colour", clan=clan),
        )
        for clan, colour in COLOURS.items()
    ),
    options=(
        Option(
            "mode",
            Message("hoyuk-mode"),
            tuple(
                Choice(
                    mode.value,
                    Message("hoyuk-mode-name", mode=mode),
                    Message("hoyuk-mode-about", mode=mode),
                )
                for mode in Mode
            ),
        ),
        Option(
            "houses",
            Message("hoyuk-length"),
            tuple(
                Choice(
                    count,
                    Message("hoyuk-length-name", count=count),
                    Message("hoyuk-length-about", count=count),
                )
                for count in (25, 20, 15)
            ),
            first_game=15,
        ),
        Option(
            "ties",
            Message("hoyuk-ties"),
            (
                Choice("pieces", Message("hoyuk-ties-pieces")),
                Choice("storeys", Message("hoyuk-ties-storeys")),
            ),
            house_rule=True,
        ),
        Option(
            "card_limit",
            Message("hoyuk-limit"),
            (
                Choice("round", Message("hoyuk-limit-round")),
                Choice("phase", Message("hoyuk-limit-phase")),
            ),
            house_rule=True,
        ),
        Option(
            "empty_deck",
            Message("hoyuk-empty"),
            (
                Choice("closed", Message("hoyuk-empty-closed")),
                Choice("refilled", Message("hoyuk-empty-refilled")),
            ),
            house_rule=True,
        ),
        Option(
            "majority",
            Message("hoyuk-majority"),
            (
                Choice("piece", Message("hoyuk-majority-piece")),
                Choice("block", Message("hoyuk-majority-block")),
            ),
            house_rule=True,
        ),
    ),
)
