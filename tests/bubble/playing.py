from functools import cache
from hashlib import sha256
from itertools import count

from games.bubble.questions import formats
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import Filters
from games.bubble.questions.generator import QUESTIONS_A_TABLE, Sitting, deal_question
from games.decisions.doubts import looks_ahead
from games.fair.draws import Draws
from games.poker.tournament.spot import BOUNTY_MODELS, WHOLE_POOL


def seeded_draws(seed):
    return Draws(sha256(str(seed).encode()).hexdigest(), "salt", 1)


def seeded_filters(seed):
    """Goes through every format that is dealt, with one bounty model and then the other."""
    turn, place = divmod(seed, len(formats.TOURNAMENTS))
    return Filters(format=list(formats.TOURNAMENTS)[place], bounty_model=BOUNTY_MODELS[turn % 2])


@cache
def seeded_question(seed, *, all_in_or_fold=False):
    return deal_question(seeded_draws(seed), seeded_filters(seed), all_in_or_fold=all_in_or_fold)


def questions_in_a_row(seed, filters):
    """As many as one table serves, dealt as the quiz deals them."""
    last = None
    for turn in range(QUESTIONS_A_TABLE):
        dealt = deal_question(seeded_draws(f"{seed} {turn}"), filters, last=last)
        earlier = last.asked if last and last.table == dealt.spot.table else []
        last = Sitting(dealt.format, dealt.spot.table, [dealt.spot, *earlier])
        yield dealt


def small_draws(seed):
    """Draws and filters whose first table has everyone left at it, and six seats at most."""
    filters = Filters(("sng6", "sng9", "pko", "knockout", "satellite", "pko-final")[seed % 6])
    for draws in map(seeded_draws, count(seed, 1002)):
        if looks_ahead(formats.deal_table(Chooser(draws), filters.format, WHOLE_POOL)):
            yield draws, filters


def small_question(seed, *, all_in_or_fold=False):
    dealt = (deal_question(*each, all_in_or_fold=all_in_or_fold) for each in small_draws(seed))
    return next(each for each in dealt if looks_ahead(each.spot))


def answers_to(question):
    """The best answer, and the cheapest miss."""
    return [question.verdict.best, question.verdict.misses[0]]


def answer_one(guest, *, misses, **filters):
    assert guest.deal(**filters).status_code == 303
    question = guest.last_round().question
    guest.answer(answers_to(question)[misses])
    return question
