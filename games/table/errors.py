from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.text import InputError, Phrase


class StaleError(Exception):
    """The request was made from a board that has since moved on. Nothing was changed."""


def translate(phrase: Phrase) -> str:
    """A message from the rules, in the visitor's language."""
    values = {
        name: translate(value) if isinstance(value, Phrase) else value
        for name, value in phrase.values.items()
    }
    return gettext(phrase.template) % values


def invalid(error: InputError) -> ValidationError:
    return ValidationError(translate(error.phrase), code="invalid")
