"""The names of the pictures."""

from ..rules.model.state import State
from ..terms import Food


def art(name: str) -> str:
    return f"first-sparks/{name}"


def clan_art(view: State, clan: int, name: str) -> str:
    """A member or the badge of a clan."""
    return art(f"{name}-{view.config.clans[clan] if clan in view.seats else 'neutral'}")


def food_art(food: Food | None) -> str:
    return art(f"food-{food or 'crops'}")
