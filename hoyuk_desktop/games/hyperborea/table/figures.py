"""What the rules pages and the tips take from the components in play."""

from collections.abc import Iterable
from itertools import chain

from hoyuk_desktop.core.data.documents import shipped_components
from hoyuk_desktop.core.data.messages import Message, Param

from ..rules.model.components import Components, HexFace, read_components
from ..rules.model.state import State
from ..terms import DECKS, Metal, People

#: The centre and the ring round it.
_INNER_HEXES = 7


def figures(view: State) -> dict[str, Param]:
    components, ours = view.config.components, read_components(shipped_components("hyperborea"))
    extra = view.config.map.homelands - _INNER_HEXES
    hexes = chain(components.centres, components.borderlands, *components.homelands.values())
    return {
        "warriors": components.warriors,
        "fortresses": components.fortresses,
        "cubes": components.cubes,
        "waste": components.waste,
        "extra_hexes": extra and Message("figure-extra-hexes", count=extra),
        "homeland_metals": _metals(chain(*components.homelands.values())),
        "borderland_metals": _metals(components.borderlands),
        "centre_metals": _metals(components.centres),
        "usual_traits": all(
            components.tiles[people][0].trait is ours.tiles[people][0].trait
            for people in (People.RED, People.PURPLE)
        ),
        "stand_in_map": view.config.map == ours.maps[len(view.seats)],
        "stand_in_tokens": any(token.stand_in for token in chain(*components.tokens.values())),
        "stand_in_hexes": any(face.stand_in for face in hexes),
        **{f"stand_in_deck_{deck}": is_all_ours(components, deck) for deck in DECKS},
    }


def is_all_ours(components: Components, deck: int) -> bool:
    """Whether a deck has cards, and nothing but stand-ins."""
    return {c.line.stand_in for c in components.cards.values() if c.deck == deck} == {True}


def _metals(faces: Iterable[HexFace]) -> Param:
    sites = {site for face in faces for site in face.sites}
    found = tuple(Message("figure-metal", metal=metal) for metal in Metal if metal in sites)
    return found or Message("figure-metal", metal="none")
