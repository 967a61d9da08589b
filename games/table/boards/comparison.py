"""A player's history beside a crowd that made the same bets.

The work is done when a chart is drawn and never during a bet. It is cached, so each chart reads
only the rounds played since the last.
"""

import time
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property

from django.core.cache import cache
from django.utils.module_loading import import_string

from games.table.apps import game_named
from games.table.models import Round
from games.table.odds.luck import BetOdds, Crowd

CACHED_SECONDS = 24 * 60 * 60
BATCH = 500
# A long history that is not in the cache is taken in over several requests.
SECONDS_AT_ONCE = 0.5


def mark_for(rounds: int) -> int:
    """The next point at which the band is kept: each of the first 32, then 16 for each doubling.

    >>> [mark_for(rounds) for rounds in (31, 32, 33, 100_000)]
    [31, 32, 34, 102400]
    """
    step = 1 << max(rounds.bit_length() - 5, 0)
    return rounds + -rounds % step


@dataclass
class Comparison:
    """The crowd's deals depend on how its bets are grouped. So it takes them only at fixed rounds,
    and the same history gives the same band however it was read, and on any server."""

    rounds: int = 0
    crowd: Crowd = field(default_factory=Crowd)
    # The bets since the last of those rounds.
    waiting: Counter[BetOdds] = field(default_factory=Counter)
    # A number of rounds, and the lowest and highest usual profit after them.
    marks: list[tuple[int, int, int]] = field(default_factory=lambda: [(0, 0, 0)])

    @cached_property
    def latest(self) -> Crowd:
        crowd = deepcopy(self.crowd)
        crowd.make(self.waiting)
        return crowd

    @property
    def band(self) -> list[tuple[int, int, int]]:
        return [*self.marks, (self.rounds, *self.latest.band)]

    def take_in(self, bet: BetOdds) -> None:
        self.rounds += 1
        self.waiting[bet] += 1
        is_mark = mark_for(self.rounds) == self.rounds
        if is_mark or self.rounds % BATCH == 0:
            self.crowd.make(self.waiting)
            self.waiting.clear()
        if is_mark:
            self.marks.append((self.rounds, *self.crowd.band))

    def take_in_batch(self, latest: Round) -> None:
        bet_in = import_string(game_named(latest.game).bet_function)
        last = min(self.rounds + BATCH, latest.total_rounds)
        rounds = Round.objects.settled().filter(
            player=latest.player_id, game=latest.game, total_rounds__range=(self.rounds + 1, last)
        )
        for played in rounds.order_by("total_rounds").only("stake", "state", "receipt_json"):
            self.take_in(bet_in(played))
        self.rounds = last


def compare_up_to(latest: Round) -> Comparison:
    """It stops short of `latest` if time runs out, and the next call carries on from there."""
    key = f"comparison:{latest.player.mark}:{latest.game}"
    comparison: Comparison = cache.get(key) or Comparison()
    deadline = time.monotonic() + SECONDS_AT_ONCE
    while comparison.rounds < latest.total_rounds:
        comparison.take_in_batch(latest)
        if time.monotonic() > deadline:
            break
    cache.set(key, comparison, CACHED_SECONDS)
    return comparison
