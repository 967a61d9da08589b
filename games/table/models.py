import json
import secrets
from fractions import Fraction
from hashlib import sha256
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.fair.chain import LENGTH
from games.table.apps import GameConfig, game_named

# Expected profit is a fraction of a cent, and is stored in millionths of one.
EXPECTATION_SCALE = 1_000_000


def new_public_id() -> str:
    return secrets.token_hex(16)


class Player(models.Model):
    balance = models.BigIntegerField(default=0, help_text="In cents. The sum of the ledger.")
    entry_count = models.PositiveBigIntegerField(default=0, help_text="The ledger's length.")
    recovery_digest = models.CharField(max_length=64, blank=True, db_index=True)
    is_leaving = models.BooleanField(default=False, help_text="Locked out, and being deleted.")
    was_reminded = models.BooleanField(default=False, help_text="To make a recovery code.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(balance__gte=0), name="balance_is_not_negative")
        ]

    def __str__(self) -> str:
        return f"player {self.pk}"

    @property
    def mark(self) -> str:
        """A public name that opens nothing. It has the time, as a restore can reuse a number."""
        return sha256(f"{self.pk} {self.created_at.isoformat()}".encode()).hexdigest()[:16]


class Token(models.Model):
    """One browser's key to a player. Only its hash is kept, so the database opens no wallet."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    offered_digest = models.CharField(
        max_length=64,
        blank=True,
        db_index=True,
        help_text="Of a recovery code that this browser was shown and has not confirmed.",
    )
    is_signed_out = models.BooleanField(
        default=False, help_text="Opens nothing, and is kept so that its browser can be told why."
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"token of player {self.player_id}"


class DeletedToken(models.Model):
    """All that is left of a deleted wallet. Without it, a token is merely unknown here."""

    digest = models.CharField(max_length=64, primary_key=True)
    mark = models.CharField(max_length=16, db_index=True, help_text="The wallet's.")
    deleted_on = models.DateField(auto_now_add=True)

    def __str__(self) -> str:
        return f"token deleted on {self.deleted_on}"


class RunningTotals(models.Model):
    """One player's sums for one game up to this point, so that no page adds up a whole history."""

    total_rounds = models.PositiveBigIntegerField(default=0)
    total_staked = models.PositiveBigIntegerField(default=0)
    total_paid = models.PositiveBigIntegerField(default=0)
    total_expected = models.BigIntegerField(default=0, help_text="In millionths of a cent.")

    class Meta:
        abstract = True

    @property
    def total_profit(self) -> int:
        return self.total_paid - self.total_staked

    @property
    def total_expected_profit(self) -> Fraction:
        return Fraction(self.total_expected, EXPECTATION_SCALE)

    def totals(self) -> dict[str, int]:
        return {field.name: getattr(self, field.name) for field in RunningTotals._meta.fields}


class Chain(RunningTotals):
    player = models.ForeignKey(Player, models.CASCADE, related_name="chains")
    game = models.CharField(max_length=20)
    seed = models.CharField(max_length=64, help_text="The last link. Secret until it is played.")
    anchor = models.CharField(max_length=64)
    head = models.CharField(max_length=64, help_text="The last link revealed, or the anchor.")
    settled = models.PositiveSmallIntegerField(default=0)
    has_open_round = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game"], condition=Q(is_active=True), name="one_active_chain"
            ),
            models.CheckConstraint(condition=Q(settled__lte=LENGTH), name="chain_has_an_end"),
        ]

    def __str__(self) -> str:
        return f"{self.game} chain {self.anchor[:12]}"

    @property
    def next_number(self) -> int:
        """The round that is open, or else the one that the next bet opens."""
        return self.settled + 1


class RoundQuerySet(models.QuerySet["Round"]):
    def settled(self) -> "RoundQuerySet":
        return self.exclude(status=Round.Status.OPEN)

    def with_result(self, result: str) -> "RoundQuerySet":
        played = Q(status=Round.Status.SETTLED)
        return self.filter(
            {
                "won": played & Q(payout__gt=F("stake")),
                "lost": played & Q(payout__lt=F("stake")),
                "even": played & Q(payout=F("stake"), stake__gt=0),
                "void": Q(status=Round.Status.VOID),
            }[result]
        )


class Round(RunningTotals):
    class Status(models.TextChoices):
        OPEN = "open"
        SETTLED = "settled"
        VOID = "void"

    public_id = models.CharField(max_length=32, unique=True, default=new_public_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="rounds", db_index=False)
    chain = models.ForeignKey(Chain, models.CASCADE, related_name="rounds", db_index=False)
    game = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    salt = models.CharField(max_length=128)
    status = models.CharField(max_length=7, choices=Status, default=Status.OPEN)
    stake = models.PositiveBigIntegerField(help_text="In cents.")
    payout = models.PositiveBigIntegerField(default=0, help_text="In cents, stake included.")
    state = models.JSONField(default=dict, help_text="The game's own notes, never shown as such.")
    # Text and not a JSONField: PostgreSQL would reorder the keys, and exports need no parsing.
    receipt_json = models.TextField(blank=True)
    played_at = models.DateTimeField(default=timezone.now, help_text="When it settled, if it has.")

    objects = RoundQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["chain", "number"], name="one_round_per_link"),
            models.UniqueConstraint(
                fields=["chain"], condition=Q(status="open"), name="one_open_round_per_chain"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "game", "total_rounds"], name="rounds_of_a_game"),
            models.Index(fields=["player", "played_at", "id"], name="rounds_in_time"),
        ]

    def __str__(self) -> str:
        return f"{self.game} round {self.number} of chain {self.chain_id}"

    def get_absolute_url(self) -> str:
        return reverse("table:round", args=[self.public_id])

    @cached_property
    def receipt(self) -> dict[str, Any]:
        receipt: dict[str, Any] = json.loads(self.receipt_json)
        return receipt

    @property
    def game_config(self) -> GameConfig:
        return game_named(self.game)

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_void(self) -> bool:
        return self.status == self.Status.VOID

    @property
    def profit(self) -> int:
        return self.payout - self.stake

    @property
    def result(self) -> str:
        if self.is_void:
            return "void"
        return "even" if self.profit == 0 else "won" if self.profit > 0 else "lost"


class LedgerEntry(models.Model):
    class Kind(models.TextChoices):
        GRANT = "grant", _("Opening balance")
        REFILL = "refill", _("Refill")
        STAKE = "stake", _("Stake")
        PAYOUT = "payout", _("Payout")

    player = models.ForeignKey(Player, models.CASCADE, related_name="ledger")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="entries")
    kind = models.CharField(max_length=6, choices=Kind)
    amount = models.BigIntegerField(help_text="In cents; negative for a stake.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} of {self.amount} cents"


class RateCount(models.Model):
    """How often one address has done one thing in one stretch of time."""

    key = models.CharField(max_length=64, primary_key=True)
    uses = models.PositiveIntegerField(default=0)
    ends = models.BigIntegerField(db_index=True, help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return f"{self.uses} uses"
