"""Runs the project's commands in processes of their own. This needs no Django set-up."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def environment(data_dir, **settings):
    # Without its bytecode, each process would compile the whole project again.
    left_out = ("GLASSHOUSE_", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
    chosen = {f"GLASSHOUSE_{name}": str(value) for name, value in settings.items()}
    return {**clean, "GLASSHOUSE_DATA_DIR": str(data_dir), "PYTHONUTF8": "1", **chosen}


def manage(*arguments, data_dir, stdin="", **settings):
    """Run a command as a user would, in a process of its own."""
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *map(str, arguments)],
        env=environment(data_dir, **settings),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
