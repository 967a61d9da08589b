"""A name for this release's pages, so that a page and a server can tell when they differ."""

from functools import cache
from hashlib import sha256

from django.conf import settings


@cache
def page_version() -> str:
    """Changes with the name or the content of any script, style, template or translation."""
    folders = [*settings.STATICFILES_DIRS, settings.ASSET_DIR / "templates", *settings.LOCALE_PATHS]
    files = sorted(
        (path.relative_to(folder).as_posix(), sha256(path.read_bytes()).hexdigest())
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file()
    )
    return sha256(repr(files).encode()).hexdigest()[:12]


def context(request: object) -> dict[str, str]:
    return {"page_version": page_version()}
