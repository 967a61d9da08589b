"""A question that comes back is asked and graded as it is priced today."""

from cachetools.func import lru_cache

from games.bubble.models import Question
from games.bubble.questions import fives
from games.decisions import doubts, grading
from games.poker.pricing.decisions import price_decision
from games.poker.tournament.spot import Spot
from games.text import InputError


@lru_cache(maxsize=256)
def clear_verdict(spot: Spot, idea: str, *, is_field_estimated: bool) -> grading.Verdict | None:
    """Kept a while, so that answering costs no second look ahead."""
    price = price_decision(spot)
    if not price.converged or grading.is_estimate(price):
        return None
    if idea:
        verdict = fives.verdict_in(idea, price)
    else:
        doubted = doubts.doubts_about(price, is_field_estimated=is_field_estimated)
        verdict = grading.verdict_of(price, doubted)
    return verdict if verdict.misses else None


def todays_verdict(question: Question) -> grading.Verdict | None:
    """None if no answer is clearly wrong. It may solve, so it is never called in a transaction."""
    is_field_estimated = doubts.UNSEEN_FIELD in question.verdict.doubts
    try:
        return clear_verdict(question.spot, question.idea, is_field_estimated=is_field_estimated)
    except InputError:
        # A stored raise may be too small to be legal, and must not hold up the queue.
        return None
