"""The decisions that a player is asked, and their answers."""

from dataclasses import asdict
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.questions import filters, formats
from games.decisions import grading
from games.decisions.labels import ANSWERS, BANDS
from games.poker.tournament.spot import Spot
from games.table.models import Player, Round, new_public_id


class Preferences(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    filters = models.JSONField(default=dict)
    table = models.JSONField(default=dict, help_text="A spot to ask about, if the player gave one.")
    currency = models.CharField(max_length=3, default="$", help_text="That table's.")
    passed = models.JSONField(default=list, help_text="Chapters of the course.")

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"preferences of player {self.pk}"

    @property
    def own_table(self) -> Spot | None:
        return Spot.from_dict(self.table) if self.table else None


class Drill(models.Model):
    """The short run of questions that a player began last: some to review, and then some new."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    name = models.CharField(max_length=20, help_text="A chapter, or a key of `labels.DRILLS`.")
    to_deal = models.PositiveSmallIntegerField(help_text="New questions that are still to come.")
    filters = models.JSONField(help_text="For those, outside the course.")
    started_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.name} drill of player {self.pk}"


class Question(models.Model):
    """A decision, with the figures that it was first graded by."""

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="questions")
    round = models.OneToOneField(Round, models.CASCADE, null=True, related_name="question")
    drill = models.ForeignKey(Drill, models.SET_NULL, null=True, related_name="questions")
    format = models.CharField(max_length=20)
    spot_data = models.JSONField()
    range_style = models.CharField(max_length=20)
    hides_range = models.BooleanField(default=False)
    cards = models.CharField(max_length=4)
    currency = models.CharField(max_length=3, default="$", blank=True)
    situation = models.CharField(max_length=8, default="", help_text="As the quiz's filter.")
    figures = models.JSONField(help_text="The fields of its verdict.")
    depth = models.FloatField(help_text="The effective stack in big blinds.")
    covers = models.BooleanField(help_text="Whether the hero has more chips than every rival.")
    due_at = models.DateTimeField(null=True, help_text="When to ask it again, if ever.")
    streak = models.PositiveSmallIntegerField(default=0, help_text="Right answers since a miss.")

    class Meta:
        indexes = [models.Index(fields=["player", "due_at"], name="review_queue")]

    def __str__(self) -> str:
        return f"{self.format} question {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("bubble:review", args=[self.public_id])

    @classmethod
    def priced(cls, spot: Spot, verdict: grading.Verdict, **fields: Any) -> "Question":
        """An unsaved question."""
        assert spot.hero is not None
        rivals = grading.rivals_of(spot)
        return cls(
            spot_data=spot.to_dict(),
            figures=asdict(verdict),
            depth=grading.effective_depth(spot, spot.hero, rivals),
            covers=grading.covers(spot),
            situation=filters.kind_of(spot),
            **fields,
        )

    @cached_property
    def spot(self) -> Spot:
        return Spot.from_dict(self.spot_data)

    @property
    def format_name(self) -> str:
        return str(labels.SOURCES[self.format])

    @property
    def idea(self) -> str:
        """The chapter of the course that it is from, if any."""
        return self.format.partition(formats.COURSE)[2]

    @property
    def is_chips_only(self) -> bool:
        """Whether it is a hand whose tournament lacks something that a price in money needs."""
        return self.format == labels.IMPORTED and not self.currency

    @property
    def has_real_field(self) -> bool:
        """If not, its one prize is only there to make every chip worth the same."""
        return not self.is_chips_only and self.format != labels.IMPORTED_EARLY

    @property
    def is_due(self) -> bool:
        return self.due_at is not None and self.due_at <= timezone.now()

    @property
    def verdict(self) -> grading.Verdict:
        return grading.Verdict(**self.figures)

    @property
    def first_attempt(self) -> "Attempt | None":
        return self.attempts.order_by("id").first()

    def graded(self, answer: str, verdict: grading.Verdict | None = None) -> "Attempt":
        """An unsaved attempt. A review is priced again, and so brings a verdict of its own."""
        figures = asdict(verdict) if verdict else self.figures
        return Attempt(player_id=self.player_id, question=self, answer=answer, figures=figures)


class Attempt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    question = models.ForeignKey(Question, models.CASCADE, related_name="attempts")
    answer = models.CharField(max_length=5)
    figures = models.JSONField(help_text="The verdict that graded it, which never changes.")
    serial = models.PositiveIntegerField(
        null=True, help_text="Its place among the player's dealt questions; empty for a repeat."
    )
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "serial"], name="one_per_serial")]

    def __str__(self) -> str:
        return f"{self.answer} on question {self.question_id}"

    @property
    def verdict(self) -> grading.Verdict:
        return grading.Verdict(**self.figures)

    @property
    def band(self) -> str:
        return self.verdict.band(self.answer)

    @property
    def band_name(self) -> str:
        return str(BANDS[self.band])

    @property
    def answer_name(self) -> str:
        return str(ANSWERS[self.answer])

    @property
    def is_miss(self) -> bool:
        return self.verdict.is_miss(self.answer)

    @property
    def loss_share(self) -> float:
        return self.verdict.loss_share(self.answer)

    @property
    def cost(self) -> float:
        return self.verdict.cost(self.answer)
