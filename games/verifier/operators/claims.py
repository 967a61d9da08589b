"""A claim about another operator's round: {"scheme", "inputs", "expected", "commitment", "bet"}."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeGuard

from games.text import Phrase, excerpt
from games.verifier.operators import chains
from games.verifier.operators.bets import BetReview
from games.verifier.operators.deals import ClaimedDeal, check_deal, commitments_in, miscounted_balls
from games.verifier.operators.scheme import Outcome
from games.verifier.operators.slips import Slip, find_slips
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Check, Status, UnreadableError

# The last two only say where a claim came from.
KEYS = ("scheme", "inputs", "expected", "commitment", "origin", "source")
MOST_KEYS_NAMED = 10


@dataclass
class Review:
    checks: list[Check]
    outcome: Outcome
    slips: list[Slip]
    # The hits and the arithmetic.
    working: list[Phrase] = field(default_factory=list)
    # What the verdict does not cover.
    omissions: list[Phrase] = field(default_factory=list)
    # What to try next, where a mismatch has no slip.
    advice: Phrase | None = None
    has_bet: bool = False

    @property
    def is_draw_only(self) -> bool:
        """Whether it passes, with a bet whose prize could not be checked."""
        passes = all(check.status is Status.MATCH for check in self.checks)
        return self.has_bet and passes and all(check.name != "payout" for check in self.checks)


def is_claim(value: object) -> TypeGuard[Receipt]:
    return isinstance(value, dict) and "scheme" in value and not value.keys() & {"format", "record"}


def with_commitment(claim: Receipt, typed: str) -> Receipt:
    """The claim, with a commitment that was typed beside it."""
    if not typed:
        return claim
    if claim.get("commitment") is not None:
        raise UnreadableError("This round has its own commitment. Empty that field to check it.")
    return claim | {"commitment": typed}


def keys_left(record: Receipt, used: Iterable[str]) -> set[str]:
    return {key for key, value in record.items() if value is not None} - set(used)


def count_cards(claim: Receipt, slips: list[Slip]) -> int:
    """Zero if none were given. A start card that was listed by mistake was turned by no move."""
    cards = ((slips and slips[0].mended) or claim).get("expected")
    return len(cards) if isinstance(cards, list) else 0


def review_bet(review: Review, claim: Receipt, deal: ClaimedDeal) -> set[str]:
    """Adds to the review, and gives the keys that it had no use for."""
    if (given := claim.get("bet")) is None:
        return set()
    if deal.scheme is None:
        return {"bet"}
    if not isinstance(given, dict):
        reason = Phrase("“bet” must be an object with keys and values.")
        review.checks.append(Check("payout", Status.NOT_CHECKED, reason))
        return set()
    card_count = count_cards(claim, review.slips)
    bet = BetReview(deal.scheme, claim["inputs"], deal.outcome, given, card_count)
    review.has_bet = True
    review.checks += bet.run()
    review.working += bet.working
    review.omissions += bet.omissions
    return keys_left(given, bet.used)


def unused_keys(claim: Receipt, deal: ClaimedDeal) -> set[str]:
    inputs = [*(deal.scheme.inputs if deal.scheme else chains.INPUTS), "commitment"]
    if deal.scheme and not deal.scheme.is_keno:
        inputs.append("count")
    return keys_left(claim, [*KEYS, "bet"]) | keys_left(claim["inputs"], inputs)


def advice_on(claim: Receipt, deal: ClaimedDeal) -> Phrase | None:
    if not (deal.scheme and deal.has("outcome", Status.MISMATCH)):
        return None
    if miscount := miscounted_balls(claim, deal):
        return miscount
    if "server_seed" in deal.scheme.inputs and not commitments_in(claim):
        return Phrase(
            "None of the usual mistakes explains this. Add the hashed server seed, which shows "
            "whether you have the right seed. A site reveals the seed itself only when you change "
            "the seed pair."
        )
    return Phrase("None of the usual mistakes explains this. Check each input against the site.")


def check_claim(claim: Receipt, on_progress: chains.Progress = lambda steps: None) -> Review:
    deal = check_deal(claim, on_progress)
    review = Review([*deal.checks], deal.outcome, find_slips(claim, deal))
    if not review.slips:
        review.advice = advice_on(claim, deal)
    if not deal.outcome:
        return review
    if unused := sorted(review_bet(review, claim, deal) | unused_keys(claim, deal)):
        names = [*map(excerpt, unused[:MOST_KEYS_NAMED]), *["…"] * (len(unused) > MOST_KEYS_NAMED)]
        review.omissions.append(Phrase("Given, but not checked: %(keys)s.", keys=", ".join(names)))
    return review
