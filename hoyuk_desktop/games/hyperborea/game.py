"""Hyperborea, as the table sees it."""

from ...core.game import Game
from . import appraisal, components, ordering, position, rounds, scoring, strategy, unknowns, worth
from .box import BOX
from .table import advice, gallery, ghosts, layout, previews, prompts, realm, reports
from .upgrade import UPGRADE

GAME = Game(
    box=BOX,
    rules_version=2,
    upgrade=UPGRADE,
    check_components=components.read_components,
    start=rounds.start,
    to_act=rounds.to_act,
    legal_moves=rounds.legal_moves,
    is_legal=rounds.is_legal,
    apply=rounds.apply,
    refusal=rounds.refusal,
    scores=scoring.scores,
    outlook=scoring.outlook,
    winners=scoring.winners,
    view=unknowns.view,
    resample=unknowns.resample,
    write=position.write,
    read=position.read,
    prompt=prompts.prompt,
    progress=prompts.progress,
    layout=layout.layout,
    ghost=ghosts.ghost,
    preview=previews.preview,
    report=reports.report,
    tie_break=scoring.tie_break,
    value=strategy.value,
    weights=worth.WEIGHTS,
    appraise=appraisal.merits,
    ordered_moves=ordering.ordered_moves,
    tray_height=realm.HEIGHT,
    look_at=layout.look_at,
    gallery=gallery.gallery,
    caution=advice.caution,
    merits=advice.merits,
)
