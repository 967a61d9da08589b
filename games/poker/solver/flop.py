"""Play after the flop, which is estimated: either the stacks go in, or the hand is checked down."""

import numpy as np

from games.poker.cards.deck import CLASSES, Integers, Singles
from games.poker.solver.tree import NOBODY
from games.poker.tournament.betting import Betting

# With this much behind for each chip in the pot, the stacks go in half of the time.
EVEN_DEPTH = 0.3
# In a pot that is checked down, these do better or worse than their share at a showdown.
LAST_TO_ACT, EARLIER, SUITED = 1.04, 0.96, 1.06
BY_CLASS = np.array([SUITED if name.endswith("s") else 1 for name in CLASSES], np.float32)


def chance_of_all_in(betting: Betting) -> float:
    """A minimum raise that the big blind calls at 20 big blinds leaves 18 behind a pot of 4.5, so
    the chance is 0.3 / (0.3 + 4), or 7%. It is 1 where no two players have chips left."""
    behind = sorted((0, *(betting.behind[seat] for seat in betting.players)))
    return EVEN_DEPTH / (EVEN_DEPTH + behind[-2] / betting.pot)


def last_to_act(betting: Betting) -> int:
    """The blinds act first after the flop, except that heads-up the small blind is the button.

    Nobody can bet an all-in player off the main pot, so with one in it, nobody has an edge.
    """
    if len(betting.still_to_act) < len(betting.players):
        return NOBODY
    seats = len(betting.bets)
    button = max(seats - 3, 0)
    return max(betting.still_to_act, key=lambda seat: (seat - button - 1) % seats)


def checked_down(
    chances: Singles, strengths: Integers, dealt: Singles, is_last: Integers
) -> Singles:
    """A showdown's `[ending, player, outcome, class]` again, with each player's edge counted.

    `strengths` is `[outcome, player]`, `dealt` is `[ending, player, class]`, and `is_last` is
    `[ending, player]`.
    """
    is_best = strengths == strengths.max(axis=1, keepdims=True)
    # [player, outcome, 1]: its share of the main pot.
    won = (is_best / is_best.sum(axis=1, keepdims=True)).T[:, :, None].astype(np.float32)
    # [ending, player, class]
    before = np.clip((chances * won).sum(axis=2), 1e-4, 1 - 1e-4)
    after = before * BY_CLASS * np.where(is_last, LAST_TO_ACT, EARLIER).astype("f")[..., None]
    after = np.minimum(after / (after * dealt).sum(axis=(1, 2), keepdims=True), 1)
    wins, losses = (after / before)[:, :, None], ((1 - after) / (1 - before))[:, :, None]
    moved = chances * (won * wins + (1 - won) * losses)
    scaled: Singles = moved / moved.sum(axis=2, keepdims=True)
    return scaled
