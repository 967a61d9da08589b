"""What the commands that read people's files share."""

import sys
from pathlib import Path

from django.core.management import CommandError

from games.text import InputError

BAD_INPUT = 2
MEGABYTE = 1024 * 1024


def refusal(reason: object) -> CommandError:
    return CommandError(str(reason), returncode=BAD_INPUT)


def read_input(name: str, megabytes: int) -> bytes:
    """A file's bytes, or standard input's for `-`."""
    limit = megabytes * MEGABYTE
    too_large = InputError("The file is over the limit of %(limit)s MB.", limit=megabytes)
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        elif Path(name).stat().st_size > limit:
            raise too_large
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise InputError("The file cannot be read: %(reason)s.", reason=error.strerror) from error
    if len(data) > limit:
        raise too_large
    return data
