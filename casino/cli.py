"""The command line: exit 2 with one line for bad input or settings, 3 for a crash."""

import io
import os
import sys
import traceback
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.core.management.base import CommandParser, handle_default_options
from django.db import OperationalError

BAD_INPUT = 2
CRASH = 3
INTERRUPTED = 130
BUILT_IN_WORDS = {"help", "version", "--help", "-h", "--version"}


def refuse(reason: object) -> NoReturn:
    print(" ".join(str(reason).split()), file=sys.stderr)
    sys.exit(BAD_INPUT)


def execute(arguments: list[str]) -> None:
    # Django would set up later and hide a bad setting, so its own options are read here first.
    parser = CommandParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args(arguments[1:])[0])
    django.setup()
    if arguments[1:] and arguments[1] not in {*get_commands(), *BUILT_IN_WORDS}:
        refuse(f"There is no command {arguments[1]!r}. 'help' lists them.")
    execute_from_command_line(arguments)


def manage(arguments: list[str] | None = None) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A salt may hold characters that this terminal cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute(arguments or sys.argv)
    except (ImproperlyConfigured, PermissionError) as error:
        refuse(error)
    except OperationalError as error:
        refuse(f"The database cannot be used ({error}). Is it there, and has 'migrate' been run?")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        traceback.print_exc()
        sys.exit(CRASH)


def main() -> None:
    """The `glasshouse` command, which serves unless it is given another command."""
    program, *rest = sys.argv
    if not rest or rest[0].startswith(("--host", "--port")):
        rest = ["serve", *rest]
    manage([program, *rest])
