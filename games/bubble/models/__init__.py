from games.bubble.models.hands import ImportedHand, PlayedDecision, PrizeStructure, Tournament
from games.bubble.models.questions import (
    Attempt,
    Drill,
    Preferences,
    Question,
    profile_as_text,
    profile_from_text,
)

__all__ = [
    "Attempt",
    "Drill",
    "ImportedHand",
    "PlayedDecision",
    "Preferences",
    "PrizeStructure",
    "Question",
    "Tournament",
    "profile_as_text",
    "profile_from_text",
]
