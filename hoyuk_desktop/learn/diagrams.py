"""A diagram of a rules page: a part of the game's own layout."""

from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.sprites import Role, Sprite, Zone
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.geometry import Rect

from .prose import match_at, read_words

#: Round the things shown, as a share of the smallest one's size.
_MARGIN = 0.25


class DiagramScene(NamedTuple):
    """What a diagram draws."""

    match: Match
    zone: Zone
    area: Rect
    #: What is outlined, what is lit as legal, and what is crossed out.
    lit: tuple[Sprite, ...]
    legal: tuple[Sprite, ...]
    crossed: tuple[Sprite, ...]


def stage(source: Field, game_id: str) -> DiagramScene:
    """Lays a diagram out from its position.

    Raises `Fault` if the position is not valid, or a name is not on its table.
    """
    source.only("position", "show", "light", "holding", "cross", "ghost")
    match = match_at(source["position"], game_id)
    game, view = match.game, match.game.rules.view(match.state, 0)
    composer = Composer(game, view)
    for word in read_words(source.get("holding", ())):
        if not composer.accepts(word) or composer.choose(word):
            raise source["holding"].fault(Message("fault-nothing-to-point-at", found=quoted(word)))
    zones = game.presenter.layout(view, composer.words).zones

    def named(zone: Zone, name: str) -> list[Sprite]:
        return [s for s in zone.sprites if name in (s.id, s.word) and s.role is not Role.OVERLAY]

    first = read_words(source["show"])[:1]
    zone = next((zone for zone in zones for name in first if named(zone, name)), zones[0])

    def found(key: str) -> tuple[Sprite, ...]:
        names = read_words(source.get(key, ()))
        for name in (name for name in names if not named(zone, name)):
            raise source[key].fault(Message("fault-nothing-to-point-at", found=quoted(name)))
        return tuple(sprite for name in names for sprite in named(zone, name))

    rects = [sprite.rect for sprite in found("show")] or [Rect(0, 0, zone.width, zone.height)]
    left, top = min(r.x for r in rects), min(r.y for r in rects)
    right, bottom = max(r.x + r.width for r in rects), max(r.y + r.height for r in rects)
    margin = _MARGIN * min(min(rect[2:]) for rect in rects)
    shown = Rect(left, top, right - left, bottom - top)
    area = shown.grown(min(margin, 20))
    if zone is not zones[0]:  # off the board, a neighbour cut by the frame is only clutter
        zone = zone._replace(sprites=tuple(s for s in zone.sprites if s.rect.overlap(shown)))
    if "ghost" in source:
        move = source["ghost"].text()
        if match.why_not(move):
            raise source["ghost"].fault(Message("fault-nothing-to-point-at", found=quoted(move)))
        zone = zone._replace(
            sprites=(*zone.sprites, *game.presenter.ghost(view, tuple(move.split())))
        )
    legal = tuple(s for s in zone.sprites if composer.words and composer.accepts(s.word))
    return DiagramScene(match, zone, area, found("light"), legal, found("cross"))
