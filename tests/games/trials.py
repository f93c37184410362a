"""Trying moves and positions, in any game."""

import copy

import pytest

import hoyuk_desktop as hd

_ODD = [None, True, -1, 0, 1, 99, 0.5, "", "over", [], [[]], [None], {}, {"a": 1}]


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def refusal(match, move):
    """The code of a refusal, followed by the words of what it blames; None for a legal move."""
    refused = match._match.why_not(move)
    assert (refused is None) == (move in match.legal_moves())
    return refused and " ".join([refused.code, *refused.culprits])


def fault(data):
    """Why a position is refused."""
    with pytest.raises(hd.BadFile) as raised:
        hd.match_from_position(data)
    return str(raised.value)


def _slots(data):
    """Each place in nested data, as its container and its key."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


def refused_when_spoilt(match, words, rng, times=80):
    """How often a position is refused with one value made odd. Otherwise it must play on."""
    whole, refused = match.position(), 0
    del whole["components"]
    for _ in range(times):
        data = copy.deepcopy(whole)
        holder, key = rng.choice(list(_slots(data)))
        holder[key] = copy.deepcopy(rng.choice([*_ODD, *words]))
        try:
            spoilt = hd.match_from_position(data)
        except hd.BadFile:
            refused += 1
            continue
        for _ in range(30):
            if not spoilt.is_over:
                spoilt.play(rng.choice(spoilt.legal_moves()))
    return refused
