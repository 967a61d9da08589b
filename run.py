#!/usr/bin/env python3
"""Start Glasshouse, or test it, on a machine that has only Python 3.11 to 3.15."""

from __future__ import annotations

import argparse
import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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
IN_PARALLEL = ["--numprocesses", "auto", "--maxprocesses", "8", "--dist", "worksteal"]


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


def output_of(arguments: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [PYTHON, *arguments], cwd=ROOT, capture_output=True, text=True, errors="replace"
    )


def check_and_test(selection: list[str]) -> int:
    """The checks run beside the tests, and report once those have ended."""
    with ThreadPoolExecutor(1) as beside:
        checks = beside.map(output_of, CHECKS)
        failures = [run("-m", "pytest", *IN_PARALLEL, *selection)]
    for check in checks:
        print(check.stdout + check.stderr, end="")
        failures.append(check.returncode)
    return int(any(failures))


def test(arguments: list[str]) -> int:
    install("test", ["--requirement", PINS.name])
    if "--all" in arguments:
        return check_and_test([each for each in arguments if each != "--all"])
    if arguments:
        return run("-m", "pytest", *arguments)
    status = check_and_test(["-m", "not slow"])
    slow = output_of(["-m", "pytest", "--collect-only", "--quiet", "-m", "slow"]).stdout
    count = sum("::" in line for line in slow.splitlines())
    print(f"\nLeft out: {count} slow tests. To run everything: python3 run.py test --all")
    return status


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Glasshouse needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sys.argv[1:2] == ["test"]:
        return test(sys.argv[2:])
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="run.py test runs the checks and the quick tests, and with --all the slow ones too. "
        "Given a file, a test or any other of pytest's arguments, it runs just that.",
    )
    parser.add_argument("--port", default="8000", help="the port to serve on (default: 8000)")
    parser.add_argument("--lan", action="store_true", help="also serve phones on this network")
    options = parser.parse_args()
    return serve(options.port, lan=options.lan)


if __name__ == "__main__":
    sys.exit(main())
