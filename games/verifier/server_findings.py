"""What the server shows of a check that it made for a browser without JavaScript."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _

from games.table.errors import translate
from games.text import Phrase
from games.verifier.operators.claims import Review
from games.verifier.verdicts import Check, Status, verdict_of

STATUS_NAMES = {
    Status.CONSISTENT: _("Consistent"),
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
    "walk": _("The outcome is the one expected"),
    "hits": _("The picks make a ticket, and its hits are counted"),
    "multiplier": _("The multiplier follows from the moves"),
}
CLAIM_TITLES = TITLES | {"payout": _("The payout is the stake times the multiplier")}


@dataclass(frozen=True)
class ServerFinding:
    checks: list[Check]
    note: Phrase | None = None
    outcome: list[str] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)
    # The rounds that a hash may mean, each with its number and address.
    choices: list[dict[str, object]] = field(default_factory=list)
    is_void: bool = False
    claim: Review | None = None
    is_typed: bool = False
    # What the form calls each key, for the messages that name one.
    labels: Mapping[str, object] = field(default_factory=dict)

    @property
    def status(self) -> Status:
        return verdict_of(self.checks)

    @property
    def status_name(self) -> str:
        return str(STATUS_NAMES[self.status])

    def say(self, phrase: Phrase) -> str:
        label = self.labels.get(str(phrase.values.get("key")))
        values = phrase.values | {"key": label} if label else phrase.values
        return translate(Phrase(phrase.template, **values))

    @property
    def message(self) -> str:
        faults = [check.reason for check in self.checks if check.status == self.status]
        sentences = [self.say(each) for each in [*faults[:1], self.note] if each]
        if self.status == Status.CONSISTENT and not self.is_typed:
            sentences.append(str(_("Nothing ties it to a commitment made before the round.")))
        return " ".join(sentences)

    @property
    def remark_texts(self) -> list[str]:
        return [self.say(each) for each in self.remarks]

    @property
    def lines(self) -> list[dict[str, object]]:
        titles = CLAIM_TITLES if self.claim else TITLES
        return [
            {
                "status": check.status,
                "word": STATUS_NAMES[check.status],
                "title": titles[check.name],
                "reason": check.reason and self.say(check.reason),
            }
            for check in self.checks
        ]
