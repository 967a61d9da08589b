"""What a module in `schemes/` says about one operator's game."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from games.text import Phrase, excerpt
from games.verifier.operators.inputs import seed
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

Outcome = list[int] | list[str]

BALLS = 40
DRAWN = 10
CARDS = [rank + suit for rank in [*"23456789", "10", *"JQKA"] for suit in "DHSC"]


def as_card(value: object, key: str) -> str:
    """`Th`, `10H`, `10♥` and `♥10` are all `10H`."""
    text = re.sub("[ \ufe0e\ufe0f]", "", fields.as_word(value, key)).upper().replace("T", "10")
    card = re.sub("^([♦♥♠♣])(.*)", r"\2\1", text).translate(str.maketrans("♦♥♠♣", "DHSC"))
    if card not in CARDS:
        raise UnreadableError("“%(value)s” is not a card like Th or 7c.", value=excerpt(value))
    return card


@dataclass(frozen=True)
class Scheme:
    operator: str
    title: Phrase
    deal: Callable[[Receipt], Outcome]
    inputs: tuple[str, ...] = ("server_seed", "client_seed", "nonce")
    # The bytes whose SHA-256 is the commitment.
    committed: Callable[[Receipt], bytes] = seed
    lowest_ball: int = 1
    # Only a card game has this.
    read_card: Callable[[object, str], str] | None = None
    # The decimals that a payout is rounded down to, where the operator's rule is known.
    payout_places: int | None = None
    # From the inputs and a bet's moves to its multiplier, where that rule is known.
    replay: Callable[[Receipt, Receipt], int] | None = None

    @property
    def is_keno(self) -> bool:
        return self.read_card is None

    @property
    def form_fields(self) -> list[str]:
        """What the verify page asks for, of the things that differ between schemes."""
        return [
            *self.inputs,
            *(["commitment"] if "server_seed" in self.inputs else []),
            *(["picks"] if self.is_keno else ["count"]),
            *(["start_card", "moves"] if self.replay else []),
        ]
