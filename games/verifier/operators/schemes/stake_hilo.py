from itertools import islice

from games.text import Phrase
from games.verifier.operators.inputs import MAX_CARDS, bounded, stake_words
from games.verifier.operators.scheme import CARDS, Scheme, as_card
from games.verifier.reading.fields import Receipt


def deal(inputs: Receipt) -> list[str]:
    words = islice(stake_words(inputs), bounded(inputs, "count", MAX_CARDS))
    return [CARDS[word * len(CARDS) >> 32] for word in words]


SCHEME = Scheme("Stake", Phrase("Hi-Lo"), deal, read_card=as_card)
