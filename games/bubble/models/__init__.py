from games.bubble.models.hands import ImportedHand, PlayedDecision, PrizeStructure, Tournament
from games.bubble.models.questions import Attempt, Drill, Preferences, Question

__all__ = [
    "Attempt",
    "Drill",
    "ImportedHand",
    "PlayedDecision",
    "Preferences",
    "PrizeStructure",
    "Question",
    "Tournament",
]
