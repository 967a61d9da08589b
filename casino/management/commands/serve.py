import errno
import gc
import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, call_command
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server
from whitenoise import WhiteNoise

THREADS = 8
# Above anything the app accepts, so that its own page explains a refusal in all but absurd cases.
LARGEST_BODY = 64 * 1024 * 1024
EVERY_ADDRESS = {"0.0.0.0", "::"}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OverflowError as error:
        raise ImproperlyConfigured(f"A port is 0 to 65535, not {port}.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ImproperlyConfigured(
                f"Port {port} is already in use. Stop what is using it, or add --port {port + 1}."
            ) from error
        raise ImproperlyConfigured(f"Cannot listen on {host}:{port}: {error.strerror}.") from error


def network_address() -> str | None:
    """This machine's address as its neighbours see it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket only picks a route, and sends nothing.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def names_for(host: str) -> list[str]:
    """What to type in a browser to reach a server that listens on `host`."""
    if host in EVERY_ADDRESS:
        return [name for name in ("127.0.0.1", network_address()) if name]
    return [f"[{host}]" if ":" in host else host]


def proxy_options() -> dict[str, Any]:
    if not settings.TRUSTED_PROXY:
        return {}
    return {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }


class Command(BaseCommand):
    help = "Migrate the database, then serve Glasshouse with DEBUG off."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        parser.add_argument("--port", default=8000, type=int, help="default: 8000")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # The port comes first, so that a second start does not migrate under the running one.
        listener = listen(host, port)
        names = names_for(host)
        # A debug page would print the unrevealed links among a traceback's variables.
        settings.DEBUG = False
        settings.ALLOWED_HOSTS += names
        # Made now, so that a folder which cannot be written to stops the start and not a request.
        settings.SECRET_KEY = str(settings.SECRET_KEY)
        call_command("migrate", interactive=False, verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        application = WhiteNoise(
            get_wsgi_application(), root=os.fspath(settings.STATIC_ROOT), prefix=settings.STATIC_URL
        )
        server = create_server(
            application,
            sockets=[listener],
            threads=THREADS,
            ident="",
            max_request_body_size=LARGEST_BODY,
            **proxy_options(),
        )
        addresses = " and ".join(f"http://{name}:{listener.getsockname()[1]}/" for name in names)
        self.stdout.write(f"Glasshouse is at {addresses} (Ctrl+C stops it)")
        if settings.TRUSTED_PROXY:
            self.stdout.write("That address is for the proxy. Visitors come through it, by HTTPS.")
        self.stdout.flush()
        # What is loaded by now lives for good, so the collector need not look through it again.
        gc.freeze()
        server.run()
