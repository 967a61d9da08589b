"""The ranges that a decision turns on, each with the field that changes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.forms import BoundField
from django.utils.translation import gettext as _

from games.bubble.calculator import links
from games.bubble.calculator.forms import SpotForm
from games.bubble.calculator.walk import Walk
from games.bubble.explain.grids import RangeGrid
from games.poker.cards.range_writer import write_range
from games.poker.pricing.decisions import range_of
from games.poker.solver.tree import Profile, assumed_hands, frequencies_in
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Spot
from games.table.formatting import number


@dataclass(frozen=True)
class RangeEditor:
    title: str
    state: str
    grid: RangeGrid
    field: BoundField
    # Holds a solved range as it is, or releases a held one.
    address: str = ""


def grid_to_edit(spot: Spot, profile: Profile, decision: Decision) -> RangeGrid:
    """Without the assumed range's weights, since whatever is held here is multiplied by them."""
    may_hold = assumed_hands(spot, decision.seat) > 0
    return RangeGrid(range_of(spot, profile, decision) * may_hold)


def decisions_in_play(walk: Walk) -> list[Decision]:
    """Those all in, the hero, whoever may follow the hero in, and any other that is held."""
    hero, after = walk.spot.decision
    taken = [Decision(seat, after[:place]) for place, seat in enumerate((*after, hero))]
    answers = (Decision(seat, (*after, hero)) for seat in walk.order)
    possible = (decision for decision in answers if decision in walk.decisions)
    return list(dict.fromkeys([*taken, *possible, *walk.spot.held]))


def range_editors(walk: Walk, profile: Profile, form: SpotForm) -> Iterator[RangeEditor]:
    spot = walk.spot
    for action, row in zip(spot.actions, form.action_rows, strict=False):
        if action.to is not None and action.range:
            title = _("%(position)s bets up to %(total)s") % {
                "position": spot.positions[action.seat],
                "total": number(action.to),
            }
            grid = RangeGrid(frequencies_in(action.range))
            yield RangeEditor(title, "assumed", grid, row["range"])
    for decision in decisions_in_play(walk):
        field = form.hold_field(links.hold_name(spot, *decision))
        grid = grid_to_edit(spot, profile, decision)
        if decision in spot.held:
            state, address = "held", walk.address_holding(decision, "")
        else:
            text = write_range(grid.frequencies)
            state, address = "solved", text and walk.address_holding(decision, text)
        yield RangeEditor(str(field.label), state, grid, field, address)
