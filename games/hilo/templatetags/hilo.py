from django import template

from games.hilo import display, play
from games.table.models import Round

register = template.Library()


@register.simple_tag
def strip_of(played: Round) -> list[display.StripCard]:
    return display.strip(play.run_of(played))
