import re
import secrets
from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.fair.chain import HASH, normalise_hash
from games.fair.draws import check_salt
from games.fair.money import check_stake, parse_cents
from games.numbers import read_number
from games.table.errors import invalid
from games.text import InputError, excerpt

MAX_WHOLE_NUMBER_LENGTH = 20
SIGNED = re.compile(r"([-+]?)([0-9](?:.*[0-9])?)")


class ParsedField(forms.Field):
    """Text that a function of the rules turns into a value, or refuses with its reason."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self.parse = parse

    def to_python(self, value: Any) -> Any:
        if value is None or not str(value).strip():
            return None
        try:
            return self.parse(str(value))
        except InputError as error:
            raise invalid(error) from error


class WholeNumberField(forms.IntegerField):
    """Reads 2.000, 2,000 and 2 000 as two thousand. `site/numbers.js` has the same rules."""

    # A number input would turn 2.000 into 2, or send nothing, before the server saw it.
    widget = forms.TextInput({"inputmode": "numeric"})
    default_error_messages = {
        "invalid": _("“%(text)s” is not a whole number. Type digits only, such as 12.")
    }

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else " ".join(str(value).split())
        if not text:
            return None
        shape = len(text) <= MAX_WHOLE_NUMBER_LENGTH and SIGNED.fullmatch(text)
        number = read_number(shape[2]) if shape else None
        # Three decimals, even zeros, could be a group that was mistyped.
        if not shape or number is None or str(number).partition(".")[2] not in ("", "0", "00"):
            raise ValidationError(
                self.error_messages["invalid"], code="invalid", params={"text": excerpt(text)}
            )
        return int(f"{shape[1]}{int(number)}")


class WordField(forms.ChoiceField):
    """One of a few words, in any letter case."""

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()


class SaltField(forms.Field):
    """Never trimmed or normalised: every code point goes into the draws as it was sent."""

    def clean(self, value: Any) -> str:
        salt = str(value or "")
        try:
            check_salt(salt)
        except InputError as error:
            raise invalid(error) from error
        return salt


def parse_stake(text: str) -> int:
    stake = parse_cents(text)
    check_stake(stake)
    return stake


def server_salt() -> str:
    """For a browser without JavaScript; with it, the browser makes its own."""
    return secrets.token_hex(8)


class HeadForm(forms.Form):
    """Every action names the commitment that it was made from."""

    head = forms.Field(required=False)

    def clean_head(self) -> str:
        head = normalise_hash(self.cleaned_data["head"] or "")
        if not HASH.fullmatch(head):
            raise ValidationError(_("The form did not name a commitment. Please try again."))
        return head


class DealForm(HeadForm):
    salt = SaltField()


class StakeForm(DealForm):
    stake = ParsedField(parse_stake, error_messages={"required": _("Type a stake.")})


class StakeDraftForm(forms.Form):
    """Carries what was typed back to the board, so nothing about it is wrong yet."""

    stake = forms.Field(required=False)
