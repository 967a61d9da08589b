from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.models import Attempt, Question
from games.endgame.engine import plans, rules
from games.endgame.engine.contest import Contest
from games.table.models import Player, Round, new_public_id


class Endgame(models.Model):
    """One table, played from its bubble on. A player's latest is the one that they sit at."""

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="endgames")
    format = models.CharField(max_length=20)
    state = models.JSONField(help_text="The contest, before the hand that is open or next.")
    plan = models.TextField(blank=True, help_text="That hand's, once it has been solved.")
    first_value = models.PositiveIntegerField(help_text="What the seat was worth, in cents.")
    is_stopped = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.format} endgame {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("endgame:summary", args=[self.public_id])

    @property
    def contest(self) -> Contest:
        return Contest.from_dict(self.state)

    @property
    def format_name(self) -> str:
        return str(labels.FORMATS[self.format])

    @property
    def plan_hash(self) -> str:
        return plans.hash_of(self.plan) if self.plan else ""

    @property
    def is_over(self) -> bool:
        return self.is_stopped or self.contest.hero.place > 0

    @property
    def can_stop(self) -> bool:
        return self.contest.is_in_the_money and not self.is_over


class SettledHands(models.QuerySet["SettledHand"]):
    def held(self) -> Self:
        """Those whose grades the player has asked not to see until the game ends."""
        return self.filter(question__isnull=False, question__attempts=None).exclude(answer="")


class SettledHand(models.Model):
    """What a game's list of hands and its chart need, so that they read no receipt."""

    endgame = models.ForeignKey(Endgame, models.CASCADE, related_name="hands")
    round = models.OneToOneField(Round, models.CASCADE, related_name="+")
    question = models.OneToOneField(Question, models.SET_NULL, null=True, related_name="+")
    number = models.PositiveIntegerField()
    cards = models.CharField(max_length=4)
    answer = models.CharField(max_length=5, blank=True)
    value = models.PositiveIntegerField(help_text="What the seat was worth afterwards, in cents.")

    objects = SettledHands.as_manager()

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"hand {self.number} of endgame {self.endgame_id}"

    def get_absolute_url(self) -> str:
        return reverse("endgame:hand", args=[self.round.public_id])

    @property
    def hero_cards(self) -> list[str]:
        return rules.split_pair(self.cards)

    @cached_property
    def attempt(self) -> Attempt | None:
        """The graded answer, built afresh because a review adds later ones to its question."""
        return self.question.graded(self.answer) if self.question else None

    @property
    def counted(self) -> Attempt | None:
        """The same, unless its grade is only an estimate."""
        return None if self.attempt is None or self.attempt.verdict.is_estimate else self.attempt

    @property
    def cost(self) -> int:
        """In cents."""
        return round(100 * self.counted.cost) if self.counted else 0
