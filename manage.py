#!/usr/bin/env python
"""Django's command line, with the exit codes that docs/interface.md promises."""

from casino.cli import manage

if __name__ == "__main__":
    manage()
