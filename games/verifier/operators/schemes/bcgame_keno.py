import hmac

from games.fair.chain import walk
from games.text import Phrase
from games.verifier.operators.inputs import bet_message, seed
from games.verifier.operators.scheme import DRAWN, Scheme
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt


def balls_from(key: bytes, message: bytes) -> list[int]:
    digest = hmac.digest(key, message, "sha256").hex()
    balls = [ball for i in range(10) for ball in (1 + i, 30 - i, 11 + i, 40 - i)]
    for _ in range(2):
        digest = walk(digest)
        turns = {ball: digest[place:] + digest[:place] for place, ball in enumerate(balls)}
        balls.sort(key=turns.__getitem__)
    return balls[:DRAWN]


def deal_single(inputs: Receipt) -> list[int]:
    return balls_from(seed(inputs), bet_message(inputs))


def deal_multiplayer(inputs: Receipt) -> list[int]:
    return balls_from(seed(inputs, "salt"), bytes.fromhex(fields.hash_value(inputs, "link")))


SINGLE = Scheme("BC.Game", Phrase("Keno, single player"), deal_single)
MULTIPLAYER = Scheme("BC.Game", Phrase("Keno, multiplayer"), deal_multiplayer, ("link", "salt"))
