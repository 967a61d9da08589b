"""The stream of numbers that one link and one salt give."""

import hmac
import re
from dataclasses import dataclass, field

from games.text import InputError

MAX_SALT_LENGTH = 128
# Unicode's categories Cc and Cs, which are fixed for good.
FORBIDDEN_IN_SALT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def check_salt(salt: str) -> None:
    if not 1 <= len(salt) <= MAX_SALT_LENGTH:
        raise InputError(
            "A salt is 1 to 128 characters long, and this one has %(length)s.", length=len(salt)
        )
    if FORBIDDEN_IN_SALT.search(salt):
        raise InputError("A salt cannot hold control characters, such as a tab or a line break.")


@dataclass(frozen=True, slots=True)
class Draws:
    # Kept out of the repr, so that no log line or traceback shows the link of an open round.
    link: str = field(repr=False)
    salt: str
    number: int

    def draw(self, cursor: int, options: int) -> int:
        """The index, from 0 to `options` − 1, that this round gives at `cursor`.

        >>> Draws("0" * 63 + "1", "betkyo", 1).draw(0, 37)
        17
        """
        message = f"{self.salt}-{self.number}-{cursor}"
        digest = hmac.digest(self.link.encode(), message.encode(), "sha256")
        fraction = int.from_bytes(digest[:8]) / 2**64
        # Rounding to a double can make the fraction exactly 1.
        return min(int(fraction * options), options - 1)
