"""Walking a hand: from one decision, the links to the others and to other ranges."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.utils.functional import cached_property

from games.bubble.calculator import links
from games.poker.solver.tree import Tree
from games.poker.tournament.betting import Action, Decision
from games.poker.tournament.spot import WHOLE_POOL, Held, Spot


@dataclass(frozen=True)
class SeatTurn:
    """A seat's place in the hand. An address is empty where no decision would be left."""

    position: str
    depth: float
    state: str
    to: float | None = None  # In big blinds, for a limp or a raise.
    address: str = ""
    if_folds: str = ""
    if_all_in: str = ""


def holding(spot: Spot, held: dict[Decision, str]) -> Spot:
    """The spot with just these ranges held, and by decision, so that they outlast a walk."""
    actions = (replace(each, range=None) if each.all_in else each for each in spot.history)
    ranges = (Held(seat, text, after) for (seat, after), text in held.items())
    return replace(spot, shover=None, range=None, actions=tuple(actions), ranges=tuple(ranges))


class Walk:
    def __init__(self, spot: Spot, table: links.Fields) -> None:
        self.spot, self.table = holding(spot, spot.held), table
        self.tree = Tree(self.spot)
        # The seats that go all in or fold, in turn, once any limps and raises are over.
        self.order = self.tree.betting.still_to_act

    @property
    def fields(self) -> links.Fields:
        return links.fields_at(self.table, self.spot)

    def address_of(self, spot: Spot) -> str:
        return f"{links.address_of(links.fields_at(self.table, spot))}#price"

    @cached_property
    def decisions(self) -> set[Decision]:
        """Those with a price: a seat that owes nothing neither folds nor calls."""
        paths = {decision: self.tree.shape.paths[row] for decision, row in self.tree.rows.items()}
        return {
            decision
            for decision, path in paths.items()
            if not any(path[: length + 1] in self.tree.stays for length in range(len(path)))
        }

    def decision_of(self, seat: int, all_in: Iterable[int]) -> Decision:
        chosen = set(all_in)
        before = (each for each in self.order[: self.order.index(seat)] if each in chosen)
        return Decision(seat, (*self.tree.betting.all_in, *before))

    def address_at(self, decision: Decision) -> str:
        if decision not in self.decisions:
            return ""
        all_ins = (Action(seat, all_in=True) for seat in decision.after if seat in self.order)
        actions = (*self.spot.opening, *all_ins)
        return self.address_of(replace(self.spot, hero=decision.seat, actions=actions))

    def address_if(self, seat: int, *, goes_all_in: bool) -> str:
        """It keeps the hero where they are if it can, and else moves to the next to act."""
        hero, after = self.spot.decision
        all_in = {*after, seat} if goes_all_in else set(after) - {seat}
        later = self.order[self.order.index(seat) + 1 :]
        seats = [hero, *later] if hero in later else later
        decisions = (self.decision_of(each, all_in) for each in seats)
        return next(filter(None, map(self.address_at, decisions)), "")

    def state_of(self, seat: int) -> str:
        hero, after = self.spot.decision
        if seat == hero:
            return "deciding"
        if seat in after:
            return "all-in"
        return "folded" if self.order.index(seat) < self.order.index(hero) else "waiting"

    def turn(self, seat: int, state: str, to: float | None = None) -> SeatTurn:
        big_blind = self.spot.big_blind
        depth = self.spot.seats[seat].stack / big_blind
        return SeatTurn(self.spot.positions[seat], depth, state, to and to / big_blind)

    def open_turn(self, seat: int) -> SeatTurn:
        turn = self.turn(seat, self.state_of(seat))
        hero, after = self.spot.decision
        address = self.address_at(self.decision_of(seat, after))
        if not address:
            # The big blind has nothing to decide if everyone folds, but does if the hero shoves.
            answer = self.address_at(self.decision_of(seat, (*after, hero)))
            return replace(turn, state="answering", address=answer) if answer else turn
        return replace(
            turn,
            address=address,
            if_folds=self.address_if(seat, goes_all_in=False),
            if_all_in=self.address_if(seat, goes_all_in=True),
        )

    @property
    def turns(self) -> list[SeatTurn]:
        return [
            *(self.turn(seat, "all-in") for seat in self.tree.betting.posted_all_in),
            *(
                self.turn(action.seat, "all-in" if action.all_in else "bet", action.to)
                for action in self.spot.opening
            ),
            *map(self.open_turn, self.order),
        ]

    def address_holding(self, decision: Decision, text: str) -> str:
        """With no text, the decision is released to the solver."""
        held = self.spot.held | {decision: text}
        return self.address_of(
            holding(self.spot, {key: each for key, each in held.items() if each})
        )

    @property
    def address_releasing_all(self) -> str:
        return self.address_of(holding(self.spot, {}))

    @property
    def address_with_real_rules(self) -> str:
        real = replace(self.spot.at_a_real_table(), dead_blinds=False, bounty_model=WHOLE_POOL)
        return self.address_of(real)
