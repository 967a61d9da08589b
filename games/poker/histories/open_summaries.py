"""WPN's `.ots` summaries, which are JSON in the Open Tournament Summary format."""

import json
from decimal import Decimal
from typing import Any

from games.poker.histories.notation import read_time
from games.poker.histories.pieces import BREAKS
from games.poker.histories.rooms.wpn import WPN
from games.poker.histories.summaries import Summary
from games.poker.pasted.currencies import sign_for
from games.text import InputError

START = r'\{\s*+"spec_version"'


def money_in(record: dict[str, Any], key: str) -> Decimal:
    amount = Decimal(record.get(key) or 0)
    if amount < 0:
        raise ValueError(key)
    return amount


def summary_of(data: dict[str, Any]) -> Summary:
    finishes = data["tournament_finishes_and_winnings"]
    places = {str(each["player_name"]): int(each["finish_position"]) for each in finishes}
    won = {
        int(each["finish_position"]): money_in(each, "prize") + money_in(each, "ticket_value")
        for each in finishes
    }
    entrants = max(int(data["player_count"]), *won)
    paid = {place: prize for place, prize in won.items() if prize and place > 0}
    pool = money_in(data, "prize_pool")
    return Summary(
        room=WPN.name,
        tournament=str(int(str(data["tournament_number"]).removeprefix("T#")))[:20],
        tournament_name="",
        started_at=read_time(str(data.get("start_date_utc", "")).replace("T", " ")),
        currency=sign_for(str(data.get("currency", ""))) or WPN.usual_currency,
        buy_in=(),
        entrants=entrants,
        prize_pool=pool or None,
        place=None,
        prizes=paid,
        # While others play on, the top places have no prize yet. Bounties can swell the rest.
        has_every_prize=1 in paid
        and max(paid) == len(paid)
        and abs(sum(paid.values()) - pool) <= pool / 100,
        finishers={name: place for name, place in places.items() if place > 0},
    )


def read(text: str) -> Summary:
    try:
        data, _ = json.JSONDecoder(parse_float=Decimal).raw_decode(text.lstrip(f" \t{BREAKS}"))
        if data["network_name"] != "WinningPokerNetwork":
            raise InputError("Only WPN’s .ots summaries are read.")
        return summary_of(data)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise InputError("This .ots summary is cut off, or lacks a figure.") from None
