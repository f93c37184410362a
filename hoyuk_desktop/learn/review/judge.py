"""Judges a turn on what its player could know: against the best plan, in the same worlds.

The real position serves only to make the player's view, and to write out the better turn.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from hoyuk_desktop.bots.beam import Beam, Plan, quick_plan
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, PlayedMove

from .chances import (
    REPLIES,
    estimate,
    evaluations,
    likely_worlds,
    limited,
    play_to_end,
    unlimited,
    worlds,
)
from .odds import Chances, odds_of
from .sequels import Sequel
from .turns import Moves, ends_turn, moves_of, play_out, split_decisions, surprises, until_surprise

#: A smaller loss is within the search's own error, unless it would be large in a level game.
_NOTICEABLE_LOSS, _NOTICEABLE_ERROR = 0.005, 0.04
#: The evaluator's first impression is worth so many trials.
_TRUST = 2
#: Once this share of the positions for finishing is spent, only the leading plan is weighed on.
_NARROWING = 0.3
#: A lead counts for so much at the first move, and in full after this share of the game.
_AT_THE_START, _OPENING = 0.4, 0.25


class Effort(NamedTuple):
    """How closely a turn is looked at."""

    #: The beam's positions for the whole turn, and how many moves of a position it evaluates.
    steps: int
    breadth: int
    #: How many of its plans are compared, and in how many worlds if they reveal something.
    plans: int
    worlds: int
    #: In how many worlds the best plan and the played one are then played on, for how many turns.
    trials: int = 0
    replies: int = 0
    #: The positions for finishing plans in those worlds, in the whole turn. None sets no limit.
    finishing: int | None = None

    def shared(self, parts: int) -> "Effort":
        """The effort for one of a turn's decisions."""
        finishing = self.finishing and max(1, self.finishing // parts)
        return self._replace(steps=max(1, self.steps // parts), finishing=finishing)


CLOSE_LOOK = Effort(steps=500, breadth=40, plans=4, worlds=6, trials=3, replies=3)


class Verdict(NamedTuple):
    """What a turn cost its player."""

    #: The chance of winning given away, and what the evaluator would charge in a level game.
    loss: float = 0
    error: float = 0
    #: A better whole turn. It shares its first `fork` moves with the one played.
    better: Moves = ()
    fork: int = 0
    #: A middling turn, and by how much the one played would beat it in a level game.
    middling: Moves = ()
    merit: float = 0
    #: The forks of all the decisions that gave something away.
    flaws: tuple[int, ...] = ()
    #: Where the better turn and the one played lead, if no gain can be counted at once.
    sequel: Sequel | None = None


class _Trial(NamedTuple):
    """Two plans, played on in one world."""

    #: The chance that the first gains over the second.
    gain: float
    #: Whether the second, at least, was played to the end of the game.
    is_final: bool


def has_choice(match: Match, moves: range, is_last_turn: bool = False) -> bool:
    """Whether these moves are worth a search: not forced, nor a pass that only puts a choice off.

    A poll of a series comes round again, except after a seat's last turn of the round.
    """
    rules = match.game.rules
    for index in moves:
        state = match.state_before(index)
        poll = rules.decision(state).poll
        comes_again = poll and poll.series is not None and not is_last_turn
        is_idle = poll and comes_again and poll.idle_move == match.played[index].move
        if not is_idle and len(rules.legal_moves(state)) > 1:
            return True
    return False


def judge_turn(
    match: Match, turn: range, elapsed: float, effort: Effort, known: Verdict | None = None
) -> Verdict:
    """Judges a turn decision by decision. The better turn of a `known` verdict competes too.

    A turn costs what its worst decision does: a later one often gives away the same thing again.
    If the turn is too long for the effort, only the flaws that are known are looked at again.
    In an unfinished game, the better turn stops where it would reveal something.
    """
    game = match.game
    parts = [part for part in split_decisions(match, turn) if has_choice(match, part, True)]
    is_long = _is_long(turn, parts, effort)
    if is_long and known:
        parts = [part for part in parts if part.start - turn.start in known.flaws]
    effort = effort.shared(max(1, len(parts)))
    found = []
    for part in parts:
        fork = part.start - turn.start
        rival = known.better[fork:] if known and known.fork == fork else ()
        decision = _Decision(game, match.state_before(part.start), elapsed, effort, is_long)
        played = moves_of(match, range(part.start, turn.stop))
        verdict = decision.judge(played, len(part), rival, with_merit=not fork and not known)
        found.append(verdict._replace(fork=fork))
    kept = known or next(iter(found), Verdict())
    praise = Verdict(middling=kept.middling, merit=kept.merit)
    if not (flawed := [verdict for verdict in found if verdict.better]):
        return praise
    worst = max(flawed, key=lambda verdict: (verdict.loss, verdict.error))
    shared = range(turn.start, turn.start + worst.fork)
    state = match.state_before(shared.stop)
    if match.to_act is None:
        better = _whole_turn(game, state, worst.better)
    else:
        better = tuple(s.move for s in until_surprise(play_out(game.rules, state, worst.better)))
    return praise._replace(
        loss=round(worst.loss, 4),
        error=round(worst.error, 4),
        better=(*moves_of(match, shared), *better),
        fork=worst.fork,
        flaws=tuple(verdict.fork for verdict in flawed),
    )


def _is_long(turn: range, parts: Sequence[range], effort: Effort) -> bool:
    """Whether searching the rest of the turn anew after each surprise would exceed the effort."""
    moves = sum(turn.stop - part.stop for part in parts)
    searches = (1 + effort.plans) * effort.worlds
    return effort.finishing is not None and moves * REPLIES * searches > effort.finishing


class _Decision:
    """One choice of the seat to act, looked at only in worlds resampled from its view."""

    def __init__(
        self, game: AnyGame, state: Any, elapsed: float, effort: Effort, is_long: bool
    ) -> None:
        seat = game.rules.to_act(state)
        assert seat is not None
        self._game, self._seat, self._elapsed, self._effort = game, seat, elapsed, effort
        self._odds = odds_of(game.box.id)
        guesses = round(self._odds.guesses)
        searched, *self._worlds = likely_worlds(game, state, seat, 1 + effort.worlds, guesses)
        self._beam = Beam(game, searched, limited(effort.steps), effort.breadth)
        self._searched, self._is_long, self._finishing = (
            searched,
            is_long,
            limited(effort.finishing),
        )
        self._ends: dict[tuple[Moves, int], tuple[float, Any]] = {}
        self._is_chancy = False

    def judge(self, played: Moves, length: int, rival: Moves, with_merit: bool) -> Verdict:
        """Judges the first `length` of the moves played from here to the end of the turn."""
        # With other secrets, the moves played may not be legal.
        rules, decided = self._game.rules, played[:length]
        self._worlds = [w for w in self._worlds if len([*play_out(rules, w, decided)]) == length]
        if not self._worlds:
            return Verdict()
        plans = [plan for plan in self._plans(rival) if self._decided(plan) != decided]
        verdict = self._against(played, plans) if plans else Verdict()
        if verdict.loss < _NOTICEABLE_LOSS and verdict.error < _NOTICEABLE_ERROR:
            verdict = Verdict()
        return self._with_merit(verdict, played) if with_merit and not verdict.better else verdict

    def _plans(self, rival: Moves) -> list[Moves]:
        found = {round(plan.evaluation, 6): plan for plan in self._beam.plans(8)[::-1]}
        plans = [*found.values()][::-1][: self._effort.plans]
        best = [plan.moves for plan in plans]
        if self._is_long and len(best[0]) == 1:  # the beam had too few positions to end a turn
            best = [self._completed(plans[0])]
        return list(dict.fromkeys(self._turn(moves) for moves in (*best, rival) if moves))

    def _completed(self, plan: Plan) -> Moves:
        goes_on = self._game.rules.to_act(plan.state) == self._seat
        return plan.moves + (self._greedy(plan.state).moves if goes_on else ())

    def _turn(self, moves: Moves) -> Moves:
        """A plan without what it does in the seat's next turn, if that follows at once."""
        return tuple(s.move for s in play_out(self._game.rules, self._searched, moves)) or moves

    def _decided(self, moves: Moves) -> Moves:
        steps = until_surprise(play_out(self._game.rules, self._searched, moves))
        return tuple(step.move for step in steps)

    def _against(self, played: Moves, plans: Sequence[Moves]) -> Verdict:
        if (won := self._share_won(played)) == 1:
            return Verdict()
        if won is not None and (decisive := self._by_searching_to_the_end(won, plans)):
            return decisive
        regret, best = self._leader(plans, played)
        if regret > 0:
            regret -= self._still_to_be_had(best, played)
        if regret <= 0:
            return Verdict()
        standing = evaluations(self._game, self._end(best, 0)[1])
        loss = self._cost(standing, regret * self._borne_out)
        error = self._cost([0] * len(standing), regret)
        if trials := list(self._trials(best, played)):
            # A turn is blamed for no more than both the first impression and the trials find.
            gains = [trial.gain for trial in trials]
            tried = (_TRUST * loss + sum(gains)) / (_TRUST + len(gains))
            share = max(0, min(1, tried / loss)) if loss > _NOTICEABLE_LOSS else 1
            loss, error = loss * share, error * share
            if all(trial.is_final for trial in trials):
                # Games played to their end overrule that impression, either way.
                bounded = max(0, min(max(loss, min(gains)), fmean(gains)))
                loss, error = bounded, max(error, bounded) if bounded > loss else error
        if won is not None and loss > 1 - won:  # no other turn can do better than to win
            loss, error = 1 - won, error * (1 - won) / loss
        return Verdict(loss, error, best)

    @property
    def _borne_out(self) -> float:
        """The share of a lead in evaluation that is real. The opening's leads are the least so."""
        growth = min(1, self._elapsed / _OPENING)
        return self._game.strategy.borne_out * (_AT_THE_START + (1 - _AT_THE_START) * growth)

    def _still_to_be_had(self, best: Moves, played: Moves) -> float:
        """What the turn played could gain, after its surprise, from the rest of the best plan.

        To miss that is the fault of a later decision.
        """
        decided = self._decided(played)
        if decided == played:
            return 0
        rest = list(best)
        for move in decided:
            if move in rest:
                rest.remove(move)
        weighed = (world for moves, world in list(self._ends) if moves == best)
        return fmean(
            max(0, self._end((*decided, *rest), world)[0] - self._end(played, world)[0])
            for world in weighed
        )

    def _leader(self, plans: Sequence[Moves], played: Moves) -> tuple[float, Moves]:
        """The plan that most outdoes the one played, after its lead.

        As positions run short, only that plan goes on to more worlds, and only while it leads.
        """
        leads: dict[Moves, list[float]] = {plan: [] for plan in plans}
        for world in range(len(self._worlds)):
            for plan, found in leads.items():
                found.append(self._end(plan, world)[0] - self._end(played, world)[0])
            lead, best = max((_surely(found), plan) for plan, found in leads.items())
            if self._finishing.spent >= _NARROWING:
                leads = {best: leads[best]}
                if fmean(leads[best]) <= 0 or (world and self._finishing.spent >= 1):
                    break
            if not self._is_chancy:
                break
        return lead, best

    def _cost(self, standing: Sequence[float], regret: float) -> float:
        """The chance that is lost when so much evaluation goes from the seat to its rivals."""
        gift = regret / (len(standing) - 1)
        worse = [e - regret if seat == self._seat else e + gift for seat, e in enumerate(standing)]
        before, after = (self._odds.chances(each, self._elapsed) for each in (standing, worse))
        return before[self._seat] - after[self._seat]

    def _end(self, moves: Moves, world: int) -> tuple[float, Any]:
        """The evaluation and the position that a plan leads to in one of the worlds.

        After a surprise, it goes on as planned or greedily, whichever is better. In a long
        turn, it is adapted move by move instead.
        """
        if (moves, world) not in self._ends:
            start = self._worlds[world]
            steps = list(play_out(self._game.rules, start, moves))
            self._is_chancy |= any(event.reveals for step in steps for event in step.events)
            sure = len([*until_surprise(steps)])
            if self._is_long:
                ends = [self._finished(start, steps[:sure], moves[sure:])]
            else:
                ends = [self._finished(start, steps[:n]) for n in sorted({sure, len(steps)})]
            self._ends[moves, world] = max(ends, key=lambda end: end[0])
        return self._ends[moves, world]

    def _finished(
        self, start: Any, steps: Sequence[PlayedMove], meant: Moves = ()
    ) -> tuple[float, Any]:
        game, states = self._game, [start, *(step.state for step in steps)]
        state = evaluated = states[-1]
        before_chance = game.strategy.before_chance
        if before_chance and steps and surprises(steps[-1].events):
            evaluated = before_chance(states[-2], steps[-1].move)
        elif game.rules.to_act(state) == self._seat:
            self._is_chancy |= (plan := self._greedy(state, meant)).reveals
            state, evaluated = plan.state, plan.evaluated[-1]
        return game.strategy.evaluator.evaluate(evaluated, self._seat), state

    def _greedy(self, state: Any, meant: Moves = ()) -> Plan:
        """The rest of the turn. It is never cut short, or two plans could not be compared."""
        beam = Beam(self._game, state, clock := unlimited(), REPLIES)
        plan = beam.adapting(meant) if meant else beam.plans(1)[0]
        self._finishing.steps += clock.steps
        return plan

    def _share_won(self, plan: Moves) -> float | None:
        """The share of the worlds that a plan wins, if at most one turn follows it."""
        wins = []
        for world in range(len(self._worlds)):
            ending, _ = play_to_end(self._game, self._end(plan, world)[1], reach=1)
            if ending is None:
                return None
            wins.append(ending.wins[self._seat])
            if world and ending.turns:  # each of these searches is long
                break
        return fmean(wins)

    def _by_searching_to_the_end(self, won: float, plans: Sequence[Moves]) -> Verdict | None:
        """The share of wins given away, if at most one turn follows whichever plan is chosen."""
        shares = {}
        for plan in plans:
            if (share := self._share_won(plan)) is None:
                return None
            shares[plan] = share
        best = max(shares, key=shares.__getitem__)
        loss = max(0, shares[best] - won)
        return Verdict(loss, loss, best)

    def _trials(self, best: Moves, played: Moves) -> Iterator[_Trial]:
        """The chance that the best plan gains in each world, once the others have replied."""
        game = self._game
        for world in range(min(self._effort.trials, len(self._worlds))):
            ends = [self._end(plan, world)[1] for plan in (best, played)]
            first, second = (play_to_end(game, state)[0] for state in ends)
            if second:
                other, is_final = self._odds.after(second), True
                one = self._odds.after(first) if first else self._after_replies(ends[0])
            elif game.strategy.evaluator.anticipates_replies:
                return
            else:
                replied = [self._replied(end) for end in ends]
                one, other = (estimate(game, state, self._elapsed) for state in replied)
                is_final = all(game.rules.to_act(state) is None for state in replied)
            yield _Trial(one[self._seat] - other[self._seat], is_final)

    def _after_replies(self, state: Any) -> Chances:
        return estimate(self._game, self._replied(state), self._elapsed)

    def _replied(self, state: Any) -> Any:
        """Plays on greedily until the seat is to act again, for a few turns at most."""
        for _ in range(self._effort.replies):
            if self._game.rules.to_act(state) in (None, self._seat):
                break
            state = quick_plan(self._game, state, unlimited(), REPLIES).state
        return state

    def _with_merit(self, verdict: Verdict, played: Moves) -> Verdict:
        """Compares the turn with the one that begins with the median first move."""
        firsts = self._beam.first_moves()
        middle = firsts[(len(firsts) - 1) // 2]
        plan = self._turn(self._completed(middle))
        lead = self._end(played, 0)[0] - self._end(plan, 0)[0]
        merit = round(self._cost([0] * self._game.rules.seat_count(middle.state), lead), 4)
        return verdict._replace(middling=plan, merit=merit) if merit > 0 else verdict


def _surely(leads: Sequence[float]) -> float:
    """The mean, less its standard error."""
    return fmean(leads) - (stdev(leads) / sqrt(len(leads)) if len(leads) > 1 else 0)


def _whole_turn(game: AnyGame, state: Any, plan: Moves) -> Moves:
    """Plays a plan in the real position, and plans again from the view wherever it breaks off."""
    rules, made = game.rules, list[str]()
    while True:
        steps = list(play_out(rules, state, plan)) or list(
            play_out(rules, state, game.strategy.ordered_moves(state)[:1])
        )
        for step in steps:
            made.append(step.move)
            if ends_turn(rules, state, step):
                return tuple(made)
            state = step.state
        world = next(worlds(game, state, rules.to_act(state), "rest", 1))
        plan = quick_plan(game, world, unlimited(), REPLIES).moves
