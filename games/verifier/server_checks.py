"""What the verify page does for a browser without JavaScript: one round, checked here."""

import re
from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from games.fair.chain import LENGTH, normalise_hash
from games.table.models import Player, Round
from games.text import InputError, Phrase
from games.verifier import lookup
from games.verifier.checks import receipts
from games.verifier.checks.histories import check_entry
from games.verifier.operators import chains
from games.verifier.operators.claims import check_claim, is_claim, with_commitment
from games.verifier.reading import fields
from games.verifier.reading.documents import read_text
from games.verifier.server_findings import ServerFinding
from games.verifier.verdicts import Check, Status, UnreadableError, attempt

MAX_PASTED = 200_000
ROUND_ADDRESS = re.compile(r"\S*(?:/rounds/|\?round=)([0-9a-f]{32})\S*")
OTHER_ADDRESS = re.compile(r"(?:https?://|[^\s{\[]{0,200}(?:/rounds/|\?round=))\S*")
LABELS = {
    "typed": {
        "round": _("Round number"),
        "link": _("Revealed hash"),
        "salt": _("Salt"),
        "head": _("Commitment"),
        "anchor": _("Anchor"),
    },
    "chain": {"link": _("Hash"), "anchor": _("Anchor")},
}


class TwoRoundsError(UnreadableError):
    def __init__(self, number: int, choices: list[dict[str, object]]) -> None:
        self.choices = choices
        self.phrase = Phrase(
            "This hash dealt your round %(round)s, and was then the commitment for the next. "
            "Which do you want to check?",
            round=number,
        )


def claim_finding(claim: fields.Receipt) -> ServerFinding:
    if chains.steps_in(claim) > LENGTH:
        raise UnreadableError(
            "A walk of more than 1,000 steps needs JavaScript or the command line."
        )
    review = check_claim(claim)
    explanations = [*(slip.reason for slip in review.slips), *filter(None, [review.advice])]
    remarks = [*explanations, *review.working, *review.omissions]
    return ServerFinding(review.checks, remarks=remarks, claim=review)


def find_pasted(player: Player | None, text: str, typed: str) -> tuple[object, Phrase | None]:
    """The receipt or claim that the text holds or points to, and a note on how it was found."""
    if len(text) > MAX_PASTED:
        raise UnreadableError("Without JavaScript, the server checks one round at a time.")
    if address := ROUND_ADDRESS.fullmatch(text[:300]):
        played = Round.objects.settled().filter(public_id=address[1]).first()
        if played is None:
            raise UnreadableError("This site has no settled round at that address.")
        return played.receipt, None
    if OTHER_ADDRESS.fullmatch(text):
        raise UnreadableError(
            "This address is cut short, or is not a round’s. A round’s address ends in /rounds/ "
            "and 32 letters and digits."
        )
    if re.fullmatch("[0-9a-z]{1,200}", normalise_hash(text)):
        played = lookup.own_round(player, wanted := fields.hash_value({"hash": text}, "hash"))
        if played is None:
            raise UnreadableError("This hash is not from any of your settled rounds.")
        if choices := lookup.choices_for(wanted, played, typed):
            raise TwoRoundsError(played.number, choices)
        return played.receipt, Phrase(
            "This hash is from your round %(round)s.", round=played.number
        )
    first, *others = read_text(text)
    if others:
        raise UnreadableError("Without JavaScript, the server checks one round at a time.")
    return first.value, None


def check_pasted(player: Player | None, data: Mapping[str, str]) -> ServerFinding:
    typed = data.get("commitment", "").strip()
    value, note = find_pasted(player, data.get("text", "").strip(), typed)
    if is_claim(value):
        return claim_finding(with_commitment(value, typed))
    is_void = isinstance(value, dict) and value.get("void") is True
    return ServerFinding(check_entry(value, receipts.Walker(), typed), note, is_void=is_void)


def check_typed(player: Player | None, data: Mapping[str, str]) -> ServerFinding:
    receipt = {"format": 1, **{key: value for key, value in data.items() if value}}
    outcome = receipts.read_game(receipt).outcome(receipts.read_draws(receipt))
    checks = [attempt("head", receipts.check_head, receipt)] if "head" in receipt else []
    if "anchor" in receipt:
        checks.append(attempt("anchor", receipts.check_anchor, receipt, receipts.Walker()))
    note = Phrase("The outcome and the payout were not checked. Compare this outcome with yours.")
    return ServerFinding(checks, note, outcome, is_typed=True)


def check_distance(player: Player | None, data: Mapping[str, str]) -> ServerFinding:
    link, anchor = (fields.hash_value(dict(data), key) for key in ("link", "anchor"))
    for steps, reached in lookup.steps_along(link):
        if reached == anchor:
            note = Phrase("It reaches the anchor at step %(steps)s.", steps=steps)
            return ServerFinding([Check("walk", Status.MATCH)], note)
    raise UnreadableError(
        "It does not reach the anchor in 1,000 steps. Going further needs JavaScript."
    )


WAYS = {"paste": check_pasted, "typed": check_typed, "chain": check_distance}


def find(player: Player | None, data: Mapping[str, str]) -> ServerFinding:
    try:
        return WAYS.get(data.get("way", ""), check_pasted)(player, data)
    except TwoRoundsError as error:
        return ServerFinding([], error.phrase, choices=error.choices)
    # A receipt's faults are among its checks, so what is raised is a fault in what was typed.
    except InputError as error:
        return ServerFinding([], error.phrase)


def check_on_server(player: Player | None, data: Mapping[str, str]) -> ServerFinding:
    return replace(find(player, data), labels=LABELS.get(data.get("way", ""), {}))
