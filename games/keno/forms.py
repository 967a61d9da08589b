import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.keno import rules
from games.table.errors import invalid
from games.table.forms import ParsedField, StakeDraftForm, StakeForm
from games.text import InputError, excerpt

MAX_PICKS_LENGTH = 400


def words_in(values: Iterable[str]) -> list[str]:
    """Picks come one to a field, but a script may well send `3, 7, 19` in one."""
    return re.findall(r"[^\s,;]+", " ".join(values)[:MAX_PICKS_LENGTH])


def parse_picks(values: list[str]) -> list[int]:
    if sum(map(len, values)) + len(values) > MAX_PICKS_LENGTH:
        raise InputError("Pick at most 10 numbers.")
    words = words_in(values)
    if not words:
        raise InputError("Pick at least one number, or use Quick pick.")
    for word in words:
        if not (word.isascii() and word.isdigit()):
            raise InputError(
                "Numbers run from 1 to 40, so %(pick)s is not one.", pick=excerpt(word)
            )
    picks = sorted(map(int, words))
    rules.check_picks(picks)
    return picks


def parse_level(text: str) -> str:
    level = text.strip().lower()
    rules.check_level(level)
    return level


class PicksField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[int]:
        try:
            return parse_picks(value or [])
        except InputError as error:
            raise invalid(error) from error


class KenoBetForm(StakeForm):
    level = ParsedField(parse_level, error_messages={"required": _("Choose a level.")})
    picks = PicksField()


class DraftForm(StakeDraftForm):
    picks = forms.Field(required=False, widget=forms.MultipleHiddenInput)
