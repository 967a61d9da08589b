from games.text import Phrase
from games.verifier.operators.amounts import PLACES
from games.verifier.operators.inputs import blocks_of_words
from games.verifier.operators.scheme import BALLS, DRAWN, Scheme
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt


def raw_seed(inputs: Receipt) -> bytes:
    return bytes.fromhex(fields.hash_value(inputs, "server_seed"))


def deal(inputs: Receipt) -> list[int]:
    """A shuffle from the last place down, with one digest for each swap."""
    balls = list(range(1, BALLS + 1))
    blocks = blocks_of_words(raw_seed(inputs), inputs)
    for size, words in zip(range(BALLS, 1, -1), blocks, strict=False):
        other = next(word for word in words if word < 2**32 // size * size) % size
        balls[size - 1], balls[other] = balls[other], balls[size - 1]
    return balls[:DRAWN]


SCHEME = Scheme("Duel", Phrase("Keno"), deal, committed=raw_seed, payout_places=PLACES)
