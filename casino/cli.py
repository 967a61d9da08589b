"""The command line: exit 2 with one line for bad input or settings, 3 for a crash."""

import io
import os
import sys
import traceback
from importlib import metadata
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.core.management.base import CommandParser, handle_default_options
from django.db import DatabaseError, OperationalError, ProgrammingError

BAD_INPUT = 2
CRASH = 3
INTERRUPTED = 130
BUILT_IN_WORDS = {"help", "version", "--help", "-h", "--version"}


def refuse(reason: object) -> NoReturn:
    print(" ".join(str(reason).split()), file=sys.stderr)
    sys.exit(BAD_INPUT)


def check_usage(program: str, name: str = "help", *rest: str) -> None:
    """Raise one line for a mistyped command or option, where Django would print all its usage."""
    commands = get_commands()
    if name in commands:
        load_command_class(commands[name], name).create_parser(program, name).parse_args(rest)
    elif name not in BUILT_IN_WORDS:
        raise CommandError(f"There is no command {name!r}. 'help' lists them.")
    elif name == "help" and rest and not rest[0].startswith("-"):
        check_usage(program, rest[0], "--help")


def execute(arguments: list[str]) -> None:
    # Django would set up later and hide a bad setting, so its own options are read here first.
    parser = CommandParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--settings")
    parser.add_argument("--pythonpath")
    handle_default_options(parser.parse_known_args(arguments[1:])[0])
    django.setup()
    check_usage(*arguments)
    execute_from_command_line(arguments)


def manage(arguments: list[str] | None = None) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
    # Apple's BLAS is beyond threadpoolctl's reach (see apps.py), and reads this as NumPy loads.
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A salt may hold characters that this terminal cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute(arguments or sys.argv)
    except (CommandError, ImproperlyConfigured, NotADirectoryError, PermissionError) as error:
        refuse(error)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        # PostgreSQL calls a missing table a programming error, and a damaged file has no subclass.
        if type(error) in (OperationalError, ProgrammingError, DatabaseError):
            cause = str(error).partition("\n")[0]
            refuse(
                f"The database cannot be used ({cause}). Is it there, and has 'migrate' been run?"
            )
        traceback.print_exc()
        sys.exit(CRASH)


def main() -> None:
    """The `glasshouse` command, which serves unless it is given another command."""
    program, *rest = sys.argv
    if rest == ["--version"]:
        print(metadata.version("glasshouse"))
        return
    if not rest or rest[0].startswith(("--host", "--port")):
        rest = ["serve", *rest]
    manage([program, *rest])
