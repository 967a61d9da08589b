from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.decisions.explain.amounts import with_currency
from games.endgame import labels
from games.endgame.board.replay import Replay
from games.poker.cards.deck import class_of
from games.table.formatting import money, whole_units

register = template.Library()


@register.filter
def dollars(cents: int) -> str:
    return with_currency(money(cents), "$")


@register.filter
def short_dollars(cents: int) -> str:
    return dollars(cents) if cents % 100 else with_currency(whole_units(cents), "$")


@register.filter
def player_name(player: int) -> str:
    return str(labels.NAMES[player])


@register.filter
def hero_class(receipt: dict[str, Any]) -> str:
    return class_of(receipt["cards"][receipt["hero"]])


@register.simple_tag
def replay_of(receipt: dict[str, Any]) -> Replay:
    return Replay(receipt)


@register.simple_tag(takes_context=True)
def beats(context: template.Context, start: int, end: int | None = None) -> SafeString:
    """The attributes of something that is on the table from `start` until just before `end`."""
    now = context["replay"].beat
    is_on = start <= now and (end is None or now < end)
    until = "" if end is None else end
    return format_html(
        'data-from="{}" data-until="{}"{}', start, until, "" if is_on else " data-off"
    )
