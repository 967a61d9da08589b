"""A spot written as the calculator's fields, which are also the query of a link to it.

Links are handed out, so this version may gain optional fields, and never change what one means.
old_links.py brings the earlier versions up to date.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import groupby
from statistics import fmean

from django.urls import reverse
from django.utils.http import urlencode

from games.poker.pasted.amounts import write_amount
from games.poker.tournament.spot import WHOLE_POOL, Spot
from games.poker.tournament.typical import typical_stacks

VERSION = "3"
HOLD = "hold"

Fields = dict[str, str]


def hold_name(spot: Spot, seat: int, after: Iterable[int]) -> str:
    """`hold-CO-BB` is the big blind's range once the cutoff is all in."""
    return "-".join([HOLD, *(spot.positions[each] for each in (*after, seat))])


def runs_of(amounts: Iterable[float], currency: str) -> list[tuple[int, str]]:
    return [(len(list(run)), write_amount(amount, currency)) for amount, run in groupby(amounts)]


def write_runs(amounts: Iterable[float], currency: str = "") -> str:
    runs = runs_of(amounts, currency)
    return "\n".join(f"{count} x {amount}" if count > 1 else amount for count, amount in runs)


def prize_lines(spot: Spot, currency: str) -> Iterator[str]:
    place = 1
    for count, amount in runs_of(spot.payouts, currency):
        places = f"{place}-{place + count - 1}" if count > 1 else place
        yield f"{places}: {amount}"
        place += count


def seat_fields(spot: Spot, currency: str) -> Fields:
    fields = {}
    for number, seat in enumerate(spot.seats, start=1):
        fields[f"stack{number}"] = write_amount(seat.stack)
        fields[f"bounty{number}"] = write_amount(seat.bounty, currency) if spot.bounties else ""
    return fields


def field_fields(spot: Spot, currency: str) -> Fields:
    """Typical stacks are written as their count and their average, which keeps a link short."""
    stacks = [seat.stack for seat in spot.other_tables]
    bounties = [seat.bounty for seat in spot.other_tables] if spot.bounties else []
    fields = {"other_bounties": write_runs(bounties, currency)}
    if len(stacks) > 1 and stacks == typical_stacks(len(stacks), average := round(fmean(stacks))):
        return fields | {"other_count": str(len(stacks)), "other_average": str(average)}
    return fields | {"other_stacks": write_runs(stacks)}


def table_fields(spot: Spot, currency: str) -> Fields:
    return {
        "v": VERSION,
        **seat_fields(spot, currency),
        "small_blind": write_amount(spot.blinds[0]),
        "big_blind": write_amount(spot.big_blind),
        "ante": write_amount(spot.ante) if spot.ante else "",
        "big_blind_ante": write_amount(spot.big_blind_ante) if spot.big_blind_ante else "",
        "prizes": "\n".join(prize_lines(spot, currency)),
        **field_fields(spot, currency),
        "cash_share": f"{(Decimal(repr(spot.bounty_cash_share)) * 100).normalize():f}%",
    }


def rule_fields(spot: Spot) -> Fields:
    return {
        "bounty_model": "" if spot.bounty_model == WHOLE_POOL else spot.bounty_model,
        "dead_blinds": "on" * spot.dead_blinds,
        "all_in_or_fold": "on" * spot.all_in_or_fold,
    }


def hand_fields(spot: Spot) -> Fields:
    fields = {
        "hero": "" if spot.hero is None else spot.positions[spot.hero],
        "hand": spot.hand or "",
        "hero_to": "" if spot.hero_to is None else write_amount(spot.hero_to),
    }
    for number, action in enumerate(spot.actions, start=1):
        fields[f"actor{number}"] = spot.positions[action.seat]
        fields[f"to{number}"] = "" if action.to is None else write_amount(action.to)
        fields[f"range{number}"] = action.range or ""
    return fields | {hold_name(spot, held.seat, held.after): held.range for held in spot.ranges}


def fields_at(table: Fields, spot: Spot) -> Fields:
    """The spot, with its table in the words that someone has already used for it."""
    fields = table | rule_fields(spot) | hand_fields(spot)
    return {name: text for name, text in fields.items() if text}


def fields_for(spot: Spot, currency: str = "$") -> Fields:
    return fields_at(table_fields(spot, currency), spot)


def address_of(fields: Fields) -> str:
    return f"{reverse('calculator:page')}?{urlencode(fields)}"


def link_to(spot: Spot, currency: str = "$") -> str:
    return address_of(fields_for(spot, currency))
