"""The gallery of cards."""

from collections import Counter

from tests.games.hyperborea.realm import TABLE, land


def test_the_gallery_has_every_line_card_and_tile_and_each_kind_of_token():
    view = TABLE.view_of(land())
    kinds = {token.id for tokens in view.config.components.tokens.values() for token in tokens}
    decks = {f"deck-{number}": 16 for number in (1, 2, 3, 4)}
    shown = Counter(exhibit.group for exhibit in TABLE.game.presenter.gallery(view))
    assert shown == {"base": 12, "tiles": 12, "tokens": len(kinds), **decks}
