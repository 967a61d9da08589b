"""Offers `games.table.formatting` to templates."""

from django import template

from games.table import formatting

register = template.Library()

register.filter(formatting.card_name)
register.filter(formatting.money)
register.filter(formatting.number)
register.filter(formatting.percent)
register.filter(formatting.rank_face)
register.filter(formatting.short_times)
register.filter(formatting.signed)
register.filter(formatting.times)
register.filter(formatting.trimmed)
register.filter(formatting.typed_money)
