"""Ten rounds to guess at. Each has a table of its own, so none gives the next away."""

from dataclasses import dataclass
from random import Random

from games.practice.cheats import cheats_at
from games.practice.cheats.base import Cheat, Detection

ROUNDS = 10
# Some of these wait for a win that does not come, which leaves about half the rounds rigged.
CHEATING_HOUSES = 6
CAUGHT_BY_THE_PANEL = (Detection.MISMATCH, Detection.NOTICE)


@dataclass(frozen=True)
class Quiz:
    game: str
    id: str
    # A 1 for each right guess so far, and a 0 for each wrong one.
    marks: str = ""

    @property
    def number(self) -> int:
        return len(self.marks) + 1

    @property
    def is_last_round(self) -> bool:
        return self.number == ROUNDS

    @property
    def is_over(self) -> bool:
        return len(self.marks) == ROUNDS

    @property
    def score(self) -> int:
        return self.marks.count("1")

    @property
    def progress(self) -> list[str]:
        return [*self.marks, *[""] * (ROUNDS - len(self.marks))]

    @property
    def cheat(self) -> type[Cheat] | None:
        random = Random(self.id)
        working = [each for each in cheats_at(self.game) if each.outcome in CAUGHT_BY_THE_PANEL]
        houses = [*random.sample(working, CHEATING_HOUSES), *[None] * (ROUNDS - CHEATING_HOUSES)]
        random.shuffle(houses)
        return houses[len(self.marks)]
