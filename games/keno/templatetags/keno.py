from django import template

from games.keno.display import LEVEL_NAMES

register = template.Library()


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[level])
