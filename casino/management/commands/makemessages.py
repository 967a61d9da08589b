from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

MARKERS = ["InputError", "Phrase", "UnreadableError", "phrase"]
IGNORED = [".venv", "benchmarks", "dist", "static/vendor", "tests"]


class Command(makemessages.Command):
    """Also collects the messages of code that runs without Django, in Python and JavaScript."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={marker}" for marker in MARKERS),
    ]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Without locations or wrapping, a catalogue changes only when a message does.
        parser.set_defaults(
            no_location=True, no_wrap=True, no_obsolete=True, ignore_patterns=[*IGNORED]
        )
