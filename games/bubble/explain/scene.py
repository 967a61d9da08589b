"""A spot as a player sees it before deciding. Nothing here depends on the price."""

from dataclasses import dataclass, field
from itertools import groupby

from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.explain.grids import RangeGrid
from games.poker.pricing.decisions import range_of
from games.poker.solver.tree import Profile
from games.poker.tournament.betting import Betting, Decision
from games.poker.tournament.spot import Spot


@dataclass(frozen=True)
class SeatView:
    number: int
    place: int  # Clockwise from the hero, who is at the bottom.
    position: str
    stack: float
    depth: float
    bounty: float
    state: str
    bet: float  # In big blinds.
    has_button: bool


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
    profile: Profile = field(default_factory=dict)
    range_style: str = ""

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
    def shover_seat(self) -> SeatView | None:
        return None if self.spot.shover is None else self.seats[self.spot.shover]

    @cached_property
    def betting(self) -> Betting:
        return self.spot.betting

    @cached_property
    def seats(self) -> list[SeatView]:
        return [self.seat_view(index) for index in range(len(self.spot.seats))]

    def seat_view(self, index: int) -> SeatView:
        spot, seat = self.spot, self.spot.seats[index]
        states = {self.hero: "hero", spot.shover: "shover"}
        return SeatView(
            number=index + 1,
            place=(index - self.hero) % len(spot.seats),
            position=spot.positions[index],
            stack=seat.stack,
            depth=seat.stack / spot.big_blind,
            bounty=seat.bounty,
            state=states.get(index, "folded" if index < self.hero else "waiting"),
            bet=self.betting.bets[index] / spot.big_blind,
            has_button=index == max(len(spot.seats) - 3, 0),
        )

    @property
    def to_call(self) -> float:
        """In big blinds."""
        return self.betting.owes(self.hero) / self.spot.big_blind

    @property
    def pot(self) -> float:
        """In big blinds, with all that has been pushed forward."""
        return self.betting.pot / self.spot.big_blind

    @property
    def places_paid(self) -> int:
        return sum(prize > 0 for prize in self.spot.prizes)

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
        return str(labels.BOUNTY_MODELS[self.spot.bounty_model])

    @property
    def range_name(self) -> str:
        style = self.range_style or ("equilibrium" if self.spot.range is None else "given")
        return str(labels.RANGE_STYLES[style])

    @cached_property
    def shover_range(self) -> RangeGrid | None:
        if self.spot.shover is None:
            return None
        return RangeGrid(range_of(self.spot, self.profile, Decision(self.spot.shover)))
