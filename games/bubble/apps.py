from django.utils.translation import gettext_lazy as _

from games.table import apps


class BubbleConfig(apps.GameConfig):
    default = True
    name = "games.bubble"
    verbose_name = _("Bubble")
    receipt_keys = ("draws", "spot", "answer")
    entrance = "course"
    has_stakes = False
    has_sounds = False
    void_function = "games.bubble.quiz.play.void"
    kept_work = ("questions",)
