"""The sheet of grids: each seat first in, and the replies to one way of coming in."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.functional import cached_property

from games.calculator.titles import title_of
from games.calculator.walk import Walk
from games.decisions.explain.grids import OptionGrid, RangeGrid
from games.decisions.explain.options import options_of
from games.poker.solver.lines import Line, place_of
from games.poker.solver.start import Step
from games.poker.tournament.betting import FOLD, Betting, Move


@dataclass(frozen=True)
class SeatGrid:
    position: str
    depth: float
    grid: OptionGrid


@dataclass(frozen=True)
class Entry:
    """A move by the first seat to come in, and the betting before it."""

    betting: Betting
    move: Move

    @property
    def key(self) -> str:
        return f"{self.betting.positions[self.move.seat]}-{self.move.option.replace(' ', '-')}"

    @property
    def title(self) -> str:
        return title_of(self.betting, self.move)


class Sheet:
    def __init__(self, walk: Walk, chosen: str = "") -> None:
        self.walk, self.chosen = walk, chosen

    def folding_round(self, betting: Betting) -> Iterator[Betting]:
        """Each decision from there on, while nobody puts in any more."""
        while moves := self.walk.moves_at(betting):
            yield betting
            betting = betting.after(moves[0])

    @cached_property
    def unopened(self) -> list[Betting]:
        return list(self.folding_round(self.walk.spot.betting_after(())))

    def seat_grid(self, betting: Betting) -> SeatGrid:
        spot = self.walk.spot_at(betting)
        place, options = place_of(spot), options_of(spot)
        strategy = {move.option: each for move, each in place.strategy.items()}
        frequencies = {each.answer: strategy[each.move.option] for each in options}
        grid = OptionGrid(frequencies, {each.answer: each.name for each in options})
        depth = spot.seats[place.seat].stack / spot.big_blind
        return SeatGrid(spot.positions[place.seat], depth, grid)

    @property
    def first_in(self) -> list[SeatGrid]:
        return list(map(self.seat_grid, self.unopened))

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Those that someone can reply to. The spot's own size takes the place of the usual one."""
        usual = [Entry(each, move) for each in self.unopened for move in self.walk.moves_at(each)]
        entries = (each for each in (*usual, *self.played) if each.move.option != FOLD)
        answerable = (each for each in entries if self.walk.moves_at(each.betting.after(each.move)))
        return {entry.key: entry for entry in answerable}

    @property
    def played(self) -> list[Entry]:
        """The spot's first action, or if it has none, the hero's own size."""
        spot, moves = self.walk.spot, list(self.walk.given)[:1]
        if not moves and spot.hero_to is not None:
            moves = [self.walk.betting.move_to(self.walk.hero, spot.hero_to)]
        turns = {each.next_seat: each for each in self.unopened}
        return [Entry(turns[move.seat], move) for move in moves if move.seat in turns]

    @cached_property
    def entry(self) -> Entry | None:
        """Unless one is chosen: the spot's first action, or else the hero's cheapest way in."""
        own = (each.key for each in self.entries.values() if each.move.seat == self.walk.hero)
        keys = (self.chosen, *(each.key for each in self.played), *own, *self.entries)
        return next((self.entries[key] for key in keys if key in self.entries), None)

    @property
    def after_entry(self) -> Betting:
        assert self.entry
        return self.entry.betting.after(self.entry.move)

    @property
    def replies(self) -> list[SeatGrid]:
        """Of each seat behind, when those in between have folded."""
        return list(map(self.seat_grid, self.folding_round(self.after_entry)))

    @cached_property
    def entry_step(self) -> Step:
        return Line.through(self.walk.spot_at(self.after_entry)).steps[-1]

    @property
    def entry_range(self) -> RangeGrid:
        return RangeGrid(self.entry_step.frequencies)
