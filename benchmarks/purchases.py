"""The First Sparks: whether each kind of card is sometimes, but not always, worth buying."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games.first_sparks.rules.model.events import Bought
from hoyuk_desktop.games.first_sparks.terms import Kind, Stage


def purchases(matches: Sequence[Match]) -> Iterator[str]:
    on_sale: Counter[Kind] = Counter()
    bought: Counter[Kind] = Counter()
    by_winners: Counter[Kind] = Counter()
    for match in matches:
        winners = match.game.rules.winners(match.state)
        choices = (step.state for step in match.played if step.state.stage is Stage.CHOOSE)
        on_sale.update(card.kind for card in {c for state in choices for c in state.on_sale()})
        for event in (event for step in match.played for event in step.events):
            if isinstance(event, Bought):
                bought[event.card.kind] += 1
                by_winners[event.card.kind] += event.seat in winners
    kinds = [kind for kind in Kind if bought[kind] or on_sale[kind]]
    for title, part, whole in (
        ("bought, of those on sale", bought, on_sale),
        ("whose buyer won", by_winners, bought),
    ):
        shares = (f"{kind}: {part[kind] / max(whole[kind], 1):.0%}" for kind in kinds)
        yield f"cards {title}  {'  '.join(shares)}"
