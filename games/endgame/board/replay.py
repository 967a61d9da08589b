"""A hand as the table shows it. Each thing on show has the beat at which it arrives.

Beat 0 deals, then each seat has one, and after those come the showdown, three streets and the end.
The page is rendered at its last beat, and a script plays the earlier ones.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from django.utils.functional import cached_property
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.endgame import labels
from games.endgame.engine import rules
from games.endgame.engine.chances import chances
from games.poker.cards.evaluator import category_of
from games.poker.tournament.betting import Betting, Decision
from games.poker.tournament.spot import Spot

# How many board cards are out at the showdown's first beat, and at each that follows.
STREETS = (0, 3, 4, 5)
LEAST_SHOWN = Fraction(1, 10)


class Timed(NamedTuple):
    value: Any
    start: int
    end: int | None = None


@dataclass(frozen=True)
class Chair:
    id: int
    name: str
    position: str
    has_button: bool
    bounty: float
    cards: Timed
    # The rest are in big blinds, or are words.
    stacks: list[Timed]
    bets: list[Timed]
    states: list[Timed]
    chances: list[Timed]
    gain: Fraction | None


class Award(NamedTuple):
    depth: Fraction
    names: str
    category: str


@dataclass(frozen=True)
class Replay:
    """`facts` is a receipt, or as much of one as the player may know: at least the seating."""

    facts: dict[str, Any]
    chair_count: int = 0

    @cached_property
    def spot(self) -> Spot:
        # Read as a table alone, since the blinds may leave nobody to act, which a spot refuses.
        return Spot.unchecked(self.facts["spot"])

    @property
    def hero(self) -> int:
        return int(self.facts["hero"])

    @property
    def is_dealt(self) -> bool:
        return "all_in" in self.facts

    @cached_property
    def progress(self) -> tuple[Betting, Decision | None]:
        def choose(decision: Decision) -> bool | None:
            is_waiting = decision.seat == self.hero and not self.facts.get("answer")
            return None if is_waiting else decision.seat in self.facts["all_in"]

        return rules.bet_round(self.spot, choose)

    @property
    def betting(self) -> Betting:
        return self.progress[0]

    @property
    def waits_for(self) -> Decision | None:
        return self.progress[1] if self.is_dealt else None

    @cached_property
    def showdown(self) -> rules.Showdown | None:
        if not self.is_dealt or self.waits_for:
            return None
        return rules.Showdown(self.betting, self.facts["cards"], self.facts["board"])

    @property
    def is_contested(self) -> bool:
        return self.showdown is not None and len(self.showdown.strengths) > 1

    @property
    def showdown_beat(self) -> int:
        return len(self.spot.seats) + 1

    @property
    def end_beat(self) -> int:
        return self.showdown_beat + len(STREETS)

    @property
    def beat(self) -> int:
        """The one that the page is rendered at."""
        return self.end_beat if self.showdown else self.hero

    def depth(self, chips: float) -> Fraction:
        """In big blinds. A few chips are not shown as none."""
        return max(Fraction(int(chips), int(self.spot.big_blind)), LEAST_SHOWN * bool(chips))

    def name_of(self, seat: int) -> str:
        return str(labels.NAMES[self.facts["players"][seat]])

    def names_of(self, seats: list[int]) -> str:
        return str(get_text_list([self.name_of(seat) for seat in seats], _("and")))

    @property
    def all_in_names(self) -> str:
        return self.names_of(rules.all_in_seats(self.betting))

    @property
    def all_in_answer(self) -> str:
        return rules.all_in_answer(self.waits_for) if self.waits_for else ""

    @property
    def pot(self) -> Fraction:
        return self.depth(self.betting.pot)

    @property
    def to_call(self) -> Fraction:
        return self.depth(self.betting.owes(self.hero))

    @property
    def risks_more_than_a_call(self) -> bool:
        """There is no flat call, which matters where the hero covers and others are to act."""
        betting = self.betting
        has_more = betting.behind[self.hero] > betting.owes(self.hero)
        return bool(betting.all_in) and has_more and len(betting.still_to_act) > 1

    @property
    def board(self) -> list[Timed]:
        beats = [self.showdown_beat + street for street in (1, 1, 1, 2, 3)]
        return list(map(Timed, self.facts["board"], beats)) if self.is_contested else []

    @property
    def awards(self) -> list[Award]:
        """The main pot, and any side pot that more than one could win."""
        if (showdown := self.showdown) is None:
            return []
        pots = [showdown.pots[0], *(pot for pot in showdown.pots[1:] if len(pot.players) > 1)]
        return [
            Award(
                self.depth(pot.amount),
                self.names_of(winners),
                str(labels.CATEGORIES[category_of(showdown.strengths[winners[0]])]),
            )
            for pot in pots
            for winners in [showdown.winners(pot)]
        ]

    @cached_property
    def street_chances(self) -> list[dict[int, float]]:
        if not (self.showdown and self.is_contested):
            return []
        seats = list(self.showdown.strengths)
        pairs = [self.facts["cards"][seat] for seat in seats]
        return [
            dict(zip(seats, chances(pairs, self.facts["board"][:count]), strict=True))
            for count in STREETS[:-1]
        ]

    @property
    def hero_cards(self) -> list[str]:
        return rules.split_pair(self.facts["cards"][self.hero])

    @property
    def hero_change(self) -> int:
        return int(self.facts["stacks"][self.hero] - self.spot.seats[self.hero].stack)

    @property
    def hero_change_size(self) -> Fraction:
        return self.depth(abs(self.hero_change))

    @cached_property
    def chairs(self) -> list[Chair]:
        return [self.chair(seat) for seat in range(len(self.spot.seats))]

    @property
    def ring(self) -> int:
        return self.chair_count or int(max(self.facts["players"])) + 1

    def chair(self, seat: int) -> Chair:
        before = self.spot.seats[seat].stack
        stacks, gain = [Timed(self.depth(before), 0)], None
        if self.showdown:
            after = self.facts["stacks"][seat]
            stacks = [Timed(self.depth(before), 0, self.beat), Timed(self.depth(after), self.beat)]
            gain = self.depth(after - before) if after > before else None
        return Chair(
            id=self.facts["players"][seat],
            name=self.name_of(seat),
            position=self.spot.positions[seat],
            has_button=seat == rules.button_of(len(self.spot.seats)),
            bounty=self.spot.seats[seat].bounty,
            cards=self.cards_of(seat),
            stacks=stacks,
            bets=self.bets_of(seat) if self.is_dealt else [],
            states=self.states_of(seat) if self.is_dealt else [],
            chances=[
                Timed(street[seat], beat, beat + 1)
                for beat, street in enumerate(self.street_chances, start=self.showdown_beat)
                if seat in street
            ],
            gain=gain,
        )

    def cards_of(self, seat: int) -> Timed:
        """The cards, if they are known, and the beat at which they are turned up."""
        if seat == self.hero and self.is_dealt:
            return Timed(self.hero_cards, 0)
        if self.showdown is None:
            return Timed([], self.end_beat)
        is_shown = self.is_contested and seat in self.showdown.strengths
        beat = self.showdown_beat if is_shown else self.end_beat
        return Timed(rules.split_pair(self.facts["cards"][seat]), beat)

    def bets_of(self, seat: int) -> list[Timed]:
        end = self.showdown_beat if self.is_contested else self.end_beat
        blind, bet = self.spot.betting_after(()).bets[seat], self.betting.bets[seat]
        bets = [Timed(blind, 0, seat + 1), Timed(bet, seat + 1, end)]
        if bet == blind:
            bets = [Timed(blind, 0, end)]
        return [each._replace(value=self.depth(each.value)) for each in bets if each.value]

    def states_of(self, seat: int) -> list[Timed]:
        if seat in self.betting.folded:
            return [Timed(labels.FOLDED, seat + 1)]
        if self.betting.behind[seat]:
            return []
        start = 0 if seat in self.betting.posted_all_in else seat + 1
        all_in = Timed(
            labels.ALL_IN, start, self.showdown_beat if self.is_contested else self.end_beat
        )
        is_out = self.showdown is not None and not self.facts["stacks"][seat]
        return [all_in, Timed(labels.OUT, self.end_beat)] if is_out else [all_in]
