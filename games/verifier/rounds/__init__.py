"""How each game's receipt is checked. A new game is one module here, and one entry below."""

from collections.abc import Callable, Collection, Sequence
from types import ModuleType
from typing import NamedTuple

from games.fair.draws import Draws
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.rounds import bubble, endgame, hilo, keno


class GameChecks(NamedTuple):
    formats: Collection[int]
    draws: Callable[[Receipt, Draws], None]
    payout: Callable[[Receipt], None] | None
    # The game's own values, read into one standard form, to tell two receipts apart.
    essentials: Callable[[Receipt], Receipt]
    claims: Callable[[Receipt], Claims]
    # For each thing drawn, how many options it had and whether the receipt has the right one.
    agreements: Callable[[Receipt, Draws], list[tuple[int, bool]]]
    # What a link and a salt deal, for someone who has no receipt.
    outcome: Callable[[Draws], list[str]]
    # The rest are for a game whose rounds form series, in which each starts where the last ended.
    place_in_series: Callable[[Receipt], tuple[str, int]] | None
    sequel: Callable[[Receipt, Receipt], None] | None
    # Every bet that a browser tried on a round, against the one that the receipt claims.
    bets: Callable[[Sequence[Receipt], dict[str, str]], None] | None


def checks_in(game: ModuleType) -> GameChecks:
    return GameChecks(
        formats=getattr(game, "FORMATS", [1]),
        draws=game.check_draws,
        payout=getattr(game, "check_payout", None),
        essentials=game.essentials,
        claims=game.claims,
        agreements=game.agreements,
        outcome=game.outcome,
        place_in_series=getattr(game, "place_in_series", None),
        sequel=getattr(game, "check_sequel", None),
        bets=getattr(game, "check_bets", None),
    )


GAMES = {
    "hilo": checks_in(hilo),
    "keno": checks_in(keno),
    "bubble": checks_in(bubble),
    "endgame": checks_in(endgame),
}
