"""The First Sparks' rules, presenter and strategy."""

from hoyuk_desktop.core.ai.evaluators import NetworkEvaluator
from hoyuk_desktop.core.ai.fitted import read_network, read_weights
from hoyuk_desktop.core.engine.game import Game
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.engine.rules import Rules
from hoyuk_desktop.core.engine.strategy import Strategy

from .ai import contrasts, evaluation, features, goals, groundwork
from .ai.weights import Weights
from .box import BOX
from .rules import decisions, hidden_info, rounds, scoring
from .rules.formats import position, upgrade
from .rules.model import components
from .table import (
    cautions,
    figures,
    gallery,
    ghosts,
    instructions,
    layout,
    lenses,
    outlook,
    previews,
    prompts,
    reports,
    summaries,
)

RULES = Rules(
    version=2,
    upgrade=upgrade.UPGRADE,
    check_components=components.read_components,
    start=rounds.start,
    seat_count=lambda state: len(state.seats),
    to_act=rounds.to_act,
    round=lambda state: state.round,
    is_last_round=lambda state: state.last_round,
    decision=decisions.decision,
    legal_moves=rounds.legal_moves,
    apply=rounds.apply,
    refusal=rounds.refusal,
    stop=rounds.stop,
    is_set_up=rounds.is_set_up,
    scores=scoring.scores,
    outlook=scoring.outlook,
    winners=scoring.winners,
    tie_rank=scoring.tie_rank,
    view=hidden_info.view,
    resample=hidden_info.resample,
    write=position.write,
    read=position.read,
    tie_break=scoring.tie_break,
)

PRESENTER = Presenter(
    prompt=prompts.prompt,
    poll_text=prompts.poll_text,
    progress=prompts.progress,
    layout=layout.layout,
    look_at=layout.look_at,
    ghost=ghosts.ghost,
    preview=previews.preview,
    report=reports.report,
    projections=outlook.projections,
    lenses=lenses.LENSES,
    instruction=instructions.instruction,
    summary=summaries.summary,
    gallery=gallery.gallery,
    figures=figures.figures,
    caution=cautions.caution,
)

STRATEGY = Strategy(
    ordered_moves=evaluation.ordered_moves,
    quick_value=evaluation.value,
    evaluator=NetworkEvaluator(
        value=evaluation.value,
        load_weights=lambda: read_weights(BOX.id, Weights),
        features=features.features,
        load_network=lambda: read_network(BOX.id),
        rules=RULES,
    ),
    normal_leeway=evaluation.leeway,
    contrasts=contrasts.contrasts,
    groundwork=groundwork.groundwork,
    tally=contrasts.tally,
    outcome=contrasts.outcome,
    goals=goals.GOALS,
)

GAME = Game(BOX, RULES, PRESENTER, STRATEGY)
