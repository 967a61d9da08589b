"""Replays every stored round and adds up every ledger.

Each comparison is made within one query, so the audit can run beside a live server without locks.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate

from django.db.models import Count, F, Max, Q, Sum
from django.db.models.functions import Coalesce

from games.fair import money
from games.fair.chain import LENGTH, walk
from games.fair.draws import Draws
from games.table.models import Chain, LedgerEntry, Player, Round
from games.verifier.checks.receipts import Walker, check_receipt
from games.verifier.reading.documents import read_line
from games.verifier.rounds import GAMES
from games.verifier.verdicts import attempt


def deletion_faults() -> Iterator[str]:
    for player in Player.objects.filter(is_leaving=True):
        yield f"{player}: their deletion is unfinished; the next start or `prune` finishes it"


def wallet_faults() -> Iterator[str]:
    wallets = Player.objects.filter(is_leaving=False).annotate(
        total=Coalesce(Sum("ledger__amount"), 0), length=Count("ledger")
    )
    for wallet in wallets.exclude(entry_count=F("length")):
        yield f"{wallet}: the ledger has {wallet.length} entries, not {wallet.entry_count}"
    for player, balance, total in wallets.values_list("pk", "balance", "total"):
        if balance != total:
            yield f"player {player}: the balance is {balance}, but the ledger adds up to {total}"
    in_play = Q(kind__in=[LedgerEntry.Kind.STAKE, LedgerEntry.Kind.PAYOUT])
    for entry in LedgerEntry.objects.filter(in_play, round=None):
        yield f"player {entry.player_id}: a {entry} belongs to no round"


def receipt_faults(played: Round, chain: Chain, links: list[str], walker: Walker) -> Iterator[str]:
    receipt = read_line(played.receipt_json)
    if not isinstance(receipt, dict):
        yield "its receipt cannot be read"
        return
    yield from (str(check.reason) for check in check_receipt(receipt, walker) if check.reason)
    stored = {
        "game": chain.game,
        "anchor": chain.anchor,
        "round": played.number,
        "link": links[played.number],
        "salt": played.salt,
        "stake": money.two_decimals(played.stake),
        "payout": money.two_decimals(played.payout),
        "void": played.is_void,
    }
    stated = {"stake": "0.00", "payout": "0.00", "void": False} | receipt
    for key in stored:
        if stated.get(key) != stored[key]:
            yield f"the receipt's {key} is not the stored one"


def open_round_faults(played: Round, links: list[str]) -> Iterator[str]:
    draws = Draws(links[played.number], played.salt, played.number)
    # What it has so far is what its receipt would say if it were made void now.
    so_far = played.state | {"void": True}
    # The reason is left out, because it would name a card that the player has not seen.
    if attempt("draws", GAMES[played.game].draws, so_far, draws).reason:
        yield "what it has dealt so far does not follow from its link"


def posted(kind: str) -> Coalesce:
    return Coalesce(Sum("entries__amount", filter=Q(entries__kind=kind)), 0)


def round_faults(chain: Chain, links: list[str]) -> Iterator[str]:
    walker = Walker()
    rounds = Round.objects.filter(chain=chain).order_by("number")
    unbalanced = set(
        rounds.alias(staked=posted(LedgerEntry.Kind.STAKE), paid=posted(LedgerEntry.Kind.PAYOUT))
        .exclude(staked=-F("stake"), paid=F("payout"))
        .values_list("pk", flat=True)
    )
    for played in rounds:
        if not 1 <= played.number <= LENGTH:
            faults = ["its number is outside the chain"]
        elif played.is_open:
            faults = list(open_round_faults(played, links))
        else:
            faults = list(receipt_faults(played, chain, links, walker))
        if played.pk in unbalanced:
            faults.append("its ledger entries are not its stake and payout")
        yield from (f"{played}: {fault}" for fault in faults)


def chain_faults(on_chain: Callable[[], object]) -> Iterator[str]:
    is_open = Q(rounds__status=Round.Status.OPEN)
    chains = Chain.objects.annotate(
        stored=Count("rounds"),
        opened=Count("rounds", filter=is_open),
        last=Coalesce(Max("rounds__number"), 0),
    )
    for chain in chains.order_by("pk").iterator():
        links = list(accumulate(range(LENGTH), lambda link, _: walk(link), initial=chain.seed))[
            ::-1
        ]
        if (chain.anchor, chain.head) != (links[0], links[chain.settled]):
            yield f"{chain}: its anchor or head does not follow from its seed"
        dealt = chain.settled + chain.has_open_round
        if (chain.stored, chain.last, chain.opened) != (dealt, dealt, chain.has_open_round):
            yield f"{chain}: it has dealt {dealt} rounds, and the stored ones are not those"
        yield from round_faults(chain, links)
        on_chain()


def find_faults(on_chain: Callable[[], object] = lambda: None) -> Iterator[str]:
    yield from wallet_faults()
    yield from chain_faults(on_chain)
    yield from deletion_faults()
