"""How each game's receipt is checked. A new game is one module here, and one entry below."""

from collections.abc import Callable
from typing import NamedTuple

from games.fair.draws import Draws
from games.verifier.reading.fields import Receipt
from games.verifier.rounds import bubble, hilo, keno


class GameChecks(NamedTuple):
    draws: Callable[[Receipt, Draws], None]
    payout: Callable[[Receipt], None] | None
    # The game's own values, read into one standard form, to tell two receipts apart.
    essentials: Callable[[Receipt], object]
    # What a link and a salt deal, for someone who has no receipt.
    outcome: Callable[[Draws], list[str]]


GAMES = {
    "hilo": GameChecks(hilo.check_draws, hilo.check_payout, hilo.essentials, hilo.outcome),
    "keno": GameChecks(keno.check_draws, keno.check_payout, keno.essentials, keno.outcome),
    "bubble": GameChecks(bubble.check_draws, None, bubble.essentials, bubble.outcome),
}
