"""The plan: all that the house will do in a hand, written down before it can know the cards."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from games.endgame.engine.rules import FULL_WEIGHT, Cards
from games.poker.cards.deck import CLASSES, Floats, class_of
from games.poker.solver import search
from games.poker.solver.push_fold import Profile, profile_of
from games.poker.solver.start import Start
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Spot, check_decision
from games.text import InputError


def solve(spot: Spot) -> Profile:
    try:
        check_decision(spot)
    except InputError:
        # The blinds and antes have put so many all in that there is nothing to solve.
        return {}
    return profile_of(search.solve(Start(spot)))


def key_of(decision: Decision) -> str:
    """
    >>> key_of(Decision(0)), key_of(Decision(3, after=(0, 2)))
    ('0', '3 after 0 2')
    """
    after = ["after", *decision.after] if decision.after else []
    return " ".join(map(str, [decision.seat, *after]))


def range_text(frequencies: Floats) -> str:
    weights = (round(frequency * FULL_WEIGHT) for frequency in frequencies.tolist())
    return " ".join(
        name if weight == FULL_WEIGHT else f"{name}:{weight}"
        for name, weight in zip(CLASSES, weights, strict=True)
        if weight
    )


def write_plan(seating: dict[str, Any], profile: Profile) -> str:
    """`seating` is the table as the receipt will give it."""
    ranges = {
        key_of(decision): range_text(frequencies)
        for decision, frequencies in profile.items()
        if decision.seat != seating["hero"] and frequencies.any()
    }
    return json.dumps({**seating, "ranges": ranges}, separators=(",", ":"))


def hash_of(plan: str) -> str:
    # A forged receipt may hold half of a character, which a browser would replace in the same way.
    return sha256(re.sub("[\ud800-\udfff]", "\ufffd", plan).encode()).hexdigest()


def goes_all_in(ranges: Mapping[str, str], cards: Cards, decision: Decision) -> bool:
    """An opponent's choice, which follows from their own two cards and their own roll."""
    entry = f" {class_of(cards.pairs[decision.seat])}(?::([0-9]{{1,5}}))? "
    listed = re.search(entry, f" {ranges.get(key_of(decision), '')} ")
    return listed is not None and cards.rolls[decision.seat] < int(listed[1] or FULL_WEIGHT)
