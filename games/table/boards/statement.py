"""All that the house tells the panel, as data. `static/panel/standing.js` reads it."""

import json
from typing import Any

from games.fair.money import two_decimals
from games.table.boards.standing import Standing
from games.table.models import LedgerEntry, Player

LEDGER_PAGE = 500


def statement(standing: Standing, context: dict[str, Any]) -> str:
    """A game's context may hold three things for the panel.

    `stated` is its account of the open round, or of the terms for the next. If its rounds belong
    together it names their `series`, and it may have `promised` more hashes than the commitment.
    """
    chain, player, last = standing.chain, standing.player, standing.last_round
    data: dict[str, Any] = {
        "anchor": chain.anchor,
        "round": chain.next_number,
        "head": chain.head,
        "wallet": player.mark,
        "entries": player.entry_count,
        "balance": two_decimals(player.balance),
        "salt": standing.open_round and standing.open_round.salt,
        "receipt": last and last.receipt,
        "receipt_address": last and last.get_absolute_url(),
        **{key: context[key] for key in ("stated", "series", "promised") if key in context},
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def entry_data(entry: LedgerEntry) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": entry.kind, "amount": two_decimals(entry.amount)}
    if not (played := entry.round):
        return data
    return data | {
        "game": played.game,
        "anchor": played.chain.anchor,
        "round": played.number,
        # An open round is dealt from its chain's head, and has no receipt yet.
        "head": played.chain.head if played.is_open else played.receipt["head"],
        "receipt": None if played.is_open else played.receipt,
    }


def ledger_page(player: Player, after: int) -> dict[str, Any]:
    """The entries that follow the first `after`. One query reads them with their rounds."""
    entries = player.ledger.select_related("round__chain").order_by("pk")
    page = [entry_data(entry) for entry in entries[after : after + LEDGER_PAGE]]
    return {"entries": page, "has_more": len(page) == LEDGER_PAGE}
