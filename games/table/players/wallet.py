"""The only code that changes a balance."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.table.errors import StaleError
from games.table.formatting import money
from games.table.models import LedgerEntry, Player, Round

OPENING_BALANCE = 1_000_00
REFILL_BELOW = 10_00


def post(
    player: Player, amounts: dict[LedgerEntry.Kind, int], for_round: Round | None = None
) -> None:
    """Write ledger entries and move the balance by their sum. The caller has the player locked."""
    entries = [
        LedgerEntry(player=player, round=for_round, kind=kind, amount=amount)
        for kind, amount in amounts.items()
        if amount
    ]
    if entries:
        LedgerEntry.objects.bulk_create(entries)
        player.balance += sum(amounts.values())
        player.entry_count += len(entries)
        player.save(update_fields=["balance", "entry_count"])


def check_funds(player: Player, stake: int) -> None:
    if stake > player.balance:
        message = _("That is more than your balance of %(balance)s.")
        raise ValidationError({"stake": message % {"balance": money(player.balance)}})


@transaction.atomic
def open_wallet() -> Player:
    player = Player.objects.create()
    post(player, {LedgerEntry.Kind.GRANT: OPENING_BALANCE})
    return player


def open_stakes(player: Player) -> QuerySet[Round]:
    return Round.objects.filter(chain__player=player, status=Round.Status.OPEN, stake__gt=0)


def can_refill(player: Player) -> bool:
    """A stake on an open round is still the player's."""
    if player.balance >= REFILL_BELOW:
        return False
    return player.balance + sum(open_stakes(player).values_list("stake", flat=True)) < REFILL_BELOW


@transaction.atomic
def refill(player: Player) -> None:
    player = Player.objects.select_for_update().get(pk=player.pk)
    if not can_refill(player):
        raise StaleError
    post(player, {LedgerEntry.Kind.REFILL: OPENING_BALANCE - player.balance})
