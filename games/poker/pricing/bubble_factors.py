import numpy as np

from games.poker.pricing.price import NEGLIGIBLE
from games.poker.tournament.icm import table_values
from games.poker.tournament.outcomes import starting_stacks
from games.poker.tournament.spot import Spot


def bubble_factors(spot: Spot) -> list[list[float | None]]:
    """`[seat][rival]`: what losing an all-in to that rival costs in prizes, over what winning it
    brings, from the stacks as they are before the blinds."""
    stacks, seats = starting_stacks(spot), range(len(spot.seats))
    moved = np.eye(len(stacks))[:, None] - np.eye(len(stacks))
    tables = stacks + moved * np.minimum.outer(stacks, stacks)[:, :, None]
    others = [seat.stack for seat in spot.other_tables]
    # `[winner, loser, seat]`; where the two are the same, no chips have moved.
    values = table_values(tables.reshape(-1, len(stacks)), others, spot.payouts).reshape(
        tables.shape
    )

    def factor(seat: int, rival: int) -> float | None:
        now = values[seat, seat, seat]
        gained, lost = values[seat, rival, seat] - now, now - values[rival, seat, seat]
        return float(lost / gained) if gained >= NEGLIGIBLE * spot.pool else None

    return [[factor(seat, rival) for rival in seats] for seat in seats]
