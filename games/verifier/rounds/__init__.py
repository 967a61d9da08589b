"""How each game's receipt is checked. A new game is one module here, and one entry below."""

from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from games.fair.draws import Draws
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.rounds import bubble, hilo, keno


class GameChecks(NamedTuple):
    draws: Callable[[Receipt, Draws], None]
    payout: Callable[[Receipt], None] | None
    # The game's own values, read into one standard form, to tell two receipts apart.
    essentials: Callable[[Receipt], Receipt]
    claims: Callable[[Receipt], Claims]
    # For each thing drawn, how many options it had and whether the receipt has the right one.
    agreements: Callable[[Receipt, Draws], list[tuple[int, bool]]]
    # What a link and a salt deal, for someone who has no receipt.
    outcome: Callable[[Draws], list[str]]


def checks_in(game: ModuleType) -> GameChecks:
    payout = getattr(game, "check_payout", None)
    return GameChecks(
        game.check_draws, payout, game.essentials, game.claims, game.agreements, game.outcome
    )


GAMES = {"hilo": checks_in(hilo), "keno": checks_in(keno), "bubble": checks_in(bubble)}
