"""A position as plain data. Every key has a default, so that one is short to write by hand."""

from collections.abc import Iterable
from itertools import chain

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.core.kit.stock import Stock, check_supply

from ...terms import CARDS_SHOWN, CUBES, DECKS, GHOST, LAST_ROUND, Ask, Metal
from .. import fog, loops, questions, rounds, science
from ..effects import interpreter
from ..model.components import Card, HexFace, Token
from ..model.effects import POOLED, Effect, read_effect, write_effect
from ..model.geography import HEX_WORDS, SITE_WORDS
from ..model.state import Choice, Figures, Lap, Means, State, Task, config_of
from .realm_data import read_realm, write_realm

_KEYS = (
    *("round", "first", "turn", "last_seat", "over", "hexes", "fog", "sites", "warriors"),
    *("fortresses", "stopped", "realms", "offer", "bare", "decks", "stacks", "spent", "pool"),
    *("choices", "fired", "laps", "swapped", "tasks"),
)
_WITH_EFFECT = (Ask.FIRE, Ask.REWARD, Ask.OPTION, Ask.PAY, Ask.LOSE)
_WITH_TOKEN = (Ask.FOUND, Ask.OLD_TOKEN)


def write(state: State) -> Data:
    shared = range(state.config.map.homelands)
    sites = (site for place in state.config.map.places for site, _ in state.sites(place))
    laps = [{"of": lap.name, **lap.means._asdict()} for lap in state.laps]
    return {
        "round": state.round,
        "first": state.first,
        "turn": state.turn,
        "last_seat": state.last_seat,
        "over": state.is_over,
        "hexes": {HEX_WORDS[p]: face.id for p in shared if (face := state.faces[p])},
        "fog": {HEX_WORDS[p]: _ids([state.fog[p]])[0] for p in shared if not state.faces[p]},
        "sites": {SITE_WORDS[site]: _write_site(state, site) for site in sites},
        "warriors": list(map(_counts, state.warriors)),
        "fortresses": list(map(_counts, state.fortresses)),
        "stopped": _counts(state.stopped),
        "realms": list(map(write_realm, state.realms)),
        "offer": _ids(chain(*state.offer)),
        "bare": sorted(state.without_waste),
        "decks": _ids(chain(*state.decks)),
        "stacks": _ids(chain(*state.stacks.values())),
        "spent": _ids(state.spent),
        "pool": {gain.value: state.pool[gain] for gain in POOLED if gain in state.pool},
        "choices": list(map(_write_choice, state.choices)),
        "fired": list(state.fired),
        **({"laps": laps} if laps else {}),
        "swapped": state.swapped,
        "tasks": list(map(_write_task, state.tasks)),
    }


def _ids(things: Iterable[Card | HexFace | Token | None]) -> list[str | None]:
    return [thing.id if thing else None for thing in things]


def _counts(counts: tuple[int, ...]) -> Data:
    return {HEX_WORDS[place]: count for place, count in enumerate(counts) if count}


def _write_site(state: State, site: int) -> Data:
    who = state.occupants[site]
    return {"occupant": "ghost" if who == GHOST else who, "tokens": _ids(state.piles[site])}


def _write_choice(choice: Choice) -> Data:
    permanents = [line.id for line in choice.permanents]
    return {"effect": write_effect(choice.effect), "permanents": permanents}


def _write_task(task: Task) -> Data:
    entry: Data = {"ask": task.ask.value, "seat": task.seat}
    if task.ask in _WITH_EFFECT:
        entry["effect"] = write_effect(task.effect)
    if task.ask is Ask.GEMS:
        entry["gems"] = task.gems
    return entry | ({"token": task.token.id} if task.token else {})


def read(data: Field, setup: Setup) -> State:
    state = rounds.initial_state(config_of(setup), seed=0)
    components, seats = state.config.components, setup.players
    data.only(*_KEYS)
    every_token = list(chain(*components.tokens.values()))
    tokens = Stock(every_token, lambda item: item.lookup({t.id: t for t in every_token}))
    cards = Stock(components.cards.values(), lambda item: item.lookup(components.cards))

    realms = enumerate(data.each_seat("realms", seats, {}))
    state.realms = tuple(read_realm(entry, state, seat, cards, tokens) for seat, entry in realms)
    _read_turn(data, state, tokens)
    state.spent = tokens.take(data.get("spent", ()))
    _read_map(data, state, tokens)
    _read_cards(data, state, cards)

    left = {
        **{colour.value: state.cubes_left(colour) for colour in CUBES},
        "warrior": min(map(state.reserve, state.seats)),
        "fortress": components.fortresses - max(map(sum, state.fortresses)),
    }
    check_supply(data, left)
    if state.tasks and (state.tasks[0].ask in rounds.AUTOMATIC or not rounds.legal_moves(state)):
        raise data["tasks"].fault(Message("fault-no-move"))
    return state


def _read_turn(data: Field, state: State, tokens: Stock[Token]) -> None:
    state.round = data.get("round", 1).integer(1, LAST_ROUND)
    state.first = data.get("first", 0).choice(state.seats)
    state.turn = data.get("turn", state.first).choice(state.seats)
    ending = state.first if state.round == LAST_ROUND else None
    state.last_seat = data["last_seat"].choice(state.seats) if "last_seat" in data else ending
    state.is_over = data.get("over", False).flag()
    pool = data.get("pool", {}).keyed({gain.value: gain for gain in POOLED})
    state.pool = {gain: count for gain, entry in pool.items() if (count := entry.integer())}
    names = [loops.POWER, *(line.id for line in state.realms[state.turn].lines)]
    names += SITE_WORDS[: 2 * len(state.faces)]
    state.fired = tuple(item.choice(names) for item in data.get("fired", ()).items())
    state.laps = tuple(_read_lap(entry, names) for entry in data.get("laps", ()).items())
    state.swapped = data.get("swapped", False).flag()
    state.tasks = tuple(_read_task(entry, state, tokens) for entry in data.get("tasks", ()).items())
    state.choices = tuple(_read_choice(entry, state) for entry in data.get("choices", ()).items())
    interpreter.pool_lone_choice(state, [])


def _read_lap(entry: Field, names: list[str]) -> Lap:
    entry.only("of", *Means._fields)
    means = Means(*(entry.get(key, 0).integer() for key in Means._fields))
    return Lap(entry["of"].choice(names), means)


def _read_choice(entry: Field, state: State) -> Choice:
    realm = state.realms[state.turn]
    effect = read_effect(entry.only("effect", "permanents")["effect"])
    if "permanents" not in entry:
        return Choice(effect, realm.modifiers())
    known = {line.id: line for line in realm.lines if line.trigger}
    named = [item.lookup(known) for item in entry["permanents"].items()]
    return Choice(effect, tuple(line for line in known.values() if line in named))


def _read_task(entry: Field, state: State, tokens: Stock[Token]) -> Task:
    ask = entry["ask"].choice(Ask)
    more = {"effect": ask in _WITH_EFFECT, "token": ask in _WITH_TOKEN, "gems": ask is Ask.GEMS}
    entry.only("ask", "seat", *filter(more.get, more))
    task = Task(
        ask,
        entry.get("seat", state.turn).choice(state.seats),
        read_effect(entry["effect"]) if ask in _WITH_EFFECT else Effect(),
        tokens.take_one(entry["token"]) if ask in _WITH_TOKEN else None,
        entry.get("gems", 1).integer(1) if ask is Ask.GEMS else 0,
    )
    if ask in (Ask.PAY, Ask.LOSE) and not questions.loss_of(task):
        key = "pay" if ask is Ask.PAY else "rivals"
        raise entry["effect"].fault(Message("fault-missing-key", key=key))
    return task


def _read_faces(data: Field, state: State) -> list[int]:
    """Reads the hexes, and returns the places that lie face up.

    A hex that is not listed is drawn as in a new game.
    """
    components, game_map = state.config.components, state.config.map
    shared = {HEX_WORDS[place]: place for place in range(game_map.homelands)}
    face_up, face_down = (data.get(key, {}).keyed(shared) for key in ("hexes", "fog"))
    named: dict[int, HexFace] = {}
    for place, entry in (*face_up.items(), *face_down.items()):
        face = entry.lookup(
            {f.id: f for f in (components.borderlands if place else components.centres)}
        )
        if place in named or face in named.values():
            raise entry.fault(Message("fault-repeated"))
        named[place] = face
    spare = (
        f
        for f in dict.fromkeys((*state.fog[1 : game_map.homelands], *components.borderlands))
        if f not in named.values()
    )
    for place in shared.values():
        drawn = named.get(place) or (next(spare) if place else state.fog[0])
        state.fog = replaced(state.fog, place, drawn)
    clear = [] if state.config.fog else [p for p in shared.values() if p not in face_down]
    return sorted({*face_up, *clear, *game_map.places[game_map.homelands :]})


def _read_map(data: Field, state: State, tokens: Stock[Token]) -> None:
    face_up, shuffled = _read_faces(data, state), list(chain(*state.stacks.values()))
    kinds = {
        SITE_WORDS[site]: (site, kind)
        for place in face_up
        if (face := state.fog[place])
        for site, kind in enumerate(face.sites, 2 * place)
    }
    entries = data.get("sites", {}).keyed(kinds)
    piles = {}
    for (site, kind), entry in entries.items():
        if "tokens" in entry.only("occupant", "tokens"):
            piles[site] = tokens.take(entry["tokens"], 0, 3 if isinstance(kind, Metal) else 0)
    stacks = tokens.take(data["stacks"]) if "stacks" in data else tokens.take_any(shuffled)
    state.stacks = {metal: tuple(t for t in stacks if t.metal is metal) for metal in Metal}

    # A site that is not listed is as when its hex has just been turned up.
    who = {"ghost": GHOST} | {str(seat): seat for seat in state.seats}
    for place in face_up:
        fog.turn_up(state, place)
        for site, kind in reversed(list(state.sites(place))):
            if site in piles and isinstance(kind, Metal):
                state.stacks = {**state.stacks, kind: state.piles[site] + state.stacks[kind]}
                state.piles = replaced(state.piles, site, piles[site])
    for (site, _), entry in entries.items():
        occupant = entry["occupant"].lookup(who) if "occupant" in entry else None
        state.occupants = replaced(state.occupants, site, occupant)

    def counts(given: Field) -> tuple[int, ...]:
        listed = given.keyed({HEX_WORDS[place]: place for place in face_up})
        return tuple(
            listed[p].integer(0, 30) if p in listed else 0 for p in range(len(state.faces))
        )

    def figures(key: str, usual: Figures) -> Figures:
        listed = data.get(key, list(map(_counts, usual))).items(len(usual), len(usual))
        return tuple(map(counts, listed))

    state.warriors = figures("warriors", state.warriors)
    state.fortresses = figures("fortresses", state.fortresses)
    stopped = zip(counts(data.get("stopped", {})), state.warriors[state.turn], strict=True)
    state.stopped = tuple(map(min, stopped))


def _read_cards(data: Field, state: State, cards: Stock[Card]) -> None:
    def by_deck(some: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(card for card in some if card.deck == deck) for deck in DECKS)

    state.offer = by_deck(cards.take(data.get("offer", ())))
    for row in state.offer:
        Field(row, "offer").items(0, CARDS_SHOWN)
    shown = [card.id for card in chain(*state.offer)]
    state.without_waste = frozenset(item.choice(shown) for item in data.get("bare", ()).items())
    rest = cards.take(data["decks"]) if "decks" in data else cards.take_any(chain(*state.decks))
    state.decks = by_deck(rest)
    if "offer" not in data:
        for index in range(len(DECKS)):
            science.refill(state, index, [])
