"""The names of the pictures, and the clans' colours."""

from ..box import COLOURS
from ..rules.model.state import State
from ..terms import Food

_NEUTRAL_COLOUR = "#8d8a86"


def art(name: str) -> str:
    return f"first-sparks/{name}"


def clan_art(view: State, clan: int, name: str) -> str:
    """A member or the badge of a clan."""
    return art(f"{name}-{view.config.clans[clan] if clan in view.seats else 'neutral'}")


def clan_colour(view: State, clan: int) -> str:
    return COLOURS[view.config.clans[clan]] if clan in view.seats else _NEUTRAL_COLOUR


def food_art(food: Food | None) -> str:
    return art(f"food-{food or 'crops'}")
