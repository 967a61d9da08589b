"""Believable tables near the money, for each kind of tournament, dealt from the chain."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import numpy as np

from games.bubble.questions.choices import Chooser
from games.poker.tournament.spot import Seat, Spot
from games.poker.tournament.typical import typical_bounty, typical_prizes, typical_stacks

LESSON, OWN = "lesson", "own"
# A question of the course has this as its format, and then the name of its chapter.
COURSE = "course-"
BIG_BLINDS = (200, 400, 600, 1000, 2000, 4000)
MAX_EFFECTIVE_DEPTH = 25
# Of every hundred stacks, how many lie below each depth in big blinds.
DEPTH_LADDER = {0: 3, 10: 6, 38: 12, 84: 25, 100: 45}
DEPTH_OPTIONS = 400
# One table in this many has a stack that the blinds are about to swallow, in tenths of a big blind.
TINY_ONE_IN = 7
TINY_TENTHS = (4, 7, 10, 13, 16, 20)
# With a tiny stack a solve takes several times as long, which a full table cannot spare.
MOST_SEATS_WITH_TINY = 6


@dataclass(frozen=True)
class Structure:
    entrants: int
    left: int
    payouts: tuple[float, ...]
    starting_bounty: int = 0
    cash_share: float = 0.5
    table_size: int = 9
    may_have_big_blind_ante: bool = True

    @property
    def seats(self) -> int:
        return ceil(self.left / ceil(self.left / self.table_size))


def knockout(chooser: Chooser, cash_share: float) -> Structure:
    entrants = chooser.choose("entrants", (27, 36, 45, 54, 90))
    half_buy_in = chooser.choose("starting bounty", (5, 10, 25, 50))
    payouts = typical_prizes(entrants, entrants * half_buy_in, is_progressive=cash_share < 1)
    left = len(payouts) + chooser.choose("places from the money", (1, 1, 1, 2))
    return Structure(entrants, left, payouts, half_buy_in, cash_share)


def large_knockout(chooser: Chooser, *, is_final_table: bool) -> Structure:
    entrants = chooser.choose("entrants", (180, 300, 480))
    half_buy_in = chooser.choose("starting bounty", (5, 10, 25, 50))
    payouts = typical_prizes(entrants, entrants * half_buy_in, is_progressive=True)
    if is_final_table:
        left = chooser.choose("players left", (3, 4, 5, 6, 7, 8))
    else:
        left = len(payouts) + chooser.choose("places from the money", (1, 2, 3))
    return Structure(entrants, left, payouts, half_buy_in, table_size=8)


def sit_and_go(chooser: Chooser, entrants: int, percentages: tuple[int, ...]) -> Structure:
    pool = entrants * chooser.choose("buy-in", (10, 20, 50, 100))
    left = len(percentages) + chooser.choose("places from the money", (1, 1, 1, 2))
    payouts = tuple(pool * share / 100 for share in percentages)
    return Structure(entrants, left, payouts, may_have_big_blind_ante=False)


def satellite(chooser: Chooser) -> Structure:
    tickets = chooser.choose("tickets", (3, 4, 5, 6, 7, 10))
    left = tickets + chooser.choose("places from the money", (1, 2, 2, 3))
    return Structure(10 * tickets, left, (chooser.choose("ticket", (55, 109, 215)),) * tickets)


def large_field(chooser: Chooser) -> Structure:
    entrants = chooser.choose("entrants", (180, 300, 480, 720, 960))
    payouts = typical_prizes(entrants, entrants * chooser.choose("buy-in", (10, 20, 50)))
    left = len(payouts) + chooser.choose("places from the money", (1, 2, 3, 5))
    return Structure(entrants, left, payouts, table_size=8)


TOURNAMENTS: dict[str, Callable[[Chooser], Structure]] = {
    "pko": lambda chooser: knockout(chooser, cash_share=0.5),
    "knockout": lambda chooser: knockout(chooser, cash_share=1),
    "sng6": lambda chooser: sit_and_go(chooser, 6, (65, 35)),
    "sng9": lambda chooser: sit_and_go(chooser, 9, (50, 30, 20)),
    "satellite": satellite,
    "field": large_field,
    "pko-final": lambda chooser: large_knockout(chooser, is_final_table=True),
    "pko-field": lambda chooser: large_knockout(chooser, is_final_table=False),
}


def deal_depths(chooser: Chooser, tournament: Structure) -> list[float]:
    """Every stack in big blinds, the hero's table first."""
    ranks = [chooser.index(f"stack {seat + 1}", DEPTH_OPTIONS) for seat in range(tournament.seats)]
    percentiles = np.array(ranks) * 100 / DEPTH_OPTIONS
    depths: list[float] = np.interp(
        percentiles, list(DEPTH_LADDER), list(DEPTH_LADDER.values())
    ).tolist()
    if min(depths) > MAX_EFFECTIVE_DEPTH:
        # Where everyone is deep, there would be nothing to ask.
        depths[depths.index(min(depths))] /= 3
    if len(depths) <= MOST_SEATS_WITH_TINY and not chooser.index("tiny stack", TINY_ONE_IN):
        depths[depths.index(min(depths))] = (
            chooser.choose("tenths of a big blind", TINY_TENTHS) / 10
        )
    if elsewhere := tournament.left - tournament.seats:
        average = chooser.choose("average stack elsewhere", (12, 15, 18, 22))
        depths += typical_stacks(elsewhere, average)
    return depths


def deal_bounties(chooser: Chooser, tournament: Structure, depths: list[float]) -> list[float]:
    start, left = tournament.starting_bounty, tournament.left
    if not start or tournament.cash_share == 1:
        return [start] * left
    uncashed = left * typical_bounty(start, tournament.entrants, left)
    luck = [chooser.index(f"bounty {seat + 1}", 6) for seat in range(tournament.seats)]
    weights = np.array(depths) * (luck + [2.5] * (left - len(luck)))
    shares = weights / weights.sum() if weights.any() else np.full(left, 1 / left)
    won = shares * (uncashed - left * start)
    # One knockout adds at least half a starting bounty, so nobody holds less than that extra.
    return [start + (round(4 * each) / 4 if each >= start / 2 else 0) for each in won.tolist()]


def deal_table(chooser: Chooser, name: str, bounty_model: str) -> Spot:
    tournament = TOURNAMENTS[name](chooser)
    big_blind = chooser.choose("big blind", BIG_BLINDS)
    antes = "each player"
    if tournament.may_have_big_blind_ante:
        antes = chooser.choose("antes", (antes, "big blind"))
    depths = deal_depths(chooser, tournament)
    bounties = deal_bounties(chooser, tournament, depths)
    players = [
        Seat(round(depth * 10) * big_blind // 10, bounty)
        for depth, bounty in zip(depths, bounties, strict=True)
    ]
    return Spot(
        blinds=(big_blind // 2, big_blind),
        ante=0 if antes == "big blind" else big_blind // 10,
        big_blind_ante=big_blind if antes == "big blind" else 0,
        seats=tuple(players[: tournament.seats]),
        other_tables=tuple(players[tournament.seats :]),
        payouts=tournament.payouts,
        bounty_model=bounty_model,
        bounty_cash_share=tournament.cash_share,
    )
