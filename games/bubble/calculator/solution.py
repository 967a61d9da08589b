"""What the calculator says of a whole table, beyond the one decision."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.bubble.explain.grids import RangeGrid
from games.bubble.explain.scene import Scene
from games.poker.pricing.bubble_factors import bubble_factors
from games.poker.pricing.decisions import hands_of
from games.poker.solver.solutions import Equilibrium
from games.poker.tournament.betting import Decision
from games.poker.tournament.outcomes import starting_values
from games.poker.tournament.spot import ONE_HAND, Spot


def shortcuts_in(spot: Spot) -> list[Any]:
    """Each way in which the spot's rules are not those of a real table."""
    shortcuts = [
        (spot.dead_blinds, _("Posted blinds are dead money")),
        (spot.bounty_model == ONE_HAND, _("Only this hand’s bounties count")),
        (spot.most_all_in == 2, _("Only one player may call")),
        (not spot.folded_cards, _("Folded cards are ignored")),
    ]
    return [name for is_taken, name in shortcuts if is_taken]


def seat_rows(scene: Scene, solved: Equilibrium, decisions: set[Decision]) -> list[dict[str, Any]]:
    spot = scene.spot
    prizes, bounties = starting_values(spot)
    factors = bubble_factors(spot)
    grids = {each: RangeGrid(hands_of(spot, solved.profile, each)) for each in decisions}
    in_order = sorted(decisions, key=lambda decision: (len(decision.after), decision.after))
    return [
        {
            "seat": seat,
            "prizes": prizes[index],
            "bounties": bounties[index],
            "played": solved.values[index],
            "factors": factors[index],
            "shove": grids.get(Decision(index)),
            "calls": [
                (" + ".join(spot.positions[other] for other in each.after), grids[each])
                for each in in_order
                if each.seat == index and each.after
            ],
        }
        for index, seat in enumerate(scene.seats)
    ]
