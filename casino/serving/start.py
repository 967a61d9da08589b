"""What a server prepares before it answers. Servers that start together take turns at it."""

from contextlib import closing

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from casino import environment
from casino.version import page_version
from games.table.players import accounts

# PostgreSQL names an advisory lock by a number. Any will do, if every server uses the same.
MIGRATION_LOCK = int.from_bytes(b"glass")


def prepare_database() -> None:
    # Closing the connection gives the advisory lock back.
    with closing(connection):
        if connection.vendor == "postgresql":
            # These servers may be on different machines, with no folder in common.
            with connection.cursor() as cursor:
                cursor.execute("SET lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
        accounts.finish_deletions()


def collect_static_files() -> None:
    """Each version gets its own folder and its own address.

    So a browser can keep the files for good, and never runs an old script on a new page.

    Django's manifest storage would put a hash in each file's name instead. By default it leaves the
    `import` lines of our scripts as they are, so an imported script would keep one address across
    releases. It also uses one folder, and would rewrite files that another server is sending.
    """
    settings.STATIC_ROOT /= page_version()
    settings.STATIC_URL += f"{page_version()}/"
    settings.WHITENOISE_USE_FINDERS = False
    settings.WHITENOISE_IMMUTABLE_FILE_TEST = "."
    finished = settings.STATIC_ROOT / ".finished"
    if not finished.exists():
        call_command("collectstatic", clear=True, interactive=False, verbosity=0)
        finished.touch()


def prepare() -> None:
    # Made now, so that a folder which cannot be written to stops the start and not a request.
    settings.SECRET_KEY = str(settings.SECRET_KEY)
    with environment.lock_in(settings.DATA_DIR, "start"):
        prepare_database()
        collect_static_files()
