"""Garden Nation, as the table sees it."""

from ...core.game import Game, Upgrade
from . import components, position, rounds, scoring, strategy, unknowns
from .box import BOX
from .table import advice, gallery, ghosts, layout, previews, prompts, reports

GAME = Game(
    box=BOX,
    rules_version=2,
    upgrade=Upgrade(always_replays=(1,)),  # two costs changed, and a save carries its own
    check_components=components.read_components,
    start=rounds.start,
    to_act=rounds.to_act,
    legal_moves=rounds.legal_moves,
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
    gallery=gallery.gallery,
    caution=advice.caution,
    merits=advice.merits,
    value=strategy.value,
    weights=strategy.WEIGHTS,
    ordered_moves=strategy.ordered_moves,
)
