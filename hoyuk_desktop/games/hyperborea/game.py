"""Hyperborea's rules, presenter and strategy."""

from hoyuk_desktop.core.ai.evaluators import AppraisalEvaluator
from hoyuk_desktop.core.engine.game import Game
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.engine.rules import Rules
from hoyuk_desktop.core.engine.strategy import Strategy

from .ai import appraisal, contrasts, evaluation, goals, groundwork, ordering
from .box import BOX
from .rules import decisions, hidden_info, rounds, scoring
from .rules.formats import position
from .rules.formats.upgrade import UPGRADE
from .rules.model import components
from .table import (
    cautions,
    figures,
    gallery,
    ghosts,
    instructions,
    layout,
    lenses,
    previews,
    projections,
    prompts,
    reports,
    summaries,
)
from .table.zones import realm

RULES = Rules(
    version=2,
    upgrade=UPGRADE,
    check_components=components.read_components,
    start=rounds.start,
    seat_count=lambda state: len(state.realms),
    to_act=rounds.to_act,
    round=lambda state: state.round,
    is_last_round=lambda state: state.last_seat is not None,
    decision=decisions.decision,
    legal_moves=rounds.legal_moves,
    is_legal=rounds.is_legal,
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
    progress=prompts.progress,
    layout=layout.layout,
    ghost=ghosts.ghost,
    preview=previews.preview,
    report=reports.report,
    side_tray_width=realm.WIDTH,
    look_at=layout.look_at,
    projections=projections.projections,
    lenses=lenses.LENSES,
    instruction=instructions.instruction,
    summary=summaries.summary,
    gallery=gallery.gallery,
    figures=figures.figures,
    caution=cautions.caution,
)

STRATEGY = Strategy(
    ordered_moves=ordering.ordered_moves,
    quick_value=evaluation.value,
    evaluator=AppraisalEvaluator(appraisal.evaluate),
    normal_lapses=40,
    borne_out=0.6,
    contrasts=contrasts.contrasts,
    groundwork=groundwork.groundwork,
    tally=contrasts.tally,
    outcome=contrasts.outcome,
    goals=goals.GOALS,
)

GAME = Game(BOX, RULES, PRESENTER, STRATEGY)
