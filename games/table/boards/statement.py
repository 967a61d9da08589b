"""All that the house tells the panel, as data. `static/panel/standing.js` reads it."""

import json
from typing import Any

from games.fair.money import two_decimals
from games.table.boards.standing import Standing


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
