"""Where a player stands in a game, and what every board shows of that."""

from dataclasses import dataclass

from django.forms import Form
from django.http import Http404
from django.urls import reverse

from games.table.formatting import money, typed_money
from games.table.forms import server_salt
from games.table.models import Chain, Player, Round
from games.table.players import wallet
from games.table.rounds import dealing

FIRST_STAKE = 1_00


@dataclass(frozen=True)
class Seat:
    """Where one player stands in one game."""

    chain: Chain
    open_round: Round | None
    last_round: Round | None


def load_seat(player: Player, game: str) -> Seat:
    # One query, so that a bet in another tab cannot fall between the chain and its rounds.
    rounds = Round.objects.filter(player=player, game=game).select_related("chain__player")
    latest = list(rounds.order_by("-total_rounds")[:2])
    is_current = bool(latest) and latest[0].chain.is_active
    try:
        chain = latest[0].chain if is_current else dealing.current_chain(player, game)
    except Player.DoesNotExist:
        raise Http404 from None
    return Seat(
        chain=chain,
        open_round=next((each for each in latest if each.is_open), None),
        last_round=next((each for each in latest if not each.is_open), None),
    )


def stake_text(seat: Seat, form: Form | None) -> str:
    """What the stake field holds: whatever was just typed there, or else the last stake."""
    if form is not None and "stake" in form.fields and not seat.open_round:
        return str(form.data.get("stake", ""))
    latest = seat.open_round or seat.last_round
    return typed_money(latest.stake if latest else FIRST_STAKE)


def salt_text(seat: Seat, form: Form | None) -> str:
    if seat.open_round:
        return seat.open_round.salt
    # A salt that the house has seen must not be carried over to a commitment made since.
    if form is not None and form.data.get("head") == seat.chain.head:
        return str(form.data.get("salt", ""))
    return server_salt()


def describe_seat(seat: Seat, form: Form | None) -> dict[str, object]:
    """The context of the frame and the panel, as values that a stencil can take."""
    chain, last = seat.chain, seat.last_round
    can_refill = wallet.can_refill(chain.player)
    return {
        "is_open": seat.open_round is not None,
        "balance": money(chain.player.balance),
        "balance_in_cents": chain.player.balance,
        "refill_action": can_refill and reverse("table:refill", args=[chain.game]),
        "game": chain.game,
        "anchor": chain.anchor,
        "head": chain.head,
        "next_number": chain.next_number,
        "salt": salt_text(seat, form),
        "last_number": last and last.number,
        "last_receipt": last and last.receipt_json,
        "last_address": last and last.get_absolute_url(),
    }
