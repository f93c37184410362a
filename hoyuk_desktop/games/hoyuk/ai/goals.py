"""What a puzzle may ask of a turn."""

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.goals import Goals, Measure

from ..rules.majorities import Census
from ..rules.model.state import State
from ..rules.scoring import by_seat, largest_families
from ..table.art import art


def _leaders(state: State) -> list[list[Seat]]:
    """For each block, the leader of each aspect that has one, and whose deck has cards."""
    census = Census(state.config, state.village)
    decks = dict(zip(state.config.aspects, state.decks, strict=True))
    return [
        [seat for aspect, seat in census.leaders(block.cells) if decks[aspect]]
        for block in state.village.blocks
    ]


def _leads(_: State, end: State, seat: Seat) -> int:
    return sum(block.count(seat) for block in _leaders(end))


def _best_block(_: State, end: State, seat: Seat) -> int:
    return max((block.count(seat) for block in _leaders(end)), default=0)


def _rival_leads(_: State, end: State, seat: Seat) -> int:
    return sum(len(block) - block.count(seat) for block in _leaders(end))


def _families(_: State, end: State, seat: Seat) -> int:
    return by_seat(end, largest_families(end))[seat]


def _sets(start: State, end: State, seat: Seat) -> int:
    return end.points[seat] - start.points[seat]


GOALS = Goals(
    measures={
        "leads": Measure(_leads, art("card-back")),
        "block": Measure(_best_block, art("inspect")),
        "rival-leads": Measure(_rival_leads, art("raid"), is_ceiling=True),
        "families": Measure(_families, art("family")),
        "sets": Measure(_sets, art("set")),
    },
    demand=lambda measure, count: Message("goal-demand", measure=measure, count=count),
    figure=lambda measure, count: Message("goal-figure", measure=measure, count=count),
    tip=lambda measure: Message("goal-tip", measure=measure),
    nudge=lambda idea: Message("idea-nudge", idea=idea),
    moral=lambda idea: Message("idea-moral", idea=idea),
    last_moves=("pass",),
)
