"""The four checks that show a receipt to be consistent. `witness` has the fifth."""

from math import comb, prod

from games.fair.chain import LENGTH, walk
from games.fair.draws import Draws, check_salt
from games.text import InputError, excerpt
from games.verifier.hashing_limit import MAX_STEPS, too_many_steps
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.rounds import GAMES, GameChecks
from games.verifier.verdicts import Check, Status, UnreadableError, attempt

FORMATS = (1, 2)
# A long history may hold thousands of damaged salts, and none of them should pass by luck.
ODDS_AGAINST_LUCK = 10_000_000


class Walker:
    """Walks links toward their anchors. It remembers where each led, so that a chain whose
    rounds come in order is walked once in all."""

    def __init__(self) -> None:
        self.ends: dict[tuple[str, int], str] = {}
        self.steps = 0

    def end_of(self, link: str, steps: int) -> str:
        if self.steps > MAX_STEPS:
            raise too_many_steps()
        current, left = link, steps
        while left and (current, left) not in self.ends:
            current, left = walk(current), left - 1
        self.steps += steps - left
        self.ends[link, steps] = end = self.ends.get((current, left), current)
        return end


def read_round(receipt: Receipt) -> int:
    number = fields.integer(receipt, "round")
    if not 1 <= number <= LENGTH:
        raise InputError("A round is numbered 1 to 1000, not %(round)s.", round=excerpt(number))
    return number


def read_draws(receipt: Receipt) -> Draws:
    link, salt = fields.hash_value(receipt, "link"), fields.text(receipt, "salt")
    number = read_round(receipt)
    check_salt(salt)
    return Draws(link, salt, number)


def read_game(receipt: object) -> GameChecks:
    if not isinstance(receipt, dict):
        raise UnreadableError("This is not a receipt: a receipt is an object with keys and values.")
    if "format" not in receipt and "record" in receipt:
        raise UnreadableError("The house gave no readable receipt for this round.")
    if (number := fields.integer(receipt, "format")) not in FORMATS:
        raise UnreadableError(
            "This verifier reads formats 1 and 2, not format %(format)s.", format=excerpt(number)
        )
    if (game := fields.word(receipt, "game")) not in GAMES:
        raise UnreadableError(
            "“%(game)s” is not a game that this verifier knows.", game=excerpt(game)
        )
    if number not in GAMES[game].formats:
        raise UnreadableError(
            "This verifier knows no format %(format)s of “%(game)s”.", format=number, game=game
        )
    fields.is_void(receipt)
    return GAMES[game]


def check_head(receipt: Receipt) -> None:
    link, head = fields.hash_value(receipt, "link"), fields.hash_value(receipt, "head")
    if (found := walk(link)) != head:
        if walk(head) == link:
            raise InputError("The commitment and the revealed hash are in each other’s places.")
        raise InputError(
            "The revealed hash gives %(found)s, not the commitment %(head)s.",
            found=found,
            head=head,
        )


def check_anchor(receipt: Receipt, walker: Walker) -> None:
    link, anchor = fields.hash_value(receipt, "link"), fields.hash_value(receipt, "anchor")
    number = read_round(receipt)
    if (found := walker.end_of(link, number)) != anchor:
        raise InputError(
            "At step %(round)s the revealed hash reaches %(found)s, not the anchor %(anchor)s.",
            round=number,
            found=found,
            anchor=anchor,
        )


def is_salt_in_doubt(receipt: Receipt) -> bool:
    """Saving may have changed a salt, unless it yields more of the draws than luck could."""
    if not isinstance(receipt.get("salt"), fields.DoubtfulText):
        return False
    try:
        agreements = read_game(receipt).agreements(receipt, read_draws(receipt))
    except InputError:
        return True
    right = [options for options, agrees in agreements if agrees]
    return prod(right) < ODDS_AGAINST_LUCK * comb(len(agreements), len(right))


def doubtful_salt(receipt: Receipt) -> UnreadableError:
    if not isinstance(receipt["salt"], fields.LegacyText):
        return UnreadableError(
            "The draws do not follow from this salt. Either saving changed the salt, or a card or "
            "ball differs. A fresh JSON export or the browser’s copy can tell which."
        )
    return UnreadableError(
        "The draws do not follow from this salt, but saving may have replaced some of its "
        "characters. Export it again, and save it as UTF-8."
    )


def check_draws(receipt: Receipt, game: GameChecks) -> None:
    draws = read_draws(receipt)
    try:
        game.draws(receipt, draws)
    except InputError as error:
        if type(error) is InputError and is_salt_in_doubt(receipt):
            raise doubtful_salt(receipt) from error
        raise


def check_commitment(receipt: Receipt, typed: str) -> None:
    shown = fields.hash_value({"commitment": typed}, "commitment")
    if (head := fields.hash_value(receipt, "head")) != shown:
        if walk(shown) == head:
            raise InputError("That is this round’s revealed hash. Its commitment was shown first.")
        raise InputError(
            "You were shown the commitment %(shown)s, but the receipt has %(head)s.",
            shown=shown,
            head=head,
        )


def check_receipt(receipt: Receipt, walker: Walker | None = None) -> list[Check]:
    try:
        game = read_game(receipt)
    except UnreadableError as error:
        return [Check("receipt", Status.NOT_CHECKED, error.phrase)]
    checks = [
        attempt("head", check_head, receipt),
        attempt("anchor", check_anchor, receipt, walker or Walker()),
        attempt("draws", check_draws, receipt, game),
    ]
    return [*checks, attempt("payout", game.payout, receipt)] if game.payout else checks
