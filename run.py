#!/usr/bin/env python3
"""Start Glasshouse, or test it, on a machine that has only Python 3.11 or newer."""

from __future__ import annotations

import argparse
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "requirements.txt"
OLDEST_PYTHON = (3, 11)

CHECKS = [
    ["-m", "ruff", "check", "."],
    ["-m", "ruff", "format", "--check", "."],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
]


def run(*arguments: str | Path) -> int:
    """Run the environment's Python in the checkout, and return its exit code."""
    with subprocess.Popen([PYTHON, *arguments], cwd=ROOT) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # The terminal sent Ctrl+C to the child as well; let it finish its requests.
            return child.wait()


def create_environment() -> None:
    print("Making a virtual environment in .venv", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")


def install(purpose: str, requirements: list[str]) -> None:
    """Install what `purpose` needs, unless these very pins are there already."""
    stamp = ENVIRONMENT / f"installed-to-{purpose}"
    wanted = hashlib.sha256(PINS.read_bytes() + repr(requirements).encode()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists() or not any(ENVIRONMENT.glob("installed-to-*")):
        create_environment()
    print(f"Installing what Glasshouse needs to {purpose}. This happens once.", flush=True)
    if run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements):
        sys.exit("The install failed; pip's reason is above. Check your connection and try again.")
    stamp.write_text(wanted)


def serve(port: str, *, lan: bool) -> int:
    import tomllib  # Imported late, so that an older Python gets a message instead of a crash.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install("run", ["--constraint", PINS.name, *project["dependencies"]])
    command = ["manage.py", "serve", "--port", port, "--host", "0.0.0.0" if lan else "127.0.0.1"]
    if os.name == "posix":
        # Become the server, so that stopping this process leaves no orphan on the port.
        os.execv(PYTHON, [str(PYTHON), str(ROOT / command[0]), *command[1:]])
    return run(*command)


def test(pytest_arguments: list[str]) -> int:
    install("test", ["--requirement", PINS.name])
    failures = [run(*check) for check in [*CHECKS, ["-m", "pytest", *pytest_arguments]]]
    return int(any(failures))


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Glasshouse needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sys.argv[1:2] == ["test"]:
        return test(sys.argv[2:])
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="run.py test [PYTEST ARGUMENTS] runs every check and test."
    )
    parser.add_argument("--port", default="8000", help="the port to serve on (default: 8000)")
    parser.add_argument("--lan", action="store_true", help="also serve phones on this network")
    options = parser.parse_args()
    return serve(options.port, lan=options.lan)


if __name__ == "__main__":
    sys.exit(main())
