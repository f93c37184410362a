"""The rules, presenter and strategy of Figs."""

from hoyuk_desktop.core.ai.greedy import greedy_strategy
from hoyuk_desktop.core.engine.game import Game
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.engine.rules import Rules

from . import position, rules, table
from .box import BOX
from .state import TURNS, read_figs, resample, view

RULES = Rules(
    version=1,
    check_components=read_figs,
    start=rules.start,
    seat_count=lambda state: len(state.owned),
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
)
PRESENTER = Presenter(
    prompt=table.prompt,
    progress=table.progress,
    layout=table.layout,
    ghost=table.ghost,
    preview=table.preview,
    report=table.report,
)
GAME = Game(BOX, RULES, PRESENTER, greedy_strategy(RULES))
