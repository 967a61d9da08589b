"""Makes a question's choices from the chain, and writes each one down for the receipt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from games.fair.draws import Draws

Option = TypeVar("Option", int, str)


@dataclass
class Chooser:
    draws: Draws
    record: list[dict[str, Any]] = field(default_factory=list)

    def index(self, label: str, count: int) -> int:
        chosen = self.draws.draw(len(self.record), count)
        self.record.append({"for": label, "options": count, "chose": chosen})
        return chosen

    def choose(self, label: str, options: Sequence[Option]) -> Option:
        chosen = options[self.draws.draw(len(self.record), len(options))]
        self.record.append({"for": label, "options": list(options), "chose": chosen})
        return chosen
