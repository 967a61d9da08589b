"""Where a player stands in a game: the chain, and the rounds that a board shows."""

from dataclasses import dataclass

from django.forms import Form
from django.http import Http404

from games.table.formatting import typed_money
from games.table.forms import server_salt
from games.table.models import Chain, Player, Round
from games.table.players import wallet
from games.table.rounds import dealing

FIRST_STAKE = 1_00


@dataclass(frozen=True)
class Standing:
    chain: Chain
    open_round: Round | None
    last_round: Round | None

    @property
    def player(self) -> Player:
        return self.chain.player

    @property
    def can_refill(self) -> bool:
        return wallet.can_refill(self.player)

    @property
    def staked_elsewhere(self) -> Round | None:
        """Another game's open round that holds the money which this board lacks."""
        if self.player.balance >= wallet.REFILL_BELOW:
            return None
        return wallet.open_stakes(self.player).exclude(game=self.chain.game).first()

    def stake_text(self, form: Form | None) -> str:
        """What the stake field holds: whatever was just typed there, or else the last stake."""
        if form is not None and "stake" in form.fields and not self.open_round:
            return str(form.data.get("stake", ""))
        latest = self.open_round or self.last_round
        return typed_money(latest.stake if latest else FIRST_STAKE)

    def salt_text(self, form: Form | None) -> str:
        if self.open_round:
            return self.open_round.salt
        # A salt that the house has seen must not be carried over to a commitment made since.
        if form is not None and form.data.get("head") == self.chain.head:
            return str(form.data.get("salt", ""))
        return server_salt()


def load_standing(player: Player, game: str) -> Standing:
    # One query, so that a bet in another tab cannot fall between the chain and its rounds.
    rounds = Round.objects.filter(player=player, game=game).select_related("chain__player")
    latest = list(rounds.order_by("-total_rounds")[:2])
    is_current = bool(latest) and latest[0].chain.is_active
    try:
        chain = latest[0].chain if is_current else dealing.current_chain(player, game)
    except Player.DoesNotExist:
        raise Http404 from None
    return Standing(
        chain=chain,
        open_round=next((each for each in latest if each.is_open), None),
        last_round=next((each for each in latest if not each.is_open), None),
    )
