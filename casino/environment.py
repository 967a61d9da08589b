"""The GLASSHOUSE_* variables, read strictly: a typo stops the start and is never guessed at."""

import ipaddress
import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, ReadWriteLock

from games.hilo.rules import DEFAULT_RTP, parse_rtp
from games.text import InputError

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
MOST_PROXIES = 9
# How long a statement waits for a lock: far less than the 30 seconds that a browser waits.
LOCK_SECONDS = 5
SQLITE_OPTIONS = {
    # A transaction that reads before it writes would fail at once if another had written.
    "transaction_mode": "IMMEDIATE",
    "timeout": LOCK_SECONDS,
    # A power cut that undid a reveal would let a seen link be dealt again. On macOS, only
    # fullfsync makes the drive itself store what it was given.
    "init_command": "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL",
}
SWITCH_WORDS = {
    **dict.fromkeys(["1", "true", "yes", "on"], True),
    **dict.fromkeys(["", "0", "false", "no", "off"], False),
}


def read(name: str) -> str:
    return os.environ.get(f"GLASSHOUSE_{name}", "").strip()


def data_directory() -> Path:
    chosen = read("DATA_DIR") or platformdirs.user_data_dir("glasshouse", appauthor=False)
    path = Path(chosen).expanduser().resolve()
    if path.is_file():
        raise ImproperlyConfigured(f"GLASSHOUSE_DATA_DIR must be a folder, and {path} is a file.")
    return path


def debug() -> bool:
    word = read("DEBUG").lower()
    if word not in SWITCH_WORDS:
        raise ImproperlyConfigured(f"GLASSHOUSE_DEBUG must be true or false, not {word!r}.")
    return SWITCH_WORDS[word]


def hilo_rtp() -> int:
    try:
        return parse_rtp(read("HILO_RTP")) if read("HILO_RTP") else DEFAULT_RTP
    except InputError as error:
        raise ImproperlyConfigured(f"GLASSHOUSE_HILO_RTP: {error}") from error


def allowed_hosts() -> list[str]:
    hosts = read("ALLOWED_HOSTS").replace(",", " ").split()
    for host in hosts:
        if "*" in host and host != "*":
            raise ImproperlyConfigured(
                f"GLASSHOUSE_ALLOWED_HOSTS takes subdomains as .casino.example, not {host!r}."
            )
        if "/" in host or ":" in host.rpartition("]")[2]:
            raise ImproperlyConfigured(
                f"GLASSHOUSE_ALLOWED_HOSTS takes names with no scheme or port, not {host!r}."
            )
    return [*hosts, *LOOPBACK_HOSTS]


def trusted_proxy() -> str | None:
    address = read("TRUSTED_PROXY")
    if address in {"", "*"}:
        return address or None
    try:
        return str(ipaddress.ip_address(address))
    except ValueError as error:
        raise ImproperlyConfigured(
            f"GLASSHOUSE_TRUSTED_PROXY must be the proxy's IP address or *, not {address!r}."
        ) from error


def proxy_count() -> int:
    typed = read("PROXY_COUNT")
    if typed and not trusted_proxy():
        raise ImproperlyConfigured("GLASSHOUSE_PROXY_COUNT needs GLASSHOUSE_TRUSTED_PROXY too.")
    if typed and typed not in map(str, range(1, MOST_PROXIES + 1)):
        raise ImproperlyConfigured(
            f"GLASSHOUSE_PROXY_COUNT must be 1 to {MOST_PROXIES}, not {typed!r}."
        )
    return int(typed or 1)


def database(directory: Path) -> dict[str, Any]:
    reuse = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    url = read("DATABASE_URL")
    if not url:
        file = directory / "glasshouse.sqlite3"
        return {"ENGINE": "casino.sqlite", "NAME": file, "OPTIONS": SQLITE_OPTIONS, **reuse}
    # These messages leave the URL out, because it holds a password.
    try:
        parsed = dj_database_url.parse(url)
    except ValueError:
        raise ImproperlyConfigured("GLASSHOUSE_DATABASE_URL is not a database URL.") from None
    if parsed.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured("GLASSHOUSE_DATABASE_URL must start with postgresql://.")
    options = {"connect_timeout": 5, **parsed.get("OPTIONS", {})}
    options["options"] = f"-c lock_timeout={LOCK_SECONDS}s {options.get('options', '')}"
    return {**parsed, **reuse, "OPTIONS": options}


def lock_in(directory: Path, name: str) -> FileLock:
    """A lock between the processes that share a data folder. It ends when its holder does."""
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(directory / "locks" / name)


def database_lock(directory: Path) -> ReadWriteLock:
    """Servers share this for as long as they run, and `restore` must have it to itself."""
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    (directory / "locks").mkdir(exist_ok=True)
    return ReadWriteLock(directory / "locks" / "database")


def stored_secret_key(directory: Path) -> str:
    """The key in the data folder, made on first use and readable by its owner alone."""
    path = directory / "secret-key"
    with lock_in(directory, path.name):
        if not path.exists():
            # Written aside and moved in, so that a crash never leaves half a key.
            with tempfile.NamedTemporaryFile("w", dir=directory, delete=False) as draft:
                draft.write(secrets.token_urlsafe(50))
            Path(draft.name).replace(path)
    return path.read_text().strip()
