"""A player's own tournaments and hands. Their tables bear the name of the app that made them."""

from typing import Self

from django.db import models
from django.urls import reverse

from games.bubble import labels
from games.bubble.models import Attempt, Question
from games.decisions.labels import ANSWERS
from games.hands import words
from games.poker.cards.deck import RANKS
from games.table.models import Player, new_public_id


class Tournament(models.Model):
    """One of the player's own tournaments, with what they have told us that its hands do not."""

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tournaments", db_index=False)
    room = models.CharField(max_length=20)
    number = models.CharField(max_length=20)
    name = models.CharField(max_length=100, blank=True)
    currency = models.CharField(max_length=3)
    lists_bounties = models.BooleanField(default=False, help_text="Whether its hands give them.")
    typed = models.JSONField(default=dict, help_text="The details as typed, to edit again.")
    details = models.JSONField(default=dict, help_text="The details as understood.")
    summary = models.JSONField(default=dict, help_text="The details that its summary file gave.")
    revision = models.PositiveIntegerField(default=0, help_text="Goes up when a detail changes.")
    is_staged = models.BooleanField(default=True, help_text="Whether the estimates are current.")
    chips_in_play = models.FloatField(null=True, help_text="As worked out from the details.")

    class Meta:
        db_table = "bubble_tournament"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "room", "number", "name"], name="one_per_tournament"
            )
        ]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.room, self.name, self.number and f"#{self.number}"]))

    def get_absolute_url(self) -> str:
        return reverse("hands:tournament", args=[self.public_id])

    @property
    def has_prizes(self) -> bool:
        return bool(self.details.get("payouts") or self.summary.get("payouts"))


class PrizeStructure(models.Model):
    """Prizes that many of a player's tournaments have in common."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="structures", db_index=False)
    name = models.CharField(max_length=60)
    typed = models.JSONField(help_text="The prizes and the preset, as typed.")

    class Meta:
        db_table = "bubble_prizestructure"
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_per_structure")]

    def __str__(self) -> str:
        return self.name


class ImportedHand(models.Model):
    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="hands", db_index=False)
    number = models.CharField(max_length=50)
    played_at = models.CharField(max_length=19, help_text="By the room's own clock.")
    cards = models.CharField(max_length=4, blank=True)
    record = models.JSONField(null=True, help_text="The whole hand, if it was kept.")
    left_out = models.CharField(max_length=20, blank=True, help_text="Why it is not graded.")
    table = models.JSONField(default=dict, help_text="As a spot, before anyone acts.")
    names = models.JSONField(default=list)
    ranges = models.JSONField(default=dict, help_text="Typed for this hand, by action's number.")
    players_left = models.PositiveIntegerField(null=True, help_text="Typed for this hand.")
    estimate = models.PositiveIntegerField(null=True, help_text="Of the players left.")
    distance = models.FloatField(null=True, help_text="From the bubble, over the places paid.")
    bounties = models.JSONField(default=list, help_text="Typed for this hand, a figure per seat.")
    bounty_elsewhere = models.FloatField(null=True, help_text="Typed: the other tables' average.")
    is_pending = models.BooleanField(default=False)
    missing = models.CharField(max_length=20, blank=True, help_text="Why it has a chip price only.")

    class Meta:
        db_table = "bubble_importedhand"
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number", "played_at"], name="one_per_hand"
            )
        ]

    def __str__(self) -> str:
        return f"hand {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("hands:hand", args=[self.public_id])

    @property
    def hero_cards(self) -> list[str]:
        """The higher first, as a player would name them."""
        cards = [self.cards[:2], self.cards[2:]] if self.cards else []
        return sorted(cards, key=lambda card: -RANKS.index(card[0]))

    @property
    def costliest(self) -> "PlayedDecision | None":
        """Of its graded decisions. An estimate comes after any real grade."""
        graded = [each for each in self.decisions.all() if each.question_id and not self.left_out]
        return max(graded, key=lambda each: (not each.is_estimate, each.loss), default=None)

    @property
    def reason(self) -> str:
        return str(words.LEFT_OUT.get(self.left_out) or words.MISSING.get(self.missing, ""))


class PlayedDecisions(models.QuerySet["PlayedDecision"]):
    def of(self, player: Player) -> Self:
        return self.filter(hand__tournament__player=player, hand__left_out="")

    def in_money(self, player: Player) -> Self:
        """Those whose grades go into the totals."""
        return self.of(player).filter(hand__missing="", is_estimate=False, question__isnull=False)


class PlayedDecision(models.Model):
    """One of the hero's turns in a hand, and its grade."""

    hand = models.ForeignKey(ImportedHand, models.CASCADE, related_name="decisions", db_index=False)
    turn = models.PositiveSmallIntegerField(help_text="How many times the hero had acted already.")
    spot = models.JSONField(help_text="As far as the history gives it.")
    option = models.CharField(max_length=6, help_text="What the hero did, as the engine has it.")
    answer = models.CharField(max_length=5, help_text="The same, as its question has it.")
    position = models.CharField(max_length=5, default="")
    question = models.OneToOneField(Question, models.SET_NULL, null=True, related_name="played")
    loss = models.FloatField(null=True, help_text="In prize money, or else in big blinds.")
    is_counted = models.BooleanField(default=False, help_text="Whether accuracy goes by it.")
    is_estimate = models.BooleanField(default=False, help_text="If so, it counts in no total.")

    objects = PlayedDecisions.as_manager()

    class Meta:
        db_table = "bubble_playeddecision"
        ordering = ["turn"]
        constraints = [models.UniqueConstraint(fields=["hand", "turn"], name="one_per_turn")]

    def __str__(self) -> str:
        return f"turn {self.turn} of hand {self.hand_id}"

    def get_absolute_url(self) -> str:
        return f"{self.hand.get_absolute_url()}?turn={self.turn}"

    @property
    def name(self) -> str:
        """What the hero did, with its size."""
        if (to := self.spot.get("hero_to")) is None:
            return str(ANSWERS[self.answer])
        size = to / self.spot["blinds"][1]
        is_big_blind = self.spot["hero"] == len(self.spot["seats"]) - 1
        return words.small_bet_name(self.option, size, is_big_blind=is_big_blind)

    @property
    def is_early(self) -> bool:
        return self.question is not None and self.question.format == labels.IMPORTED_EARLY

    @property
    def can_be_queued(self) -> bool:
        has_a_miss = bool(self.question and self.question.verdict.misses)
        return has_a_miss and not (self.is_estimate or self.hand.missing)

    @property
    def attempt(self) -> Attempt | None:
        """What the player did at the table, graded like an answer. It is never saved."""
        return self.question.graded(self.answer) if self.question else None
