"""The fifth check: a receipt against what a browser wrote down before it sent anything."""

from collections.abc import Iterable
from typing import Any

from games.text import InputError, excerpt
from games.verifier.checks.receipts import doubtful_salt, is_salt_in_doubt, read_game
from games.verifier.reading import fields
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.reading.records import ACCEPTED, REFUSED, Record, read_record
from games.verifier.verdicts import Check, Status, UnreadableError

Attempts = Iterable[dict[str, Any]] | None


def accepted(attempts: Attempts) -> list[Any]:
    return [each["sent"] for each in attempts or () if each.get("fate") == ACCEPTED]


def playable(attempts: Attempts) -> list[Any]:
    """The house cannot claim an attempt that it refused."""
    return [each["sent"] for each in attempts or () if each.get("fate") != REFUSED]


def claims_of(receipt: Receipt) -> Claims:
    own = read_game(receipt).claims(receipt)
    bet = {"salt": fields.text(receipt, "salt"), **own.bet}
    return Claims(bet, own.moves, bet | fields.numbered("move", own.moves) | own.shown)


def expect_sent(key: str, recorded: object, claimed: object) -> None:
    if recorded != claimed:
        raise InputError(
            "The browser noted %(key)s as “%(recorded)s”, but the receipt says “%(claimed)s”.",
            key=key,
            recorded=excerpt("–" if recorded is None else recorded),
            claimed=excerpt("–" if claimed is None else claimed),
        )


def check_place(receipt: Receipt, record: Record) -> None:
    expect_sent("game", record["game"], fields.word(receipt, "game"))
    expect_sent("round", record["round"], fields.integer(receipt, "round"))
    for key in ("anchor", "head"):
        expect_sent(key, record[key], fields.hash_value(receipt, key))


def check_accepted(record: Record, claims: Claims) -> None:
    for sent in accepted(record["bets"]):
        for key, claimed in claims.bet.items():
            expect_sent(key, sent.get(key), claimed)
    moves = dict(enumerate(claims.moves))
    for step, attempts in enumerate(record["moves"]):
        for sent in accepted(attempts):
            expect_sent(f"move {step + 1}", sent, moves.get(step))


def check_shown(record: Record, claims: Claims) -> None:
    for key, values in record["shown"].items():
        for shown in values:
            if shown != claims.shown.get(key):
                raise InputError(
                    "The browser noted %(key)s as “%(recorded)s”, "
                    "but the receipt says “%(claimed)s”.",
                    key=excerpt(key),
                    recorded=excerpt(shown),
                    claimed=excerpt(claims.shown.get(key, "–")),
                )


def check_not_misled(record: Record) -> None:
    if misled := record.get("misled"):
        raise InputError(
            "The board showed %(shown)s where the rules give %(expected)s.",
            shown=excerpt(misled.get("shown") or "–"),
            expected=excerpt(misled.get("expected") or "–"),
        )


def sent_everything(record: Record, claims: Claims) -> bool:
    moves = dict(enumerate(record["moves"]))
    return any(claims.bet.items() <= sent.items() for sent in playable(record["bets"])) and all(
        move in playable(moves.get(step)) for step, move in enumerate(claims.moves)
    )


def compare(receipt: Receipt, record: Record) -> bool:
    """Raise at a contradiction. Otherwise say whether the browser sent every action."""
    check_place(receipt, record)
    claims = claims_of(receipt)
    is_other_salt = any(sent["salt"] != claims.bet["salt"] for sent in accepted(record["bets"]))
    if is_other_salt and is_salt_in_doubt(receipt):
        raise doubtful_salt(receipt)
    if check_bets := read_game(receipt).bets:
        check_bets([each["sent"] for each in record["bets"]], claims.bet)
    check_accepted(record, claims)
    check_shown(record, claims)
    check_not_misled(record)
    return sent_everything(record, claims)


def check_record(receipt: Receipt, carrier: Receipt) -> list[Check]:
    """A receipt against `carrier`'s record. Empty if part of it may have been played elsewhere."""
    try:
        is_own = compare(receipt, read_record(carrier))
    except UnreadableError as error:
        return [Check("record", Status.NOT_CHECKED, error.phrase)]
    except InputError as error:
        return [Check("record", Status.MISMATCH, error.phrase)]
    return [Check("record", Status.MATCH)] if is_own else []
