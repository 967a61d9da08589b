"""The most memory that a real server takes while it deals and explains at 200 tables."""

import re
import tempfile
from math import inf
from pathlib import Path

from benchmarks.classroom import Learner
from benchmarks.measuring import Targets
from tests.servers import Server

TABLES = 200


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), TRUSTED_PROXY="127.0.0.1") as server,
    ):
        for number in range(1, TABLES + 1):
            learner = Learner(server, f"192.0.2.{number}")
            learner.deal(inf)
            learner.answer(inf)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    (kilobytes,), targets = re.findall(r"VmHWM:\s+(\d+)", status), Targets()
    targets.at_most(f"A server's memory after {TABLES} tables, MB", int(kilobytes) / 1024, 600)
    targets.finish()


if __name__ == "__main__":
    main()
