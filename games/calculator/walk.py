"""Walking a hand: from one decision, the links to the others and to other ranges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.functional import cached_property

from games.calculator import links
from games.decisions.explain.options import Option, option_for
from games.poker.solver.options import options_at
from games.poker.solver.push_fold import from_the_opening
from games.poker.tournament.betting import ALL_IN, FOLD, Action, Betting, Decision, Move
from games.poker.tournament.spot import WHOLE_POOL, Held, Spot


@dataclass(frozen=True)
class Branch:
    option: Option
    is_taken: bool
    # Empty where no decision would be left.
    address: str


@dataclass(frozen=True)
class SeatTurn:
    position: str
    depth: float
    # folded, entered, all-in, deciding or waiting; answering if it can only reply to the hero.
    state: str
    address: str = ""
    branches: Sequence[Branch] = ()


def action_of(move: Move, text: str | None = None) -> Action:
    is_all_in = move.option == ALL_IN
    return Action(move.seat, is_all_in, None if is_all_in else move.to, text)


def holding(spot: Spot, held: Mapping[Decision, str]) -> Spot:
    ranges = (Held(seat, text, after) for (seat, after), text in held.items() if text)
    return replace(spot, ranges=tuple(ranges))


class Walk:
    def __init__(self, spot: Spot, table: links.Fields) -> None:
        self.spot, self.table, self.betting = spot, table, spot.betting
        self.hero = spot.decision.seat

    @property
    def fields(self) -> links.Fields:
        return links.fields_at(self.table, self.spot)

    def address_of(self, spot: Spot) -> str:
        return f"{links.address_of(links.fields_at(self.table, spot))}#price"

    @property
    def address(self) -> str:
        return self.address_of(self.spot)

    def moves_at(self, betting: Betting) -> list[Move]:
        """What the next seat may do. It is empty where nobody has a choice to make."""
        seat = betting.next_seat
        moves = [] if seat is None else options_at(self.spot, betting, seat)
        return moves if len(moves) > 1 else []

    @cached_property
    def given(self) -> dict[Move, str | None]:
        """The range that was typed for each move that was not a fold."""
        entries = (move for move in self.betting.moves if move.option != FOLD)
        return {move: each.range for move, each in zip(entries, self.spot.actions, strict=True)}

    def spot_at(self, betting: Betting) -> Spot:
        """Ranges are held from the last call or raise on, so they go when that changes."""
        entries = (move for move in betting.moves if move.option != FOLD)
        actions = tuple(action_of(move, self.given.get(move)) for move in entries)
        hero_to = self.spot.hero_to if betting.moves == self.betting.moves else None
        spot = replace(self.spot, actions=actions, hero=betting.next_seat, hero_to=hero_to)
        if spot.opening != self.spot.opening:
            return replace(spot, ranges=())
        all_ins = (replace(each, range=None) for each in actions[len(spot.opening) :])
        spot = replace(spot, actions=(*spot.opening, *all_ins))
        return holding(spot, from_the_opening(self.spot).held)

    def address_at(self, betting: Betting) -> str:
        return self.address_of(self.spot_at(betting)) if self.moves_at(betting) else ""

    def played_on(self, betting: Betting) -> Betting | None:
        """Up to the hero's turn. Each seat does what it did if it still can, or else folds."""
        while (moves := self.moves_at(betting)) and betting.next_seat != self.hero:
            betting = betting.after(next((each for each in moves if each in self.given), moves[0]))
        return betting if moves else None

    def address_after(self, betting: Betting, move: Move) -> str:
        """Changing an earlier move keeps the hero where they are, if it can."""
        after = betting.after(move)
        is_earlier = len(betting.moves) < len(self.betting.moves) and move.seat != self.hero
        return self.address_at((is_earlier and self.played_on(after)) or after)

    def seat_turn(self, seat: int, state: str, address: str = "") -> SeatTurn:
        depth = self.spot.seats[seat].stack / self.spot.big_blind
        return SeatTurn(self.spot.positions[seat], depth, state, address)

    def turn(self, betting: Betting, state: str, taken: Move | None = None) -> SeatTurn:
        own = [taken] if taken else []
        if state == "deciding" and self.spot.hero_to is not None:
            own = [betting.move_to(self.hero, self.spot.hero_to)]
        # A size that is the spot's own takes the place of the usual one.
        by_option = {move.option: move for move in (*self.moves_at(betting), *own)}
        moves = sorted(by_option.values(), key=lambda move: move.to)
        branches = [
            Branch(
                option_for(betting, move, moves), move == taken, self.address_after(betting, move)
            )
            for move in moves
        ]
        turn = self.seat_turn(betting.still_to_act[0], state, self.address_at(betting))
        return replace(turn, branches=branches)

    def past_turns(self) -> Iterator[SeatTurn]:
        betting = self.spot.betting_after(())
        yield from (self.seat_turn(seat, "all-in") for seat in betting.posted_all_in)
        for move in self.betting.moves:
            state = {FOLD: "folded", ALL_IN: "all-in"}.get(move.option, "entered")
            yield self.turn(betting, state, move)
            betting = betting.after(move)

    def later_turns(self) -> Iterator[SeatTurn]:
        """Each as it would be if the hero, and everyone in between, put in nothing more."""
        quiet = self.betting
        shoved = quiet.after(Move(self.hero, ALL_IN, quiet.whole_stack(self.hero)))
        for seat in self.betting.still_to_act[1:]:
            if moves := self.moves_at(quiet):
                quiet = quiet.after(moves[0])
            if self.moves_at(quiet):
                yield self.turn(quiet, "waiting")
            else:
                address = self.address_at(shoved) if shoved.next_seat == seat else ""
                yield self.seat_turn(seat, "answering" if address else "waiting", address)
            if shoved.next_seat == seat and shoved.may_fold(seat):
                shoved.fold(seat)

    @property
    def turns(self) -> list[SeatTurn]:
        return [*self.past_turns(), self.turn(self.betting, "deciding"), *self.later_turns()]

    def address_holding(self, decision: Decision, text: str) -> str:
        """With no text, the decision is released to the solver."""
        return self.address_of(holding(self.spot, self.spot.held | {decision: text}))

    def address_giving(self, index: int, text: str | None) -> str:
        """The same for one of the spot's actions."""
        actions = list(self.spot.actions)
        actions[index] = replace(actions[index], range=text)
        return self.address_of(replace(self.spot, actions=tuple(actions)))

    @property
    def held_count(self) -> int:
        return len(self.spot.held) + sum(bool(action.range) for action in self.spot.actions)

    @property
    def address_releasing_all(self) -> str:
        actions = tuple(replace(action, range=None) for action in self.spot.actions)
        return self.address_of(replace(self.spot, actions=actions, ranges=()))

    @property
    def address_with_real_rules(self) -> str:
        return self.address_of(replace(self.spot, dead_blinds=False, bounty_model=WHOLE_POOL))
