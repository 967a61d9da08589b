from django.template.loader import render_to_string
from django.utils.html import strip_tags

from games.decisions.explain.explanation import Explanation
from games.decisions.explain.scene import Scene
from games.poker import Spot


def table(*depths, bounty=0, **rest):
    """With stacks in big blinds, and three paid."""
    seats = [{"stack": 1000 * each, "bounty": bounty} for each in depths]
    return Spot.from_dict({"blinds": [500, 1000], "seats": seats, "payouts": [50, 30, 20]} | rest)


def explain(*depths, **rest):
    return Explanation(Scene(table(*depths, **rest)))


def shown(part, why, **context):
    return render_to_string(f"decisions/{part}.html", {"why": why, "scene": why.scene, **context})


def said(part, why, **context):
    return " ".join(strip_tags(shown(part, why, **context)).replace("\u2060", "").split())
