import logging
import re

# Links, seeds, tokens and the ids in private addresses; and a cookie whose token is not hex.
SECRET = re.compile(r"\b[0-9a-f]{32,}\b|glasshouse_player\w*=[\w-]+")


class RedactingFormatter(logging.Formatter):
    """A database's error can quote the row that caused it, unrevealed link and all."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub("[redacted]", super().format(record))
