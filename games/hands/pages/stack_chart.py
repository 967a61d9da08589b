"""The hero's stack through a tournament, with a mark for each graded hand."""

from django.utils.translation import gettext as _

from games.hands.models import ImportedHand, Tournament
from games.hands.records import hand_from
from games.hands.stages import in_order
from games.table.charts import Chart, Mark, Series


def mark_for(hand: ImportedHand, played: int, stack: float) -> Mark | None:
    if hand.is_pending or not (decision := hand.costliest):
        return None
    if decision.is_estimate or hand.missing:
        style, kind = "second", _("Estimate, or chips only")
    elif decision.loss:
        style, kind = "bad", _("Missed")
    else:
        style, kind = "good", _("No miss")
    label = f"{played + 1}. {hand.cards} · {decision.name} · {kind}"
    return Mark(played, stack, style, kind, label, decision.get_absolute_url())


def stack_at_the_end(last: ImportedHand) -> list[float]:
    """After the last hand, if its history says who won it."""
    stacks = hand_from(last.record).final_stacks if last.record else None
    return [stacks[last.table["hero"]]] if stacks else []


def stack_chart(tournament: Tournament) -> Chart | None:
    rows = in_order(tournament.hands.filter(table__has_key="hero"))
    hands = list(rows.defer("record").prefetch_related("decisions"))
    if len(hands) < 2:
        return None
    stacks = [hand.table["seats"][hand.table["hero"]]["stack"] for hand in hands]
    stacks += stack_at_the_end(hands[-1])
    played = range(len(stacks))
    marks = list(filter(None, map(mark_for, hands, played, stacks)))
    title = _("Your stack")
    return Chart(title, _("Hands played"), _("Chips"), played, [Series(title, stacks)], marks=marks)
