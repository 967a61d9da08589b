"""The spot at which a played decision is priced: in prizes, in chips and bounties, or in chips."""

from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from games.bubble import labels
from games.hands.details import Details, MissingError, are_bounties_listed
from games.hands.models import ImportedHand, PlayedDecision
from games.poker.tournament.spot import Spot
from games.poker.tournament.typical import typical_stacks

CASH_SHARES = {"none": 0.5, "progressive": 0.5, "flat": 1, "mystery": 1}

Seats = list[dict[str, float]]


class Setting(NamedTuple):
    spot: Spot
    format: str
    missing: str = ""


def spot_with(decision: PlayedDecision, **parts: Any) -> Spot:
    """Any range that the player typed goes with its action."""
    spot, typed = Spot.from_dict(decision.spot | parts), decision.hand.ranges
    numbered = enumerate(spot.actions, start=1)
    actions = (replace(action, range=typed.get(str(number))) for number, action in numbered)
    return replace(spot, actions=tuple(actions))


def seats_for(hand: ImportedHand, details: Details) -> Seats:
    seats: Seats = hand.table["seats"]
    if are_bounties_listed(hand.tournament, details):
        return seats
    typed = hand.bounties if details.knockouts not in ("", "none") else []
    bounties = typed or [details.bounty_with(hand.estimate or len(seats))] * len(seats)
    return [seat | {"bounty": each} for seat, each in zip(seats, bounties, strict=True)]


def rest_of_field(hand: ImportedHand, details: Details, seats: Seats, parts: int) -> Seats:
    """The chips and bounties at other tables, as so many typical stacks."""
    others = (hand.estimate or 0) - len(seats)
    chips = (hand.tournament.chips_in_play or 0) - sum(seat["stack"] for seat in seats)
    if not others or chips <= 0:
        return []
    bounty = fmean(seat.get("bounty", 0) for seat in seats)
    if hand.bounty_elsewhere is not None and details.knockouts != "none":
        bounty = hand.bounty_elsewhere
    elif details.starting_bounty is not None:
        bounty = details.bounty_with(others + len(seats))
    return [
        {"stack": stack, "bounty": round(bounty * others / parts, 2)}
        for stack in typical_stacks(parts, max(round(chips / parts), 1))
    ]


def in_money(decision: PlayedDecision, details: Details) -> Setting:
    hand, left = decision.hand, decision.hand.estimate
    is_far = bool(left and details.is_far(left))
    if not details.payouts and not is_far:
        raise MissingError("details")
    if left is None:
        raise MissingError("field")
    seats, prizes = seats_for(hand, details), details.payouts[:left]
    # When one prize takes the pool, every chip is worth the same, and one stack can stand for many.
    spot = spot_with(
        decision,
        seats=seats,
        other_tables=rest_of_field(hand, details, seats, 1 if is_far else left - len(seats)),
        payouts=[sum(prizes) or details.prize_pool] if is_far else prizes,
        bounty_cash_share=CASH_SHARES[details.knockouts],
    )
    return Setting(spot, labels.IMPORTED_EARLY if is_far else labels.IMPORTED)


def in_chips(decision: PlayedDecision) -> Spot:
    """If the winner takes every big blind in play, a seat's value is its stack in big blinds."""
    seats = [{"stack": seat["stack"]} for seat in decision.spot["seats"]]
    big_blinds = sum(seat["stack"] for seat in seats) / (decision.spot["blinds"][1] or 1)
    return spot_with(decision, seats=seats, payouts=[big_blinds])


def setting_of(decision: PlayedDecision) -> Setting:
    try:
        return in_money(decision, Details.of(decision.hand.tournament))
    except MissingError as error:
        return Setting(in_chips(decision), labels.IMPORTED, str(error))
