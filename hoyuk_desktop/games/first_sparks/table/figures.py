"""What the rules pages and the tips take from the components in play."""

from hoyuk_desktop.core.data.messages import Message, Param

from ..rules.model.state import State
from ..terms import FOODS, Food
from .tips import card_title, tokens


def figures(view: State) -> dict[str, Param]:
    components, preset = view.config.components, view.config.preset
    foods, stand_ins = components.foods, [card for card in preset.cards if card.stand_in]
    return {
        "starting_food": components.starting_food,
        "market": 2 * preset.row,
        "on_sale": preset.row,
        "without": preset.without,
        "boxed": preset.boxed and Message("figure-boxed", count=preset.boxed),
        "on_top": tuple(map(card_title, preset.on_top)),
        **{f"{food}_worth": foods[food].worth for food in FOODS},
        **{f"{food}_base": count for food, count in zip(FOODS, preset.resupply, strict=True)},
        "opening": tuple(tokens(food, foods[food].opening) for food in FOODS),
        "in_box": tuple(foods[food].in_box for food in FOODS),
        "eighteen_bears": foods[Food.BEARS].in_box == 18,
        "stand_in_tiles": any(tile.stand_in for tile in preset.tiles),
        "stand_in_tools": any(card.is_tool for card in stand_ins),
        "stand_in_knowledge": any(not card.is_tool for card in stand_ins),
    }
