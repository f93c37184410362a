"""What the others see is the same whatever a ruin token is."""

import pytest

from hoyuk_desktop.core.engine.composer import Composer
from tests.games.hyperborea.realm import ANN, BEN, BOX, TABLE, land
from tests.games.trials import played

GAME = TABLE.game
GOLD = [f"gold-{number + 1}" for number in range(len(BOX["tokens"]["gold"]))]
#: Far behind, and one gem from the end: some tokens would bring it, and others would not.
BEHIND = {"gems": 14, "hand": "yellow red"}, {"ghosts": 30}


def shown(match, seat):
    """All that the table builds from a view."""
    view = GAME.rules.view(match._match.state, seat)
    moves = GAME.rules.legal_moves(view)
    assert moves == match.legal_moves()
    things = [match.to_act, moves, GAME.presenter.prompt(view, ()), GAME.presenter.layout(view, ())]
    things += (
        GAME.presenter.look_at(view, BEN),
        [GAME.rules.refusal(view, (w,)) for w in ("token", "use", "step")],
    )
    for move in moves:
        words, composer = tuple(move.split()), Composer(GAME, view)
        composer.words = words[:-1]
        things += GAME.presenter.prompt(view, words[:-1]), GAME.presenter.layout(view, words[:-1])
        things += (
            composer.preview(words[-1]),
            composer.ghost(words[-1]),
            GAME.presenter.caution(view, move),
        )
    steps = match._match.played
    return things + [
        GAME.presenter.report(view, e.seen_by(seat)) for step in steps for e in step.events
    ]


@pytest.mark.parametrize(
    ("moves", "keys"),
    [
        ((), {}),
        ((), {"last_seat": BEN}),
        (("warrior-h8 h8a",), {}),
        (("warrior-h8 h8a", "keep"), {}),
        (("warrior-h8 h8a", "keep", "discard"), {}),
    ],
)
@pytest.mark.parametrize("is_kept", [True, False])
def test_an_onlookers_table_is_whole_and_does_not_depend_on_the_token(moves, keys, is_kept):
    def table(token):
        kept, found = (token, "bronze-1") if is_kept else ("bronze-1", token)
        ruin = {"warriors": [{"h8": 2}, {}], "sites": {"h8a": {"tokens": [found]}}}
        match = land(BEHIND[0] | {"kept": kept}, BEHIND[1], **ruin, **keys)
        return shown(played(match, *moves), None)

    first, *others = map(table, GOLD)
    assert all(other == first for other in others)


@pytest.mark.parametrize("seat", [ANN, None])
@pytest.mark.parametrize("token", ["gold-1", "gold-2"])
def test_no_warning_tells_what_a_token_would_do(token, seat):
    gold = [{"count": 2, "gain": {"gem": 1}}, {"count": 10, "gain": {"pay": "waste", "move": 1}}]
    box = BOX | {"tokens": BOX["tokens"] | {"gold": gold}}
    match = land(BEHIND[0] | {"kept": token}, BEHIND[1], components=box)
    assert GAME.presenter.caution(GAME.rules.view(match._match.state, seat), "token") is None
