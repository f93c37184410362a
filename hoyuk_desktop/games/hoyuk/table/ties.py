"""The lines of the log that say how each tie came out."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Note, quiet
from hoyuk_desktop.core.kit.grid import Cells

from ..rules.majorities import Census
from ..rules.model import events as ev
from ..rules.model.state import State
from ..rules.model.village import Village
from ..rules.scoring import source_of
from ..terms import Aspect
from .block_names import block_name, named_blocks


def inspection_ties(view: State, inspected: ev.Inspected) -> Iterator[Note]:
    """Yields a line for each card that was won on storeys."""
    census = Census(view.config, inspected.village)
    name = block_name(inspected.village, inspected.block)
    for aspect, seat, _ in inspected.awards:
        if census.lead(inspected.block, aspect).tied:
            yield _tie(Message("aspect-title", aspect=aspect), name, seat)


def final_ties(view: State, count: ev.FinalCount) -> Iterator[Note]:
    """Yields a line for each block in which a part of the final count was tied."""
    village, census = count.village, Census(view.config, count.village)
    for name, block in named_blocks(village):
        prize = next((prize for prize in count.prizes if prize.cells & block), None)
        if count.aspect is Aspect.HOUSES:
            ranks = _family_ranks(village, block)
            is_tied = len(ranks) > 1 and ranks[0][0] == ranks[1][0]
            # Under version 1 of the rules, a clan tied with itself scored without a tie-break.
            is_tied = is_tied and not (prize and ranks[0] == ranks[1])
        else:
            is_tied = count.aspect is not None and census.lead(block, count.aspect).tied
        if is_tied:
            yield _tie(source_of(count)[0], name, prize.seat if prize else None)


def _family_ranks(village: Village, block: Cells) -> list[tuple[int, int]]:
    """Returns the houses and the storeys of each family of a block, the largest first."""
    families = (family for seat in village.residents(block) for family in village.families(seat))
    ranks = ((f.bit_count(), (f & village.storeys).bit_count()) for f in families if f & block)
    return sorted(ranks, reverse=True)


def _tie(what: Message, block: str, winner: Seat | None) -> Note:
    if winner is None:
        return quiet(Message("tie-unbroken", what=what, block=block))
    return quiet(Message("tie-won", what=what, block=block, who=Who(winner)))
