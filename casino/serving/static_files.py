"""Compressed copies of the static files, in a folder for each version of them.

`collectstatic` goes by dates, so in one shared folder it would keep a newer copy after a rollback.
It would also rewrite files that another server is sending.
"""

from hashlib import sha256
from pathlib import Path
from wsgiref.headers import Headers
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise import WhiteNoise


def version() -> str:
    """Changes with the name or the content of any static file."""
    files = sorted(
        (name, sha256(Path(storage.path(name)).read_bytes()).hexdigest())
        for finder in get_finders()
        for name, storage in finder.list([])
    )
    return sha256(repr(files).encode()).hexdigest()[:16]


def collect() -> None:
    settings.STATIC_ROOT /= version()
    finished = settings.STATIC_ROOT / ".finished"
    if not finished.exists():
        call_command("collectstatic", clear=True, interactive=False, verbosity=0)
        finished.touch()


def forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def in_front_of(application: WSGIApplication) -> WSGIApplication:
    """Answer for the collected files before Django, and so without its middleware."""
    wrapped: WSGIApplication = WhiteNoise(
        application,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        add_headers_function=forbid_sniffing,
    )
    return wrapped
