"""Finds the hero's decision in a hand, if it is one that the model covers."""

from enum import StrEnum
from typing import NamedTuple

from games.poker.histories.hand import Action, Hand

MAX_DEPTH = 20


class LeftOut(StrEnum):
    NO_HERO = "no-hero"
    NO_DECISION = "no-decision"
    SIDE_POTS = "side-pots"
    TOO_DEEP = "too-deep"
    SMALL_BET = "small-bet"
    NOT_A_SHOVE = "not-a-shove"
    MULTIWAY = "multiway"


class Decision(NamedTuple):
    shover: int | None
    answer: str


def behind_antes(hand: Hand) -> list[float]:
    stacks = [seat.stack - hand.ante for seat in hand.seats]
    stacks[-1] -= hand.big_blind_ante
    return stacks


def is_shove(hand: Hand, action: Action) -> bool:
    """All in, or enough to put everyone still to act all in, which comes to the same."""
    stacks = behind_antes(hand)
    most = min(stacks[action.seat], max(stacks[action.seat + 1 :], default=0))
    return action.verb == "raises" and action.seat < len(stacks) - 1 and action.total >= most


def first_in(hand: Hand, own: Action) -> Decision | LeftOut:
    later = [seat.stack for seat in hand.seats[own.seat + 1 :]]
    if not later:
        return LeftOut.NO_DECISION
    if min(hand.seats[own.seat].stack, max(later)) > MAX_DEPTH * hand.big_blind:
        return LeftOut.TOO_DEEP
    if own.verb == "folds":
        return Decision(None, "fold")
    return Decision(None, "shove") if is_shove(hand, own) else LeftOut.SMALL_BET


def facing(hand: Hand, own: Action, entered: list[Action]) -> Decision | LeftOut:
    if len(entered) > 1:
        return LeftOut.MULTIWAY
    if entered[0].seat > own.seat or not is_shove(hand, entered[0]):
        return LeftOut.NOT_A_SHOVE
    return Decision(entered[0].seat, "fold" if own.verb == "folds" else "call")


def find_decision(hand: Hand) -> Decision | LeftOut:
    if hand.hero is None:
        return LeftOut.NO_HERO
    turn = next((turn for turn, each in enumerate(hand.preflop) if each.seat == hand.hero), None)
    if turn is None:
        return LeftOut.NO_DECISION
    own = hand.preflop[turn]
    entered = [action for action in hand.preflop[:turn] if action.verb != "folds"]
    found = facing(hand, own, entered) if entered else first_in(hand, own)
    if isinstance(found, Decision) and min(behind_antes(hand)) <= hand.big_blind:
        return LeftOut.SIDE_POTS
    return found
