"""What the verify page does for a browser without JavaScript: one round, checked here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext_lazy as _

from games.fair.chain import LENGTH, normalise_hash
from games.table.errors import translate
from games.table.models import Player, Round
from games.text import InputError, Phrase
from games.verifier import lookup
from games.verifier.checks import receipts
from games.verifier.checks.histories import check_entry
from games.verifier.operators import schemes
from games.verifier.reading import fields
from games.verifier.reading.documents import read_text
from games.verifier.verdicts import Check, Status, UnreadableError, attempt, overall

MAX_PASTED = 200_000
ROUND_ADDRESS = re.compile(r"\S*(?:/rounds/|\?round=)([0-9a-f]{32})\S*")
# Nothing is wrong, but nothing ties the round to a commitment that the visitor saw.
CONSISTENT = "consistent"
STATUS_NAMES = {
    CONSISTENT: _("Consistent"),
    Status.MATCH: _("Match"),
    Status.MISMATCH: _("Mismatch"),
    Status.NOT_CHECKED: _("Not checked"),
}
TITLES = {
    "receipt": _("The receipt can be read"),
    "head": _("The revealed hash fits the commitment"),
    "anchor": _("It has its stated place in the chain"),
    "draws": _("The draws follow from the revealed hash and the salt"),
    "payout": _("The play was legal and the payout is right"),
    "record": _("It agrees with the record in the file"),
    "typed": _("Its commitment is the one you were shown"),
    "commitment": _("The server seed fits its commitment"),
    "outcome": _("The outcome is the one expected"),
}


@dataclass(frozen=True)
class Finding:
    checks: list[Check]
    note: Phrase | None = None
    outcome: list[str] = field(default_factory=list)
    is_void: bool = False
    is_tied: bool = False

    @property
    def status(self) -> str:
        status = overall(check.status for check in self.checks)
        return CONSISTENT if status is Status.MATCH and not self.is_tied else status

    @property
    def is_consistent(self) -> bool:
        return self.status == CONSISTENT

    @property
    def status_name(self) -> str:
        return str(STATUS_NAMES[self.status])

    @property
    def message(self) -> str:
        return translate(self.note) if self.note else ""

    @property
    def lines(self) -> list[dict[str, object]]:
        return [
            {
                "status": check.status,
                "word": STATUS_NAMES[check.status],
                "title": TITLES[check.name],
                "reason": check.reason and translate(check.reason),
            }
            for check in self.checks
        ]


def entry_finding(value: object) -> Finding:
    if schemes.is_claim(value) and schemes.steps_in(value) > LENGTH:
        raise UnreadableError(
            "A walk of more than 1,000 steps needs JavaScript or the command line."
        )
    checks = check_entry(value, receipts.Walker(), lambda steps: None)
    is_void = isinstance(value, dict) and value.get("void") is True
    is_tied = schemes.is_walk(value) or any(check.name == "commitment" for check in checks)
    return Finding(checks, is_void=is_void, is_tied=is_tied)


def find_pasted(player: Player | None, text: str) -> tuple[object, Phrase | None]:
    """The receipt or claim that the text holds or points to, and a note on how it was found."""
    if len(text) > MAX_PASTED:
        raise UnreadableError("Without JavaScript, the server checks one round at a time.")
    if address := ROUND_ADDRESS.fullmatch(text[:300]):
        played = Round.objects.settled().filter(public_id=address[1]).first()
        if played is None:
            raise UnreadableError("This site has no settled round at that address.")
        return played.receipt, None
    if re.fullmatch("[0-9a-z]{1,200}", normalise_hash(text)):
        played = lookup.own_round(player, fields.hash_value({"hash": text}, "hash"))
        if played is None:
            raise UnreadableError("This hash is not from any of your settled rounds.")
        return played.receipt, Phrase(
            "This hash is from your round %(round)s.", round=played.number
        )
    first, *others = read_text(text)
    if others:
        raise UnreadableError("Without JavaScript, the server checks one round at a time.")
    return first.value, None


def check_pasted(player: Player | None, data: Mapping[str, str]) -> Finding:
    value, note = find_pasted(player, data.get("text", "").strip())
    finding = replace(entry_finding(value), note=note)
    if isinstance(value, dict) and (typed := data.get("commitment", "").strip()):
        check = attempt("typed", receipts.check_commitment, value, typed)
        return replace(finding, checks=[*finding.checks, check], is_tied=True)
    return finding


def check_typed(player: Player | None, data: Mapping[str, str]) -> Finding:
    receipt = {"format": 1, **{key: value for key, value in data.items() if value}}
    outcome = receipts.read_game(receipt).outcome(receipts.read_draws(receipt))
    checks = [attempt("head", receipts.check_head, receipt)] if "head" in receipt else []
    if "anchor" in receipt:
        checks.append(attempt("anchor", receipts.check_anchor, receipt, receipts.Walker()))
    note = Phrase("Compare this outcome with what you were shown.")
    return Finding(checks, note, outcome, is_tied=True)


def check_distance(player: Player | None, data: Mapping[str, str]) -> Finding:
    link, anchor = (fields.hash_value(dict(data), key) for key in ("link", "anchor"))
    for steps, reached in lookup.steps_along(link):
        if reached == anchor:
            note = Phrase("It reaches the anchor at step %(steps)s.", steps=steps)
            return Finding([Check("anchor", Status.MATCH)], note, is_tied=True)
    raise UnreadableError(
        "It does not reach the anchor in 1,000 steps. Going further needs JavaScript."
    )


WAYS = {"paste": check_pasted, "typed": check_typed, "chain": check_distance}


def check_on_server(player: Player | None, data: Mapping[str, str]) -> Finding:
    try:
        return WAYS.get(data.get("way", ""), check_pasted)(player, data)
    except UnreadableError as error:
        return Finding([], error.phrase)
    except InputError as error:
        return Finding([Check("draws", Status.MISMATCH, error.phrase)])
