from django import template

from games.calculator.links import link_to
from games.decisions.explain.scene import Scene

register = template.Library()


@register.filter
def calculator_link(scene: Scene) -> str:
    return link_to(scene.spot, scene.currency)
