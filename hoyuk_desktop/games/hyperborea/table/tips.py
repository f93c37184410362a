"""What each thing on the table says when it is hovered."""

from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone, quiet

from ..rules import movement, scoring
from ..rules.model.components import Card, Tile, Token
from ..rules.model.effects import Effect, Gain, Line, Mode
from ..rules.model.geography import HEX_WORDS, Place, Site
from ..rules.model.state import State
from ..terms import GHOST, Metal
from .art import POINTS, art, people_art
from .icons import gain_art, loss_art
from .phrases import (
    card_name,
    cost_text,
    effect_text,
    hex_name,
    line_name,
    line_text,
    tile_name,
    tile_texts,
)


def gain_note(gain: Gain) -> Note:
    return Note(Message("gain-rule", gain=gain), gain_art(gain), tone=Tone.QUIET)


def glossary(effect: Effect) -> list[Note]:
    """Returns a note on each term of an effect: its gains, its price, its harm to rivals."""
    gains = dict.fromkeys(gain for option in effect.options for gain, _ in option)
    notes = list(map(gain_note, gains))
    if effect.price:
        notes.append(Note(Message("price-rule"), loss_art(effect.price), tone=Tone.QUIET))
    if effect.rivals:
        loss = Message("loss-rule", loss=effect.rivals)
        notes.append(Note(Message("adjacent-rule"), art("adjacent"), tone=Tone.QUIET))
        notes.append(Note(loss, loss_art(effect.rivals), tone=Tone.QUIET))
    return notes


def line_glossary(line: Line) -> list[Note]:
    """Returns a note on each term of a line."""
    notes = glossary(line.effect)
    if line.trigger and not line.effect.gives(line.trigger):
        notes.insert(0, gain_note(line.trigger))
    if line.mode is not Mode.GAIN:
        notes.append(Note(Message("permanent-rule"), art("permanent"), tone=Tone.QUIET))
    return notes


@lru_cache(maxsize=256)
def line_tip(line: Line) -> InfoCard:
    notes = [Note(line_text(line)), *line_glossary(line)]
    if line.slots:
        notes.insert(0, Note(cost_text(line)))
    if line.stand_in:
        notes.append(quiet(Message("stand-in")))
    return InfoCard(line_name(line), tuple(notes))


def card_tip(card: Card) -> InfoCard:
    points = Note(Message("card-scores", count=card.gems), POINTS)
    cost, does, *rest = line_tip(card.line).notes
    return InfoCard(card_name(card), (cost, does, points, *rest), card.face.picture)


def tile_tip(tile: Tile) -> InfoCard:
    return InfoCard(tile_name(tile), (*map(Note, tile_texts(tile)), *map(card_note, tile.cards)))


def card_note(card: Card) -> Note:
    text = Message("named", name=card_name(card), text=line_text(card.line, within=True))
    return Note(text, card.face.picture)


def token_tip(token: Token) -> InfoCard:
    title = Message("token-name", metal=token.metal)
    if not token.is_known:
        return InfoCard(title, (Note(Message("token-is-secret")),))
    ours = [quiet(Message("stand-in"))] * token.stand_in
    return InfoCard(title, (Note(effect_text(token.effect)), *glossary(token.effect), *ours))


def hex_tip(view: State, place: Place) -> InfoCard:
    face, region = view.faces[place], view.config.map.region(place)
    worth = Message("hex-worth", region=region, count=scoring.HEX_POINTS[region])
    notes = [Note(worth, art("control"))]
    if not face:
        return InfoCard(
            _hex_title(place, Message("hidden-hex")), (Note(Message("hex-is-hidden")), *notes)
        )
    notes.insert(0, Note(Message("terrain-rule", terrain=face.terrain), art("move")))
    if (seat := scoring.controller(view, place)) is not None:
        notes.append(Note(Message("controlled-by", who=Who(seat)), people_art(view, seat, "badge")))
    if face.stand_in:
        notes.append(quiet(Message("stand-in")))
    return InfoCard(_hex_title(place, Message("terrain", terrain=face.terrain)), tuple(notes))


def _hex_title(place: Place, what: Message) -> Message:
    return Message("hex-title", where=hex_name(HEX_WORDS[place]), what=what)


def site_tip(view: State, site: Site, kind: Effect | Metal) -> InfoCard:
    if isinstance(kind, Effect):
        title, notes = Message("city"), [Note(effect_text(kind)), *glossary(kind)]
    else:
        left = Message("tokens-left", count=len(view.piles[site]))
        title, notes = Message("ruin"), [Note(left, art(f"token-{kind}"))]
    who = view.occupants[site]
    if who is None:
        notes.append(Note(Message("site-rule")))
    elif who == GHOST:
        notes.append(Note(Message("ghost-rule"), art("ghost"), tone=Tone.WARNING))
    else:
        notes.append(Note(Message("site-is-held", who=Who(who)), people_art(view, who, "warrior")))
    return InfoCard(_hex_title(site // 2, title), tuple(notes))


def army_tip(view: State, seat: Seat, place: Place) -> InfoCard:
    count, forts = view.warriors[seat][place], view.fortresses[seat][place]
    notes = [Note(Message("army", who=Who(seat), count=count), people_art(view, seat, "warrior"))]
    if forts:
        notes.append(Note(Message("shielded", count=forts), people_art(view, seat, "fortress")))
    if seat == view.turn and movement.free_to_walk(view, place) < count:
        notes.append(Note(Message("warrior-is-stopped"), art("stopped")))
    return InfoCard(None, tuple(notes))
