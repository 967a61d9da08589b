"""Exact all-in equity between ranges, with card removal."""

from dataclasses import dataclass

import numpy as np

from games.poker.arguments import wrong_type
from games.poker.cards.ranges import parse_range
from games.poker.equity import matchups
from games.text import InputError


@dataclass(frozen=True)
class Odds:
    win: float
    tie: float

    @property
    def lose(self) -> float:
        return 1 - self.win - self.tie

    @property
    def equity(self) -> float:
        return self.win + self.tie / 2


def no_deal() -> InputError:
    return InputError("These hands cannot be dealt together: every pairing shares a card.")


def showdown_odds(hero: str, villain: str) -> Odds:
    """How often the hero's range wins and ties against the villain's.

    >>> round(showdown_odds("AsKc", "QdQh").equity, 4)
    0.4284
    """
    for name, text in (("hero", hero), ("villain", villain)):
        if not isinstance(text, str):
            raise wrong_type(name, "range text", text)
    hero_weights = parse_range(hero)
    held = np.flatnonzero(hero_weights)
    counts = matchups.by_holding()[held].astype(float) @ parse_range(villain)
    wins, ties, deals = (hero_weights[held] @ counts).tolist()
    if not deals:
        raise no_deal()
    return Odds(wins / deals, ties / deals)
