"""The socket that `serve` listens on, its addresses, and how many connections it can hold."""

import errno
import socket
import sys

from django.core.exceptions import ImproperlyConfigured

MOST_CONNECTIONS = 2000
# For the database, the log, templates and modules.
SPARE_FILES = 100
STALLED_SECONDS = 120


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OverflowError as error:
        raise ImproperlyConfigured(f"A port is 0 to 65535, not {port}.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ImproperlyConfigured(
                f"Port {port} is already in use. Stop what is using it, or add --port {port + 1}."
            ) from error
        raise ImproperlyConfigured(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
    if sys.platform == "linux":
        # Waitress never closes a connection whose reader has stopped, nor frees its unsent reply.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def network_address() -> str | None:
    """This machine's address as its neighbours see it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket only picks a route, and sends nothing.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def names_for(host: str, listener: socket.socket) -> list[str]:
    """What to type in a browser to reach the server that was asked to listen on `host`."""
    bound = listener.getsockname()[0]
    if bound == "0.0.0.0":
        return [name for name in ("127.0.0.1", network_address()) if name]
    if listener.family == socket.AF_INET6:
        return ["[::1]" if bound == "::" else f"[{bound}]"]
    return [host]


def make_room_for_connections() -> int:
    """Raise the limit on open files as far as is useful, and say how many connections fit."""
    if sys.platform == "win32":
        # Windows has no poll(), and Python's select() takes 512 sockets there.
        return 500
    import resource

    # A connection may also have a large request and a large reply waiting in temporary files.
    wanted = 3 * MOST_CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    return min(MOST_CONNECTIONS, max(allowed - SPARE_FILES, allowed // 2))
