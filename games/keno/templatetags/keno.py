from django import template

from games.keno.display import LEVEL_NAMES, short_chance

register = template.Library()
register.filter(short_chance)


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[level])
