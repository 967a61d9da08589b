import socket
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from casino import environment
from casino.serving import network, start, tuning
from casino.serving.turns import FairDispatcher

# Above anything the app accepts, so that its own page explains a refusal in all but absurd cases.
LARGEST_BODY = 64 * 1024 * 1024


def connection_options() -> dict[str, Any]:
    return {
        "connection_limit": network.make_room_for_connections(),
        # The default, select(), fails once 1,024 files are open.
        "asyncore_use_poll": True,
        # No thread waits for a slow reader. What is not yet sent goes to a temporary file.
        "outbuf_high_watermark": sys.maxsize,
        # With this, waitress sees a browser give up, and drops its request if that has not begun.
        "channel_request_lookahead": 1,
    }


def proxy_options() -> dict[str, Any]:
    if not settings.TRUSTED_PROXY:
        return {}
    return {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_count": settings.PROXY_COUNT,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }


class Command(BaseCommand):
    help = "Migrate the database, then serve Glasshouse with DEBUG off."
    # Django's checks open the database, which must wait for this server's turn to prepare it.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        parser.add_argument("--port", default=8000, type=int, help="default: 8000")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        host = host.strip("[]")
        # The port comes first, so that a second start does not migrate under the running one.
        listener = network.listen(host, port)
        with environment.database_lock(settings.DATA_DIR).read_lock():
            self.serve(listener, network.names_for(host, listener))

    def serve(self, listener: socket.socket, names: list[str]) -> None:
        # A debug page would print the unrevealed links among a traceback's variables.
        settings.DEBUG = False
        settings.ALLOWED_HOSTS += names
        tuning.share_memory_between_threads()
        start.prepare()
        self.check()
        server = create_server(
            get_wsgi_application(),
            sockets=[listener],
            _dispatcher=FairDispatcher(),
            ident="",
            max_request_body_size=LARGEST_BODY,
            **connection_options(),
            **proxy_options(),
        )
        addresses = " and ".join(f"http://{name}:{listener.getsockname()[1]}/" for name in names)
        self.stdout.write(f"Glasshouse is at {addresses} (Ctrl+C stops it)")
        if settings.TRUSTED_PROXY:
            self.stdout.write("That address is for the proxy. Visitors come through it, by HTTPS.")
        self.stdout.flush()
        tuning.keep_pauses_short()
        server.run()
