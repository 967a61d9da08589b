"""The only code that touches chains: it hands a game one link's draws, then pays and reveals."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from fractions import Fraction
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from games.fair.chain import LENGTH, link_at, new_seed, walk
from games.fair.draws import Draws
from games.table.apps import game_named
from games.table.errors import StaleError
from games.table.models import EXPECTATION_SCALE, Chain, LedgerEntry, Player, Round
from games.table.players import wallet

logger = logging.getLogger(__name__)

RECEIPT_FORMAT = 1


def active_chains() -> QuerySet[Chain]:
    return Chain.objects.filter(is_active=True).select_related("player")


def lock_chain(player: Player, game: str) -> Chain | None:
    """The join locks the player too, so two games cannot both spend the last of a balance."""
    chains = active_chains().select_for_update()
    try:
        return chains.get(player=player, game=game, player__is_leaving=False)
    except Chain.DoesNotExist:
        return None


def current_chain(player: Player, game: str) -> Chain:
    """The chain that the player's next round will come from.

    It is made on first sight and never in advance, so a backup holds no chain that a second
    restore of it could deal again.
    """
    chains = Chain.objects.filter(player=player, game=game).select_related("player")
    latest = chains.order_by("pk").last()
    if latest and latest.is_active:
        return latest
    seed = new_seed()
    anchor = link_at(seed, 0)
    fresh = {"seed": seed, "anchor": anchor, "head": anchor, **(latest.totals() if latest else {})}
    with transaction.atomic():
        # This raises `Player.DoesNotExist` if they have just been deleted from another tab.
        player = Player.objects.select_for_update().get(pk=player.pk, is_leaving=False)
        return active_chains().get_or_create(fresh, player=player, game=game)[0]


def draws_for(chain: Chain, salt: str) -> Draws:
    return Draws(link_at(chain.seed, chain.next_number), salt, chain.next_number)


def receipt_of(
    chain: Chain, draws: Draws, details: dict[str, Any], played_at: datetime
) -> dict[str, Any]:
    """For the round that is settling, so the chain's head is still that round's commitment."""
    return {
        "format": RECEIPT_FORMAT,
        "game": chain.game,
        "anchor": chain.anchor,
        "round": draws.number,
        "head": chain.head,
        "link": draws.link,
        "salt": draws.salt,
        **details,
        "played_at": f"{played_at:%Y-%m-%dT%H:%M:%SZ}",
    }


class Deal:
    """One round in a game's hands, inside the transaction that holds its chain and wallet."""

    def __init__(self, chain: Chain, dealt: Round) -> None:
        self.chain = chain
        self.round = dealt
        self.draws = draws_for(chain, dealt.salt)

    def keep_open(self, state: dict[str, Any]) -> Round:
        self.round.state = state
        self.save_round()
        if not self.chain.has_open_round:
            self.chain.has_open_round = True
            self.chain.save(update_fields=["has_open_round"])
        return self.round

    def settle(
        self,
        details: dict[str, Any],
        *,
        payout: int = 0,
        expected_profit: Fraction = Fraction(0),
        void: bool = False,
    ) -> Round:
        """Pay, and reveal the link in a receipt made of the game's `details`."""
        self.round.status = Round.Status.VOID if void else Round.Status.SETTLED
        self.round.payout = payout
        self.round.played_at = timezone.now()
        details = details | ({"void": True} if void else {})
        receipt = receipt_of(self.chain, self.draws, details, self.round.played_at)
        self.round.receipt_json = json.dumps(receipt, ensure_ascii=False, separators=(",", ":"))
        self.add_to_totals(expected_profit)
        self.save_round()
        self.advance_chain()
        return self.round

    def add_to_totals(self, expected_profit: Fraction) -> None:
        self.chain.total_rounds += 1
        self.chain.total_staked += self.round.stake
        self.chain.total_paid += self.round.payout
        self.chain.total_expected += round(expected_profit * EXPECTATION_SCALE)
        for name, total in self.chain.totals().items():
            setattr(self.round, name, total)

    def save_round(self) -> None:
        is_new = self.round.pk is None
        self.round.save()
        amounts = {
            LedgerEntry.Kind.STAKE: -self.round.stake if is_new else 0,
            LedgerEntry.Kind.PAYOUT: self.round.payout,
        }
        wallet.post(self.chain.player, amounts, self.round)

    def advance_chain(self) -> None:
        self.chain.head = self.draws.link
        self.chain.settled += 1
        self.chain.has_open_round = False
        self.chain.is_active = self.chain.settled < LENGTH
        changed = ["head", "settled", "has_open_round", "is_active", *self.chain.totals()]
        self.chain.save(update_fields=changed)


def standing_at(chain: Chain | None, head: str, *, is_open: bool) -> Chain:
    """The chain, if it still stands where the player's board said it did."""
    if chain is None or chain.head != head or chain.has_open_round != is_open:
        raise StaleError
    return chain


@contextmanager
def watching_for_rollback(player: Player, head: str) -> Iterator[None]:
    """A stale board is usually behind its chain, but one left open across a restore is ahead."""
    try:
        yield
    except StaleError:
        retire_if_rolled_back(player, [head])
        raise


@contextmanager
def locked_at(player: Player, game: str, head: str, *, is_open: bool) -> Iterator[Chain]:
    with watching_for_rollback(player, head), transaction.atomic():
        yield standing_at(lock_chain(player, game), head, is_open=is_open)


def preview_draws(player: Player, game: str, *, head: str, salt: str) -> Draws:
    """The next round's draws, for work too slow to do under a lock. `new_round` checks again."""
    chain = active_chains().filter(player=player, game=game).first()
    with watching_for_rollback(player, head):
        return draws_for(standing_at(chain, head, is_open=False), salt)


@contextmanager
def new_round(player: Player, game: str, *, head: str, salt: str, stake: int = 0) -> Iterator[Deal]:
    """Begin the round that `head` commits to. A second request for the same head is stale."""
    with locked_at(player, game, head, is_open=False) as chain:
        wallet.check_funds(chain.player, stake)
        dealt = Round(player=chain.player, chain=chain, game=game, salt=salt, stake=stake)
        dealt.number = chain.next_number
        dealt.total_rounds = chain.total_rounds + 1
        yield Deal(chain, dealt)


@contextmanager
def between_rounds(player: Player, game: str, *, head: str) -> Iterator[None]:
    """Hold the chain still, for a change that uses no link and must not meet an open round."""
    with locked_at(player, game, head, is_open=False):
        yield


def resume(chain: Chain) -> Deal:
    return Deal(chain, chain.rounds.get(number=chain.next_number))


@contextmanager
def open_round(player: Player, game: str, *, head: str) -> Iterator[Deal]:
    """Go on with the round that is open at `head`."""
    with locked_at(player, game, head, is_open=True) as chain:
        yield resume(chain)


@transaction.atomic
def retire(chain_id: int) -> None:
    """End a chain early. Its open round is void, and the player gets a new anchor."""
    chain = active_chains().select_for_update().filter(pk=chain_id).first()
    if chain and chain.has_open_round:
        import_string(game_named(chain.game).void_function)(resume(chain))
    Chain.objects.filter(pk=chain_id).update(is_active=False)


def retire_all(chains: QuerySet[Chain]) -> int:
    """Gives how many. Chains that players are given meanwhile are new, and are left alone."""
    newest = chains.aggregate(newest=Max("pk", default=0))["newest"]
    in_play = chains.filter(is_active=True, pk__lte=newest)
    idle = in_play.filter(has_open_round=False).update(is_active=False)
    with_open_rounds = list(in_play.values_list("pk", flat=True))
    for chain_id in with_open_rounds:
        retire(chain_id)
    return idle + len(with_open_rounds)


def is_still_secret(chain: Chain, link: str) -> bool:
    """Whether this is one of the links that the chain has yet to reveal."""
    for _ in range(LENGTH - chain.settled):
        link = walk(link)
        if link == chain.head:
            return True
    return False


def retire_if_rolled_back(player: Player, hashes: list[str]) -> bool:
    """Retire everyone's chains, if the player knows a link that the database holds to be secret.

    Say that the database has settled 5 rounds. Links 1 to 5 prove nothing, whoever sends them and
    however late. Link 6 or any later one cannot be guessed, and would only have left the server
    after its round was committed. So the database has lost rounds, and other players' too.

    A retired chain is no evidence, or one proof could void everyone's rounds again and again.
    """
    for chain in active_chains().filter(player=player):
        if any(is_still_secret(chain, link) for link in hashes):
            logger.error(
                "A player holds a hash that this database has not revealed, so it has gone back to "
                "an earlier state or has leaked. Every chain is being retired. Rounds played since "
                "then may have been known in advance."
            )
            retire_all(Chain.objects.exclude(pk=chain.pk))
            # Last, so that the proof still holds if the server is killed halfway.
            retire(chain.pk)
            return True
    return False
