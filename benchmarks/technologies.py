"""Hyperborea: how each people's tile and each advanced technology fares, and how games end."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games.hyperborea.rules.model.events import (
    CardLearnt,
    CardsShown,
    CubePlaced,
    ObjectiveMet,
)


def _shares(part: Counter[str], whole: Counter[str]) -> str:
    return "  ".join(f"{name}: {part[name] / whole[name]:.0%}" for name in sorted(whole))


def technologies(matches: Sequence[Match]) -> Iterator[str]:
    sat, won, met, shown, taken, filled = (Counter[str]() for _ in range(6))
    for match in matches:
        winners = match.game.rules.winners(match.state)
        for seat, realm in enumerate(match.state.realms):
            sat[realm.tile.id] += 1
            won[realm.tile.id] += seat in winners
        for event in (event for step in match.played for event in step.events):
            if isinstance(event, CardsShown):
                shown.update(card.id for card in event.cards)
            elif isinstance(event, CardLearnt):
                taken[event.card.id] += 1
                won[event.card.id] += event.seat in winners
            elif isinstance(event, CubePlaced):
                filled[event.line.id] += not event.missing
            elif isinstance(event, ObjectiveMet):
                met[event.objective] += 1
    yield f"objectives met  {_shares(met, Counter(dict.fromkeys(met, met.total())))}"
    if "" not in sat:
        yield f"wins by tile  {_shares(won, sat)}"
    yield f"{'card':14} shown  taken  filled by an owner  owner won"
    for card in sorted(shown, key=lambda name: -taken[name] / shown[name]):
        owners = max(taken[card], 1)
        uses, wins = filled[card] / owners, won[card] / owners
        yield f"{card:14} {shown[card]:5} {taken[card]:6} {uses:13.1f} times {wins:10.0%}"
