"""The usual mistakes in copying a round from another site. Finding one never changes a verdict."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from games.text import InputError, Phrase
from games.verifier.operators.chains import is_walk
from games.verifier.operators.deals import ClaimedDeal, check_deal, commitments_in
from games.verifier.operators.inputs import read_inputs
from games.verifier.operators.scheme import BALLS, CARDS
from games.verifier.operators.schemes import SCHEMES, read_scheme
from games.verifier.reading import fields
from games.verifier.reading.fields import Receipt
from games.verifier.verdicts import Status

# With fewer cards, one of the changes below can well fit by luck, and the slip says how often.
FEWEST_CARDS = 3


class Slip(NamedTuple):
    name: str
    reason: Phrase
    # The claim without the slip, where that can be worked out.
    mended: Receipt | None = None
    # Whether it rests on so few cards that luck could explain it too.
    is_unsure: bool = False


def with_inputs(claim: Receipt, **changes: object) -> Receipt:
    return claim | {"inputs": claim["inputs"] | changes}


def shifted(record: Receipt, key: str, step: int) -> Receipt:
    balls = fields.items(record, key, fields.as_integer, BALLS)
    return record | {key: [ball + step for ball in balls]}


def numbering(claim: Receipt) -> Iterator[Slip]:
    scheme = read_scheme(claim)
    if not scheme.is_keno:
        return
    step = 1 if scheme.lowest_ball else -1
    mended = shifted(claim, "expected", step)
    # Picks that the game allows may have been copied rightly, so they stay as they are.
    stray = 0 if scheme.lowest_ball else BALLS
    if isinstance(bet := claim.get("bet"), dict):
        with suppress(InputError):
            if stray in fields.items(bet, "picks", fields.as_integer, BALLS):
                mended["bet"] = shifted(bet, "picks", step)
    reason = Phrase(
        "Your balls are numbered from %(yours)s, and this game’s from %(theirs)s. Renumbered, "
        "they are the ones drawn.",
        yours=scheme.lowest_ball - step,
        theirs=scheme.lowest_ball,
    )
    yield Slip("numbering", reason, mended)


def nonce_off_by_one(claim: Receipt) -> Iterator[Slip]:
    given = fields.integer(claim["inputs"], "nonce")
    for nonce in (given - 1, given + 1):
        reason = Phrase(
            "This is the outcome of nonce %(nonce)s, not %(given)s. Some sites count bets from 0, "
            "and some show the next nonce.",
            nonce=nonce,
            given=given,
        )
        yield Slip("nonce", reason, with_inputs(claim, nonce=nonce))


def spaces(claim: Receipt) -> Iterator[Slip]:
    keys = [key for key in read_scheme(claim).inputs if key.endswith(("seed", "salt"))]
    trimmed = {key: fields.text(claim["inputs"], key).strip(fields.SPACES) for key in keys}
    reason = Phrase("A seed was copied with a space before or after it, and fits without.")
    # One seed at a time comes first, because a player's own may really end in a space.
    for changes in [*({key: trimmed[key]} for key in keys), trimmed]:
        yield Slip("spaces", reason, with_inputs(claim, **changes))


def swapped_seeds(claim: Receipt) -> Iterator[Slip]:
    server, client = (fields.text(claim["inputs"], key) for key in ("server_seed", "client_seed"))
    reason = Phrase("The server seed and the client seed are in each other’s places.")
    yield Slip("swapped", reason, with_inputs(claim, server_seed=client, client_seed=server))


def swapped_hash(claim: Receipt) -> Iterator[Slip]:
    reason = Phrase("The server seed and its hash are in each other’s places.")
    server = fields.text(claim["inputs"], "server_seed")
    rest = {key: value for key, value in claim.items() if key != "commitment"}
    for commitment in commitments_in(claim):
        mended = with_inputs(rest, server_seed=commitment, commitment=server)
        yield Slip("swapped-hash", reason, mended)


def start_card(claim: Receipt) -> Iterator[Slip]:
    if read_scheme(claim).is_keno or not isinstance(cards := claim.get("expected"), list):
        return
    mended = claim | {"expected": cards[1:]}
    if "count" in claim["inputs"]:
        mended = with_inputs(mended, count=len(cards) - 1)
    reason = Phrase(
        "The cards fit once the first is left out. That is the start card, which the seeds do "
        "not deal."
    )
    yield Slip("start-card", reason, mended)


def other_scheme(claim: Receipt) -> Iterator[Slip]:
    for name, scheme in SCHEMES.items():
        if scheme.is_keno == read_scheme(claim).is_keno:
            reason = Phrase(
                "These inputs fit another scheme: %(operator)s · %(game)s.",
                operator=scheme.operator,
                game=scheme.title,
            )
            yield Slip("scheme", reason, claim | {"scheme": name})


KINDS = (numbering, nonce_off_by_one, spaces, swapped_seeds, swapped_hash, start_card, other_scheme)


def is_contradicted(deal: ClaimedDeal) -> bool:
    return any(check.status is Status.MISMATCH for check in deal.checks)


def explanation(slip: Slip, before: ClaimedDeal, tries: int) -> Slip | None:
    """The slip, if the commitment proves it, or if without it the outcome is right and nothing is
    wrong. `tries` are its kind's."""
    after = check_deal(slip.mended or {})
    is_proved = before.has("commitment", Status.MISMATCH) and after.has("commitment", Status.MATCH)
    # Many schemes hash their seed alike, so a commitment cannot tell them apart.
    if is_contradicted(after) and (slip.name == "scheme" or not is_proved):
        return None
    if is_proved:
        return slip
    if not after.has("outcome", Status.MATCH):
        return None
    if len(after.outcome) >= FEWEST_CARDS:
        return slip
    reason = Phrase(
        "%(reason)s So few cards would also fit by chance, up to 1 time in %(odds)s.",
        reason=slip.reason,
        odds=len(CARDS) ** len(after.outcome) // tries,
    )
    return slip._replace(reason=reason, is_unsure=True)


def explanations(claim: Receipt, deal: ClaimedDeal) -> Iterator[Slip]:
    for kind in KINDS:
        # A kind that needs a value which cannot be read is not the explanation.
        with suppress(InputError):
            slips = list(kind(claim))
            yield from filter(None, (explanation(slip, deal, len(slips)) for slip in slips))


def hash_as_seed(claim: Receipt) -> Slip | None:
    server = fields.hash_value(read_inputs(claim), "server_seed")
    if all(fields.hash_value({"hash": each}, "hash") != server for each in commitments_in(claim)):
        return None
    reason = Phrase(
        "That is the hash of the server seed, not the seed. The site keeps the seed secret while "
        "it is in use: change or rotate your seed pair there, then open the bet again and copy "
        "the revealed seed."
    )
    return Slip("hash-as-seed", reason)


def find_slips(claim: Receipt, deal: ClaimedDeal) -> list[Slip]:
    """Each that fits, the sure ones first, and then any that is left once the first is mended."""
    has_failed = not deal.outcome or is_contradicted(deal)
    if not has_failed or is_walk(claim) or not isinstance(claim.get("inputs"), dict):
        return []
    slips = sorted(explanations(claim, deal), key=lambda slip: slip.is_unsure)
    if slips and (mended := slips[0].mended):
        slips += explanations(mended, after) if is_contradicted(after := check_deal(mended)) else []
    with suppress(InputError):
        slips = slips or list(filter(None, [hash_as_seed(claim)]))
    reasons = [str(slip.reason) for slip in slips]
    return [slip for place, slip in enumerate(slips) if reasons.index(reasons[place]) == place]
