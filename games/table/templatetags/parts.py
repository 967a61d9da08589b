"""Small pieces of markup that many templates use."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.table.apps import installed_games
from games.table.formatting import money, rank_face
from games.table.models import Round
from games.table.players import belongings, guests

register = template.Library()
register.simple_tag(installed_games)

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
def first_part(path: str) -> str:
    """Of an address: the game that a page belongs to, whichever app serves it."""
    return path.strip("/").partition("/")[0]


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
def term(name: str, label: str) -> SafeString:
    """A word that opens its entry in `_glossary.html`."""
    return format_html(
        '<button type="button" class="term" popovertarget="term-{}">{}</button>', name, label
    )


@register.simple_tag
def result_of(played: Round) -> SafeString:
    """A return below the stake is a loss, whatever was hit."""
    words = RESULT_WORDS[played.result] % {"amount": money(abs(played.profit))}
    return format_html('<span class="result is-{}">{}</span>', played.result, words)


@register.simple_tag
def known_balance(request: HttpRequest | None) -> str:
    player = guests.find_player(request) if request else None
    return money(player.balance) if player else ""


@register.simple_tag
def wallet_loss(request: HttpRequest | None) -> guests.Loss:
    return guests.loss_of(request) if request else None


@register.simple_tag
def code_reminder_is_due(request: HttpRequest | None) -> bool:
    """It comes only once, so it is saved for a whole page that somebody will see."""
    if not request or request.method != "GET" or getattr(request, "htmx", False):
        return False
    player = guests.find_player(request)
    return player is not None and belongings.claim_code_reminder(player)


@register.simple_tag(takes_context=True)
def out_of_band(context: template.RequestContext) -> str:
    """In a reply to htmx, has this element replace the one on the page that has its id."""
    return mark_safe('hx-swap-oob="true"') if getattr(context.request, "htmx", False) else ""
