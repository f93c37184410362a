"""The placement rules against a slow reading of the rulings, one cell at a time."""

import random
from collections import Counter
from functools import cache

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import components

COLUMNS, ROWS, PLAYERS = 8, 6, 3
CELLS = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
SMALL_BOARD = components(grid={"columns": COLUMNS, "rows": ROWS})


@cache
def name(cell):
    return f"{'abcdefgh'[cell[0]]}{cell[1] + 1}"


def sides(cell):
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def corners(cell):
    x, y = cell
    return [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)]


class SlowVillage:
    def __init__(self, board):
        self.board = {cell: board[name(cell)] for cell in CELLS if name(cell) in board}
        self.block = {}
        for start in self.board:
            reached = [start]
            for cell in reached:
                if cell in self.board and cell not in self.block:
                    self.block[cell] = start
                    reached += sides(cell)

    def kind(self, cell):
        return self.board[cell]["kind"] if cell in self.board else None

    def owner(self, cell):
        return self.board[cell]["owner"] if self.kind(cell) == "house" else None

    def blocks_at(self, cell):
        return {self.block[other] for other in (cell, *sides(cell)) if other in self.block}

    def has_open_side(self, cell, but=None):
        return any(self.kind(side) in (None, "ruin") and side != but for side in sides(cell))

    def leaves_pens_open(self, cell):
        pens = (other for other in self.board if self.kind(other) == "pen")
        return all(self.has_open_side(pen, but=cell) for pen in pens)

    def may_settle(self, seat, cell, block):
        residents = {self.owner(other) for other in self.block if self.block[other] == block}
        neighbours = {self.owner(side) for side in sides(cell)}
        if seat in residents:
            return seat in neighbours
        if residents != {None}:
            return neighbours != {None}
        return self.kind(cell) == "ruin"

    def takes_house(self, seat, cell):
        if self.kind(cell) == "house":
            low = self.board[cell]["storeys"] == 1
            return self.owner(cell) == seat and low and self.has_open_side(cell)
        blocks = self.blocks_at(cell)
        touched = {self.block[c] for c in corners(cell) if self.kind(c) in ("house", "ruin")}
        return (
            self.kind(cell) != "pen"
            and len(blocks) <= 1
            and all(self.may_settle(seat, cell, block) for block in blocks)
            and touched <= blocks
            and self.leaves_pens_open(cell)
        )

    def takes_pen(self, cell):
        return (
            cell not in self.board
            and len(self.blocks_at(cell)) == 1
            and self.has_open_side(cell)
            and self.leaves_pens_open(cell)
        )

    def builds(self, seat):
        """All that a wild card could build."""
        for cell in CELLS:
            entry, at = self.board.get(cell, {}), name(cell)
            if self.takes_house(seat, cell):
                yield f"{at} house"
            if self.takes_pen(cell):
                yield from (f"{at} pen {name(h)}" for h in sides(cell) if self.owner(h) == seat)
            if self.owner(cell) == seat and not (entry["oven"] or entry["shrine"]):
                yield from (f"{at} oven", f"{at} shrine")
            if self.owner(cell) == seat and not entry["villager"]:
                yield f"{at} villager"
            if self.kind(cell) == "pen" and not entry["cattle"]:
                own = [name(side) for side in sides(cell) if self.owner(side) == seat]
                if entry["house"] in own:
                    yield f"{at} cattle"


def random_village(rng):
    """Pieces strewn without regard to the building rules, but for those that a position checks."""
    board, density = {}, rng.uniform(0.1, 0.7)
    for cell in CELLS:
        if rng.random() < density:
            roof = rng.choice(["oven", "shrine", "villager"])
            house = {"kind": "house", "owner": rng.randrange(PLAYERS), roof: rng.random() < 0.5}
            house["storeys"] = rng.choice([1, 1, 1, 2])
            board[name(cell)] = house if rng.random() < 0.75 else {"kind": "ruin"}
    for cell in rng.sample(CELLS, 14):
        slow = SlowVillage(board)
        houses = [side for side in sides(cell) if slow.kind(side) == "house"]
        is_free = cell not in slow.board and slow.has_open_side(cell)
        if houses and is_free and slow.leaves_pens_open(cell):
            house, cattle = name(rng.choice(houses)), rng.random() < 0.5
            board[name(cell)] = {"kind": "pen", "house": house, "cattle": cattle}
    return board


def holding_a_wild(board, seat):
    return hd.match_from_position(
        {
            "game": "hoyuk",
            "players": PLAYERS,
            "options": {"mode": "advanced"},
            "components": SMALL_BOARD,
            "stage": "cards-before-inspection",
            "to_act": seat,
            "hands": [["wild"]] * PLAYERS,
            "board": board,
        }
    )


def test_the_legal_places_in_random_villages_are_those_that_the_rulings_allow():
    rng, codes = random.Random(1), Counter()
    for _ in range(120):
        board = random_village(rng)
        owners = sorted({entry["owner"] for entry in board.values() if "owner" in entry})
        if not owners:
            continue
        match = holding_a_wild(board, seat := rng.choice(owners))
        board = match.position()["board"]
        expected = {f"card-wild {words}" for words in SlowVillage(board).builds(seat)}
        assert set(match.legal_moves()) - {"card-wild set", "pass"} == expected, board
        for cell in rng.sample(CELLS, 12):
            for piece in ("house", "pen"):
                refused = match.why_not(f"card-wild {name(cell)} {piece}")
                codes[refused and refused.code] += 1
    rarest = ("no-open-side", "only-on-ruins", "not-beside-house", "encloses-pen", "pen-shut-in")
    assert all(codes[code] for code in rarest), codes


@pytest.mark.parametrize("seed", range(4))
def test_the_legal_houses_and_pens_stay_right_as_a_village_grows_and_falls(seed):
    rng, compared = random.Random(seed), 0
    start = hd.new_match("hoyuk", players=PLAYERS, seed=seed, mode="advanced").position()
    match = hd.match_from_position(start | {"components": SMALL_BOARD})
    while not match.is_over:
        now, moves, seat = match.position(), match.legal_moves(), match.to_act
        slow, to_build = SlowVillage(now["board"]), now.get("to_build", ())
        builds = [words.split() for words in slow.builds(seat)]
        for piece in {"house", "pen"}.intersection(to_build) if not now["last_round"] else ():
            expected = {" ".join([p, cell, *house]) for cell, p, *house in builds if p == piece}
            assert {move for move in moves if move.startswith(piece)} == expected, now["board"]
            compared += 1
        match.play(rng.choice(moves))
    assert compared > 20
