"""Numbers as people and poker rooms write them, whichever marks they use."""

import re
from decimal import Decimal

GROUPED = re.compile(r"([1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
PLAIN = re.compile(r"(?=.*[0-9])([0-9]*)()(?:[.,]([0-9]*))?")
# `read_number` takes this for thousands. A caller to whom it could be decimals must ask first.
ONE_GROUP = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


def read_number(text: str) -> Decimal | None:
    """None for anything that is no number.

    >>> [str(read_number(text)) for text in ("1,234.50", "1.234", "4 000", "0,93", "1.2.3")]
    ['1234.50', '1234', '4000', '0.93', 'None']
    """
    if not (match := GROUPED.fullmatch(text) or PLAIN.fullmatch(text)):
        return None
    return Decimal(f"0{match[1].replace(match[2], '')}.{match[3] or ''}")
