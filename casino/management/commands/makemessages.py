from django.core.management.commands import makemessages

MARKERS = ["InputError", "Phrase", "UnreadableError", "phrase"]


class Command(makemessages.Command):
    """Also collects the messages of code that runs without Django, in Python and JavaScript."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={marker}" for marker in MARKERS),
    ]
