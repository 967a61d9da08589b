"""The spot at which an imported hand is priced: in prizes, in chips and bounties, or in chips."""

from statistics import fmean
from typing import Any, NamedTuple

from games.bubble import labels
from games.bubble.hands.details import Details, MissingError
from games.bubble.models import ImportedHand
from games.poker.tournament.spot import Spot
from games.poker.tournament.typical import typical_stacks

CASH_SHARES = {"none": 0.5, "progressive": 0.5, "flat": 1}

Seats = list[dict[str, float]]


class Setting(NamedTuple):
    spot: Spot
    format: str
    missing: str = ""


def actions_of(hand: ImportedHand) -> list[dict[str, Any]]:
    """What came before the decision, with any ranges that the player put in place of ours."""
    return [
        action | {"range": hand.ranges[str(number)]} if str(number) in hand.ranges else action
        for number, action in enumerate(hand.table.get("actions", []), start=1)
    ]


def spot_with(hand: ImportedHand, **parts: Any) -> Spot:
    return Spot.from_dict({**hand.table, "actions": actions_of(hand), **parts}).at_a_real_table()


def seats_for(hand: ImportedHand, details: Details) -> Seats:
    seats: Seats = hand.table["seats"]
    if hand.tournament.lists_bounties:
        return seats
    typed = hand.bounties or [details.bounty_with(hand.estimate or len(seats))] * len(seats)
    return [
        seat | {"bounty": details.whole_bounty(each)}
        for seat, each in zip(seats, typed, strict=True)
    ]


def rest_of_field(hand: ImportedHand, details: Details, seats: Seats, parts: int) -> Seats:
    """The chips and bounties at other tables, as so many typical stacks."""
    others = (hand.estimate or 0) - len(seats)
    chips = (hand.tournament.chips_in_play or 0) - sum(seat["stack"] for seat in seats)
    if not others or chips <= 0:
        return []
    typed = details.bounty_with(others + len(seats))
    if hand.tournament.lists_bounties and typed is None:
        bounty = fmean(seat.get("bounty", 0) for seat in seats)
    else:
        bounty = details.whole_bounty(typed)
    return [
        {"stack": stack, "bounty": round(bounty * others / parts, 2)}
        for stack in typical_stacks(parts, max(round(chips / parts), 1))
    ]


def in_money(hand: ImportedHand, details: Details) -> Setting:
    left = hand.estimate
    is_far = bool(left and details.is_far(left))
    if not details.payouts and not is_far:
        raise MissingError("details")
    if left is None:
        raise MissingError("field")
    seats, prizes = seats_for(hand, details), details.payouts[:left]
    # When one prize takes the pool, every chip is worth the same, and one stack can stand for many.
    spot = spot_with(
        hand,
        seats=seats,
        other_tables=rest_of_field(hand, details, seats, 1 if is_far else left - len(seats)),
        payouts=[sum(prizes) or details.prize_pool] if is_far else prizes,
        bounty_cash_share=CASH_SHARES[details.knockouts],
    )
    return Setting(spot, labels.IMPORTED_EARLY if is_far else labels.IMPORTED)


def in_chips(hand: ImportedHand) -> Spot:
    """If the winner takes every big blind in play, a seat's value is its stack in big blinds."""
    seats = [{"stack": seat["stack"]} for seat in hand.table["seats"]]
    big_blinds = sum(seat["stack"] for seat in seats) / (hand.table["blinds"][1] or 1)
    return spot_with(hand, seats=seats, payouts=[big_blinds])


def setting_of(hand: ImportedHand) -> Setting:
    try:
        return in_money(hand, Details.of(hand.tournament))
    except MissingError as error:
        return Setting(in_chips(hand), labels.IMPORTED, str(error))
