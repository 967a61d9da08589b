from functools import cache
from hashlib import sha256

from games.bubble.questions import formats, seating
from games.bubble.questions.choices import Chooser
from games.bubble.questions.filters import NORMAL, Filters
from games.bubble.questions.generator import deal_question, pose
from games.fair.draws import Draws
from games.poker.tournament.spot import BOUNTY_MODELS


def seeded_draws(seed):
    return Draws(sha256(str(seed).encode()).hexdigest(), "salt", 1)


def seeded_filters(seed):
    """Goes through every format that is dealt, with one bounty model and then the other."""
    turn, place = divmod(seed, len(formats.TOURNAMENTS))
    return Filters(format=list(formats.TOURNAMENTS)[place], bounty_model=BOUNTY_MODELS[turn % 2])


@cache
def seeded_question(seed):
    return deal_question(seeded_draws(seed), seeded_filters(seed))


def simplified_tables(seed):
    """The quiz's tables in the simplified model, where every seat can raise."""
    filters, chooser = seeded_filters(seed), Chooser(seeded_draws(seed))
    while True:
        table = formats.deal_table(chooser, filters.format, filters.bounty_model)
        if min(seat.stack for seat in table.seats) >= 3 * table.big_blind:
            yield table


def simplified_question(seed):
    chooser, tables = Chooser(seeded_draws(seed)), simplified_tables(seed)
    while True:
        spots = list(filter(seating.is_short, seating.real_choices(next(tables))))
        if dealt := pose(chooser, "any", spots, NORMAL):
            return dealt
