"""What the rules pages and the tips take from the components in play."""

from hoyuk_desktop.core.data.messages import Either, Message, Param

from ..rules.model.components import Components, Effect
from ..rules.model.state import State


def figures(view: State) -> dict[str, Param]:
    components = view.config.components
    return {
        "set_points": Either(components.set_points),
        "set_sizes": Either(range(1, len(components.set_points) + 1)),
        "longest_set": len(components.set_points),
        "withholding": _names(components, Effect.NO_CARDS),
        "recalling": _names(components, Effect.SHAMAN_LEAVES),
        "stand_in_grid": components.stand_in_grid,
        "stand_in_boards": bool(components.stand_in_boards),
    }


def _names(components: Components, effect: Effect) -> tuple[Message, ...]:
    cards = components.catastrophes
    return tuple(dict.fromkeys(card.face.name for card in cards if card.effect is effect))
