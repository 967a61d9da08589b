"""A new scheme is one module here and one entry below, and the same in the browser's verifier."""

from games.text import excerpt
from games.verifier.operators.scheme import Scheme
from games.verifier.operators.schemes import (
    bcgame_keno,
    duel_keno,
    housebets_hilo,
    housebets_keno,
    stake_hilo,
    stake_keno,
)
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import UnreadableError

SCHEMES = {
    "stake_keno": stake_keno.SCHEME,
    "stake_hilo": stake_hilo.SCHEME,
    "bcgame_keno_single": bcgame_keno.SINGLE,
    "bcgame_keno_multi": bcgame_keno.MULTIPLAYER,
    "duel_keno": duel_keno.SCHEME,
    "housebets_keno": housebets_keno.SCHEME,
    "housebets_hilo": housebets_hilo.SCHEME,
}


def read_scheme(claim: Receipt) -> Scheme:
    name = fields.word(claim, "scheme")
    if name not in SCHEMES:
        raise UnreadableError(
            "“%(scheme)s” is not a scheme that this verifier knows.", scheme=excerpt(name)
        )
    return SCHEMES[name]
