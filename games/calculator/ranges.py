"""The ranges that a decision turns on, each with the field that changes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.forms import BoundField

from games.calculator import links
from games.calculator.forms import SpotForm
from games.calculator.titles import title_of
from games.calculator.walk import Walk
from games.decisions.explain.grids import RangeGrid
from games.poker.cards.deck import Floats
from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import frequencies_in
from games.poker.solver.lines import Place, place_of
from games.poker.solver.start import Source, Step, hands_after
from games.poker.tournament.betting import ALL_IN, FOLD, Decision
from games.poker.tournament.spot import can_come_up

# The solver gives every class a frequency, even one that the seat has all but never got here with.
RAREST_HAND = 0.005


@dataclass(frozen=True)
class RangeEditor:
    title: str
    source: Source
    grid: RangeGrid
    field: BoundField
    # Holds a range as it is, or releases a held one.
    address: str = ""
    # Whether the move is still to come, so that holding it also rules out the seat's other moves.
    is_ahead: bool = False


def possible(frequencies: Floats, steps: tuple[Step, ...], seat: int) -> RangeGrid:
    """Without the weights of the seat's earlier moves, since a held range is multiplied by them."""
    return RangeGrid(frequencies * (hands_after(steps, seat) > RAREST_HAND))


def all_ins_ahead(place: Place, after: tuple[int, ...]) -> Iterator[tuple[Decision, Floats]]:
    """The hero's all-in, and the hands that each seat goes on with if it folds round to them."""
    nodes, strategy = place.solved.tree.nodes, place.solved.strategy.astype(float)
    all_in = nodes[place.node].children[-1]
    yield Decision(place.seat, after), strategy[all_in]
    node = nodes[all_in]
    while node.children and nodes[fold := node.children[0]].move.option == FOLD:
        yield Decision(node.seat, (*after, place.seat)), 1 - strategy[fold]
        node = nodes[fold]


class RangeEditors:
    def __init__(self, walk: Walk, form: SpotForm) -> None:
        self.walk, self.spot, self.form = walk, walk.spot, form
        self.place = place_of(walk.spot)

    def __iter__(self) -> Iterator[RangeEditor]:
        """A range that is held off this line comes last, so that it can still be released."""
        in_play = [*self.taken(), *self.ahead()]
        shown = {editor.field.name for editor in in_play}
        yield from in_play
        for decision, text in self.spot.held.items():
            if links.hold_name(self.spot, *decision) not in shown:
                yield self.of_decision(decision, RangeGrid(frequencies_in(text)), is_ahead=True)

    def taken(self) -> Iterator[RangeEditor]:
        betting, steps, index = self.spot.betting_after(()), self.place.steps, 0
        for count, step in enumerate(steps):
            move = step.move
            if move.option != FOLD:
                grid = possible(step.frequencies, steps[:count], move.seat)
                if move.option == ALL_IN and not self.spot.actions[index].range:
                    decision = Decision(move.seat, tuple(betting.all_in))
                    yield self.of_decision(decision, grid, step.source)
                else:
                    yield self.of_action(index, title_of(betting, move), grid, step.source)
                index += 1
            betting.make(move)

    def ahead(self) -> Iterator[RangeEditor]:
        for decision, frequencies in all_ins_ahead(self.place, self.spot.decision.after):
            if can_come_up(self.spot, decision):
                grid = possible(frequencies, self.place.steps, decision.seat)
                yield self.of_decision(decision, grid, is_ahead=True)

    def of_action(self, index: int, title: str, grid: RangeGrid, source: Source) -> RangeEditor:
        text = None if source == Source.GIVEN else write_range(grid.frequencies)
        address = "" if text == "" else self.walk.address_giving(index, text)
        return RangeEditor(title, source, grid, self.form.action_rows[index]["range"], address)

    def of_decision(
        self,
        decision: Decision,
        grid: RangeGrid,
        source: Source = Source.SOLVED,
        *,
        is_ahead: bool = False,
    ) -> RangeEditor:
        field = self.form.hold_field(links.hold_name(self.spot, *decision))
        if decision in self.spot.held:
            source, address = Source.GIVEN, self.walk.address_holding(decision, "")
        else:
            text = write_range(grid.frequencies)
            address = text and self.walk.address_holding(decision, text)
        return RangeEditor(str(field.label), source, grid, field, address, is_ahead)
