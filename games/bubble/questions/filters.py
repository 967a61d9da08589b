"""What a player can ask the quiz for."""

from dataclasses import dataclass

from games.decisions import grading
from games.decisions.grading import CALL, SHOVE
from games.poker.tournament.spot import WHOLE_POOL, Spot

ANY = "any"
NORMAL, EASY, HARD = "normal", "easy", "hard"
OVERCALL, RESHOVE = "overcall", "reshove"
EARLY, LATE, SMALL_BLIND, BIG_BLIND = "early", "late", "sb", "bb"
POSITIONS = {"CO": LATE, "BTN": LATE, "SB": SMALL_BLIND, "BB": BIG_BLIND}
SHORT, MEDIUM, DEEP = "short", "medium", "deep"
COVERING, COVERED = "covering", "covered"


def depth_band(big_blinds: float) -> str:
    return SHORT if big_blinds < 7 else MEDIUM if big_blinds < 13 else DEEP


def kind_of(spot: Spot) -> str:
    """First in is `shove` and facing a raise is `reshove`, whatever the best answer is."""
    rivals = {action.seat for action in spot.actions} - {spot.hero}
    if spot.decision.after:
        return OVERCALL if len(rivals) > 1 else CALL
    return RESHOVE if rivals else SHOVE


@dataclass(frozen=True)
class Filters:
    format: str = "pko"
    kind: str = ANY
    bounty_model: str = WHOLE_POOL
    difficulty: str = NORMAL
    position: str = ANY
    depth: str = ANY
    cover: str = ANY

    def allow(self, spot: Spot) -> bool:
        hero = spot.decision.seat
        depth = grading.effective_depth(spot, hero, grading.rivals_of(spot))
        return (
            self.kind in (ANY, kind_of(spot))
            and self.position in (ANY, POSITIONS.get(spot.positions[hero], EARLY))
            and self.depth in (ANY, depth_band(depth))
            and self.cover in (ANY, COVERING if grading.covers(spot) else COVERED)
        )
