from games.text import Phrase
from games.verifier.operators.scheme import Scheme
from games.verifier.operators.schemes import stake_keno
from games.verifier.reading.fields import Receipt


def deal(inputs: Receipt) -> list[int]:
    return [ball - 1 for ball in stake_keno.deal(inputs)]


SCHEME = Scheme("Housebets", Phrase("Keno"), deal, lowest_ball=0, payout_places=8)
