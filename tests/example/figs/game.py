"""Figs, as the table sees it, with a strategy of one weight."""

from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import Game
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.engine.rules import Rules
from hoyuk_desktop.core.engine.strategy import Strategy
from hoyuk_desktop.core.kit.standings import advantage

from . import position, rules, table
from .box import BOX
from .state import TURNS, State, read_figs, resample, view


class Weights(NamedTuple):
    #: What a rival's point costs, against one's own.
    rivalry: float = 1.0


def value(state: State, seat: Seat, weights: Weights) -> float:
    return advantage(rules.outlook(state), seat, weights.rivalry)


GAME = Game(
    BOX,
    Rules(
        version=1,
        check_components=read_figs,
        start=rules.start,
        to_act=rules.to_act,
        round=lambda state: state.round,
        is_last_round=lambda state: state.round == TURNS // len(state.owned),
        legal_moves=rules.legal_moves,
        apply=rules.apply,
        refusal=rules.refusal,
        scores=rules.scores,
        outlook=rules.outlook,
        winners=rules.winners,
        view=view,
        resample=resample,
        write=position.write,
        read=position.read,
        tie_break=lambda _: None,
    ),
    Presenter(
        prompt=table.prompt,
        progress=table.progress,
        layout=table.layout,
        ghost=table.ghost,
        preview=table.preview,
        report=table.report,
    ),
    Strategy(
        value=value,
        weights=Weights(),
        ordered_moves=rules.legal_moves,
    ),
)
