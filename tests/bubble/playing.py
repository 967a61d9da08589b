from functools import cache
from hashlib import sha256

from games.bubble import labels
from games.bubble.questions.generator import Filters, deal_question
from games.fair.draws import Draws
from games.poker.tournament.spot import BOUNTY_MODELS


def seeded_draws(seed):
    return Draws(sha256(str(seed).encode()).hexdigest(), "salt", 1)


@cache
def seeded_question(seed):
    """Goes through every format and both bounty models in turn."""
    names = list(labels.FORMATS)
    filters = Filters(format=names[seed % len(names)], bounty_model=BOUNTY_MODELS[seed % 2])
    return deal_question(seeded_draws(seed), filters)
