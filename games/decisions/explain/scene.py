"""A spot as a player sees it before deciding. Nothing here depends on the price."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from django.utils.functional import cached_property
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.decisions.explain.grids import RangeGrid
from games.decisions.explain.options import Option, options_of
from games.decisions.labels import BOUNTY_MODELS, RANGE_STYLES
from games.poker.cards.ranges import frequencies_in
from games.poker.solver.lines import Line
from games.poker.solver.start import Source
from games.poker.tournament.betting import Betting
from games.poker.tournament.spot import Spot

SOURCES = {
    Source.SOLVED: gettext_lazy("Equilibrium range"),
    Source.GIVEN: gettext_lazy("Given range"),
    Source.ASSUMED: gettext_lazy("Assumed range"),
}


@dataclass(frozen=True)
class SeatView:
    number: int
    place: int  # Clockwise from the hero, who is at the bottom.
    position: str
    stack: float
    depth: float
    bounty: float
    state: str  # hero, shover (all in), entered (a limp, call or raise), folded or waiting.
    bet: float  # In big blinds.
    has_button: bool


@dataclass(frozen=True)
class ShownRange:
    """What a seat that came in before the hero did it with."""

    seat: SeatView
    source: Source
    grid: RangeGrid
    # How the quiz chose a range that it gave.
    style: str = ""
    is_plain: bool = False

    @property
    def name(self) -> str:
        if self.is_plain:
            return _("Their range")
        styled = RANGE_STYLES.get(self.style) if self.source == Source.GIVEN else None
        return str(styled or SOURCES[self.source])


@dataclass(frozen=True)
class PrizeBand:
    first: int
    last: int
    prize: float


@dataclass(frozen=True)
class Scene:
    spot: Spot
    cards: str = ""
    currency: str = "$"
    range_style: str = ""
    # Of the course, where only what has been taught is shown.
    chapter: str = ""

    @property
    def hero(self) -> int:
        assert self.spot.hero is not None
        return self.spot.hero

    @property
    def hero_cards(self) -> list[str]:
        return [self.cards[:2], self.cards[2:]] if self.cards else []

    @property
    def hero_seat(self) -> SeatView:
        return self.seats[self.hero]

    @property
    def shortest_rival(self) -> SeatView:
        return min((seat for seat in self.seats if seat.state != "hero"), key=attrgetter("stack"))

    @property
    def shover_seat(self) -> SeatView | None:
        """The first who chose to go all in."""
        return next((self.seats[seat] for seat in self.betting.all_in), None)

    @property
    def all_in_seats(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.state == "shover"]

    @property
    def all_in_positions(self) -> str:
        return str(get_text_list([seat.position for seat in self.all_in_seats], _("and")))

    @property
    def entered_seats(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.state == "entered"]

    @cached_property
    def options(self) -> list[Option]:
        return [replace(each, is_plain=bool(self.chapter)) for each in options_of(self.spot)]

    @property
    def names(self) -> dict[str, str]:
        return {option.answer: option.name for option in self.options}

    @property
    def may_call(self) -> bool:
        return any(option.kind == "call" for option in self.options)

    @property
    def calls_with_whole_stack(self) -> bool:
        """Whether the only way to meet an all-in is to bet more, with others still to act."""
        return bool(self.betting.all_in) and not self.may_call

    @cached_property
    def betting(self) -> Betting:
        return self.spot.betting

    @cached_property
    def seats(self) -> list[SeatView]:
        return [self.seat_view(index) for index in range(len(self.spot.seats))]

    def seat_view(self, index: int) -> SeatView:
        spot, seat = self.spot, self.spot.seats[index]
        state = self.state_of(index)
        # A seat that its ante left all in has no bet, so its ante is shown instead.
        bet = self.betting.bets[index] or (seat.stack if state == "shover" else 0)
        return SeatView(
            number=index + 1,
            place=(index - self.hero) % len(spot.seats),
            position=spot.positions[index],
            stack=seat.stack,
            depth=seat.stack / spot.big_blind,
            bounty=seat.bounty,
            state=state,
            bet=bet / spot.big_blind,
            has_button=index == max(len(spot.seats) - 3, 0),
        )

    def state_of(self, index: int) -> str:
        if index == self.hero:
            return "hero"
        if index in self.betting.folded:
            return "folded"
        if not self.betting.behind[index]:
            return "shover"
        return "entered" if index in self.betting.acted else "waiting"

    @property
    def to_call(self) -> float:
        """In big blinds."""
        return self.betting.owes(self.hero) / self.spot.big_blind

    @property
    def pot(self) -> float:
        """In big blinds, with all that has been pushed forward."""
        return self.betting.pot / self.spot.big_blind

    @property
    def final_pot(self) -> float:
        """In big blinds, if the hero calls and nobody else comes in."""
        return self.betting.pot_after_call(self.hero) / self.spot.big_blind

    @property
    def places_paid(self) -> int:
        return sum(prize > 0 for prize in self.spot.prizes)

    @property
    def is_in_the_money(self) -> bool:
        return self.places_paid == len(self.spot.everyone)

    @property
    def prize_bands(self) -> list[PrizeBand]:
        bands = []
        for prize, group in groupby(enumerate(self.spot.prizes, start=1), key=lambda row: row[1]):
            places = [place for place, _ in group]
            bands.append(PrizeBand(places[0], places[-1], prize))
        return [band for band in bands if band.prize]

    @property
    def elsewhere(self) -> dict[str, float]:
        depths = [seat.stack / self.spot.big_blind for seat in self.spot.other_tables]
        return {
            "count": len(depths),
            "average": sum(depths) / len(depths),
            "shortest": min(depths),
            "bounties": sum(seat.bounty for seat in self.spot.other_tables),
        }

    @property
    def model_name(self) -> str:
        return str(BOUNTY_MODELS[self.spot.bounty_model])

    @property
    def shover_range(self) -> RangeGrid | None:
        return self.shover_shown.grid if self.shover_shown else None

    @property
    def shover_shown(self) -> ShownRange | None:
        return next((each for each in self.ranges if each.seat == self.shover_seat), None)

    @property
    def are_ranges_given(self) -> bool:
        """If not, showing them takes a solve."""
        actions = [action for action in self.spot.actions if action.seat != self.hero]
        has_one_each = len({action.seat for action in actions}) == len(actions)
        return has_one_each and all(action.range for action in actions)

    @cached_property
    def ranges(self) -> list[ShownRange]:
        """For each other seat that has come in, the hands that it would have played so."""
        if self.are_ranges_given:
            latest = {
                each.seat: (Source.GIVEN, frequencies_in(each.range or ""))
                for each in self.spot.actions
                if each.seat != self.hero
            }
        else:
            steps = Line.through(self.spot).steps
            latest = {step.move.seat: (step.source, step.hands) for step in steps}
        return [
            ShownRange(
                self.seats[seat], source, RangeGrid(hands), self.range_style, bool(self.chapter)
            )
            for seat, (source, hands) in latest.items()
            if self.seats[seat].state in ("shover", "entered")
        ]
