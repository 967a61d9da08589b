"""A ticket as the board shows it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache as rendered_once

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext as _

from games.keno import pricing, rules
from games.table.formatting import money, number, percent, times
from games.table.models import Round
from games.table.templatetags.parts import result_of

LEVEL_NAMES = {
    "classic": pgettext_lazy("keno level", "Classic"),
    "low": pgettext_lazy("keno level", "Low"),
    "medium": pgettext_lazy("keno level", "Medium"),
    "high": pgettext_lazy("keno level", "High"),
}


@dataclass(frozen=True)
class Draft:
    """The numbers and level that the form holds."""

    level: str = rules.LEVELS[0]
    picks: Collection[int] = ()


def one_in(chance: Fraction) -> str:
    return _("1 in %(count)s") % {"count": number(1 / chance)}


def short_chance(chance: Fraction) -> str:
    """A chance in the few characters that a cell of the board's paytable has room for."""
    if chance >= Fraction(1, 10_000):
        return percent(chance, 1 if chance >= Fraction(1, 100) else 2)
    if chance >= Fraction(1, 1_000_000):
        return _("1 in %(count)sk") % {"count": number(1 / chance / 1000)}
    return _("1 in %(count)sM") % {"count": number(1 / chance / 1_000_000)}


def headline(played: Round, ticket: rules.Ticket) -> dict[str, object]:
    return {
        "result": result_of(played),
        "hits": ticket.hits,
        "picks": len(ticket.picks),
        "multiplier": times(ticket.multiplier),
        "payout": money(played.payout),
        "balls": ", ".join(map(str, ticket.balls)),
    }


# The levels, a tile or a paytable have few possible states and every bet redraws them all, so each
# state is rendered once for each language.
@rendered_once
def rendered_levels(language: str | None, chosen: str) -> SafeString:
    context = {"levels": LEVEL_NAMES, "chosen": chosen}
    return mark_safe(render_to_string("keno/_levels.html", context))


def levels(chosen: str) -> SafeString:
    return rendered_levels(get_language(), chosen)


@rendered_once
def rendered_tile(language: str | None, value: int, is_picked: bool, order: int | None) -> str:
    context = {"value": value, "is_picked": is_picked, "order": order}
    return render_to_string("keno/_tile.html", context)


def tiles(picks: Collection[int], balls: Sequence[int]) -> SafeString:
    language = get_language()
    order = {ball: place for place, ball in enumerate(balls, start=1)}
    return mark_safe(
        "".join(rendered_tile(language, n, n in picks, order.get(n)) for n in rules.NUMBERS)
    )


@rendered_once
def rendered_paytable(language: str | None, level: str, picks: int, hits: int | None) -> SafeString:
    table = pricing.paytable(level, picks) if 1 <= picks <= rules.MAX_PICKS else None
    cells = [(cell, short_chance(cell.chance)) for cell in table.cells] if table else []
    context = {"table": table, "cells": cells, "hits": hits, "level": LEVEL_NAMES[level]}
    return mark_safe(render_to_string("keno/_paytable.html", context))


def paytable(level: str, picks: int, hits: int | None = None) -> SafeString:
    return rendered_paytable(get_language(), level, picks, hits)


def every_paytable() -> dict[str, SafeString]:
    """For the page to swap in as the picks change, with no round trip."""
    counts = range(rules.MAX_PICKS + 1)
    return {
        f"{level}-{picks}": paytable(level, picks) for level in rules.LEVELS for picks in counts
    }
