"""The hero's stack through a tournament, with a mark for each graded decision."""

from django.utils.translation import gettext as _

from games.bubble.hands.records import hand_from
from games.bubble.hands.stages import in_order
from games.bubble.models import ImportedHand, Tournament
from games.table.charts import Chart, Mark, Series


def mark_for(hand: ImportedHand, played: int, stack: float) -> Mark | None:
    if hand.left_out or hand.is_pending or not (attempt := hand.attempt):
        return None
    if hand.missing:
        style, kind = "second", _("Chips only")
    elif attempt.is_miss:
        style, kind = "bad", _("Missed")
    else:
        style, kind = "good", _("No miss")
    label = f"{played + 1}. {hand.cards} · {attempt.answer_name} · {kind}"
    return Mark(played, stack, style, kind, label, hand.get_absolute_url())


def stack_at_the_end(last: ImportedHand) -> list[float]:
    """After the last hand, if its history says who won it."""
    stacks = hand_from(last.record).final_stacks if last.record else None
    return [stacks[last.table["hero"]]] if stacks else []


def stack_chart(tournament: Tournament) -> Chart | None:
    rows = in_order(tournament.hands.filter(table__has_key="hero")).select_related("question")
    hands = list(rows.defer("record", "question__ranges", "question__spot_data"))
    if len(hands) < 2:
        return None
    stacks = [hand.table["seats"][hand.table["hero"]]["stack"] for hand in hands]
    stacks += stack_at_the_end(hands[-1])
    played = range(len(stacks))
    marks = list(filter(None, map(mark_for, hands, played, stacks)))
    title = _("Your stack")
    return Chart(title, _("Hands played"), _("Chips"), played, [Series(title, stacks)], marks=marks)
