from itertools import islice

from games.text import Phrase
from games.verifier.operators.inputs import stake_words
from games.verifier.operators.scheme import BALLS, DRAWN, Scheme
from games.verifier.reading.fields import Receipt


def deal(inputs: Receipt) -> list[int]:
    pool = list(range(1, BALLS + 1))
    return [pool.pop(word * len(pool) >> 32) for word in islice(stake_words(inputs), DRAWN)]


SCHEME = Scheme("Stake", Phrase("Keno"), deal)
