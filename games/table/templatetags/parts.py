"""Small pieces of markup that many templates use."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.table import guests
from games.table.apps import game_named
from games.table.models import Player, Round
from games.table.recent import Recent
from games.table.templatetags.figures import money

register = template.Library()

SUIT_NAMES = {
    "c": gettext_lazy("clubs"),
    "d": gettext_lazy("diamonds"),
    "h": gettext_lazy("hearts"),
    "s": gettext_lazy("spades"),
}
RANK_NAMES = {
    "A": gettext_lazy("Ace"),
    "K": gettext_lazy("King"),
    "Q": gettext_lazy("Queen"),
    "J": gettext_lazy("Jack"),
    "T": "10",
}
RESULT_WORDS = {
    "won": gettext_lazy("Won %(amount)s"),
    "lost": gettext_lazy("Lost %(amount)s"),
    "even": gettext_lazy("Stake back"),
    "void": gettext_lazy("Void"),
}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.filter
def rank_face(rank: str) -> str:
    return "10" if rank == "T" else rank


@register.filter
def card_name(card: str) -> str:
    rank, suit = card[0], card[1]
    return _("%(rank)s of %(suit)s") % {
        "rank": RANK_NAMES.get(rank, rank),
        "suit": SUIT_NAMES[suit],
    }


@register.inclusion_tag("table/_card.html")
def card(code: str, size: str = "small") -> dict[str, Any]:
    return {"code": code, "rank": rank_face(code[0]), "suit": code[1], "size": size}


@register.simple_tag
def short_hash(value: str) -> SafeString:
    """A shortened hash that a script can copy whole, and that is all there without one."""
    return format_html(
        '<span class="hash"><code title="{0}">{0}</code><button type="button" '
        'class="icon-button needs-script" data-copy="{0}" aria-label="{1}">{2}</button></span>',
        value,
        _("Copy"),
        icon("copy"),
    )


@register.simple_tag
def result_of(played: Round) -> SafeString:
    """A return below the stake is a loss, whatever was hit."""
    words = RESULT_WORDS[played.result] % {"amount": money(abs(played.profit))}
    return format_html('<span class="result is-{}">{}</span>', played.result, words)


@register.inclusion_tag("table/_recent.html")
def recent_rounds(player: Player, game: str) -> dict[str, Any]:
    return {"recent": Recent(player, game), "game": game_named(game)}


@register.simple_tag
def known_balance(request: HttpRequest | None) -> str:
    player = guests.find_player(request) if request else None
    return money(player.balance) if player else ""
