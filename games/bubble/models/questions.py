"""The decisions that a player is asked, and their answers."""

from dataclasses import asdict
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.bubble import labels
from games.bubble.questions import filters, formats, grading
from games.poker.cards.range_writer import write_range
from games.poker.cards.ranges import gather, listed
from games.poker.solver.tree import Profile
from games.poker.tournament.betting import Decision
from games.poker.tournament.spot import Spot
from games.table.models import Player, Round, new_public_id


def profile_as_text(profile: Profile) -> dict[str, Any]:
    rows = [[seat, after, write_range(each)] for (seat, after), each in profile.items()]
    return {"decisions": rows}


def profile_from_text(ranges: dict[str, Any]) -> Profile:
    # The first release kept a list of shoves by seat, and of calls by caller and then by shover.
    shoves = list(enumerate(ranges.get("shove", [])))
    pairs = [(caller, (shover,)) for caller in range(len(shoves) + 1) for shover in range(caller)]
    rows = [
        *((seat, (), text) for seat, text in shoves),
        *((*pair, text) for pair, text in zip(pairs, ranges.get("call", []), strict=True)),
        *ranges.get("decisions", []),
    ]
    return {Decision(seat, tuple(after)): gather(listed(text)) for seat, after, text in rows}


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
    """A decision with its price, kept so that it is never solved twice."""

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="questions")
    round = models.OneToOneField(Round, models.CASCADE, null=True, related_name="question")
    drill = models.ForeignKey(Drill, models.SET_NULL, null=True, related_name="questions")
    format = models.CharField(max_length=20)
    spot_data = models.JSONField()
    ranges = models.JSONField(help_text="Every seat's strategy, as range text.")
    range_style = models.CharField(max_length=20)
    hides_range = models.BooleanField(default=False)
    cards = models.CharField(max_length=4)
    currency = models.CharField(max_length=3, default="$", blank=True)
    kind = models.CharField(max_length=5, help_text="The answer that goes all in: call or shove.")
    situation = models.CharField(max_length=8, default="", help_text="As the quiz's filter.")
    gain = models.FloatField(help_text="The model's estimate of going all in, over folding.")
    stack_value = models.FloatField()
    either_way = models.FloatField(
        default=grading.EITHER_WAY_IF_SIMPLIFIED, help_text="The largest loss that is still right."
    )
    doubts = models.JSONField(default=dict, help_text="The gains without each assumption.")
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
    def priced(
        cls, spot: Spot, profile: Profile, verdict: grading.Verdict, **fields: Any
    ) -> "Question":
        """An unsaved question."""
        assert spot.hero is not None
        rivals = grading.rivals_of(spot)
        return cls(
            spot_data=spot.to_dict(),
            ranges=profile_as_text(profile),
            kind=grading.all_in_answer(spot),
            **asdict(verdict),
            depth=grading.effective_depth(spot, spot.hero, rivals),
            covers=grading.covers(spot),
            situation=filters.kind_of(spot),
            **fields,
        )

    @cached_property
    def spot(self) -> Spot:
        return Spot.from_dict(self.spot_data)

    @cached_property
    def profile(self) -> Profile:
        return profile_from_text(self.ranges)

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
        return grading.Verdict(self.gain, self.stack_value, self.either_way, self.doubts)

    @property
    def first_attempt(self) -> "Attempt | None":
        return self.attempts.order_by("id").first()

    def graded(self, answer: str) -> "Attempt":
        """An unsaved attempt."""
        loss_share = self.verdict.loss_share(answer)
        return Attempt(
            player_id=self.player_id, question=self, answer=answer, loss_share=loss_share
        )


class Attempt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    question = models.ForeignKey(Question, models.CASCADE, related_name="attempts")
    answer = models.CharField(max_length=5)
    loss_share = models.FloatField(help_text="What it gave up, over the value of the stack.")
    serial = models.PositiveIntegerField(
        null=True, help_text="Its place among the player's dealt questions; empty for a repeat."
    )
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "serial"], name="one_per_serial")]

    def __str__(self) -> str:
        return f"{self.answer} on question {self.question_id}"

    @property
    def band(self) -> str:
        return self.question.verdict.band(self.answer)

    @property
    def band_name(self) -> str:
        """“Best” would claim too much where a call or a small raise was not priced."""
        question = self.question
        if self.band != grading.BEST or grading.has_no_other_play(question.spot):
            return str(labels.BANDS[self.band])
        names = labels.AS_GOOD_AS if question.verdict.is_either_way else labels.BETTER_THAN
        return str(names[question.kind if self.answer == grading.FOLD else grading.FOLD])

    @property
    def answer_name(self) -> str:
        return str(labels.ANSWERS[self.answer])

    @property
    def is_miss(self) -> bool:
        return self.question.verdict.is_miss(self.answer)

    @property
    def cost(self) -> float:
        return self.question.verdict.cost(self.answer)
