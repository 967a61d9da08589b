"""What imported hands add to the trainer's progress."""

from games.bubble.study.progress import MOST_DECISIONS, Dated, dated
from games.hands.models import PlayedDecision
from games.table.models import Player


def played_decisions(player: Player) -> list[Dated]:
    """Those that are graded in money."""
    latest = PlayedDecision.objects.in_money(player).order_by("-hand__played_at")
    return dated(latest[:MOST_DECISIONS], time="hand__played_at", figures="question__figures")
