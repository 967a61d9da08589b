"""Finds the hero's decisions before the flop, each as a spot that the engine can price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from games.poker.histories.hand import Hand, HandAction, Verb
from games.poker.tournament.betting import ALL_IN, FOLD, Action, Betting
from games.poker.tournament.spot import MAX_ACTIONS, Seat, Spot, check_decision
from games.text import InputError

MAX_DEPTH = 25


class LeftOut(StrEnum):
    NO_HERO = "no-hero"
    NO_DECISION = "no-decision"
    TOO_DEEP = "too-deep"
    COULD_CHECK = "could-check"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class HeroDecision:
    answer: str  # One of the engine's options. A limp and a check are calls.
    spot: dict[str, Any]  # All that `Spot.from_dict` needs, except for `payouts`.
    turn: int  # How many times the hero had acted already.


def table_of(hand: Hand) -> Spot:
    """Before anyone acts. A history has no prizes, so neither has this."""
    return Spot(
        blinds=(hand.small_blind, hand.big_blind),
        ante=hand.ante,
        big_blind_ante=hand.big_blind_ante,
        seats=tuple(Seat(seat.stack, float(seat.bounty or 0)) for seat in hand.seats),
        payouts=(),
        hero=hand.hero,
        hand=hand.hero_cards,
    )


def without_payouts(spot: Spot) -> dict[str, Any]:
    return {key: value for key, value in spot.to_dict().items() if key != "payouts"}


def rivals(betting: Betting, seat: int) -> list[int]:
    return [other for other in betting.players if other != seat]


def action_for(betting: Betting, move: HandAction) -> Action:
    """A bet that no rival can exceed is all in, since the rest of the stack can never be played."""
    deepest = max(map(betting.whole_stack, rivals(betting, move.seat)))
    if move.is_all_in or move.total >= min(betting.whole_stack(move.seat), deepest):
        return Action(move.seat, all_in=True)
    return Action(move.seat, to=move.total)


def actions_in(table: Spot, moves: Sequence[HandAction]) -> Iterator[Action]:
    """Folds go without saying."""
    betting = table.betting_after(())
    for move in moves:
        if move.verb not in (Verb.FOLDS, Verb.CHECKS):
            betting.fold_round_to(move.seat)
            betting.play(action := action_for(betting, move))
            yield action


def is_too_deep(spot: Spot, betting: Betting) -> bool:
    """Against one shove and nothing else, play after the flop hardly matters at any depth."""
    hero = spot.decision.seat
    deepest = max(spot.seats[seat].stack for seat in rivals(betting, hero))
    faces_one_shove = [action.all_in for action in spot.actions] == [True]
    return not faces_one_shove and min(spot.seats[hero].stack, deepest) > MAX_DEPTH * spot.big_blind


def decision_at(
    table: Spot, earlier: Sequence[HandAction], own: HandAction
) -> HeroDecision | LeftOut:
    spot = replace(table, actions=tuple(actions_in(table, earlier)))
    betting, turn = spot.betting, sum(move.seat == own.seat for move in earlier)
    if is_too_deep(spot, betting):
        return LeftOut.TOO_DEEP
    if len(betting.still_to_act) < 2 and not betting.owes(own.seat):
        return LeftOut.NO_DECISION
    check_decision(spot)
    if own.verb == Verb.FOLDS:
        is_a_choice = betting.may_fold(own.seat)
        return (
            HeroDecision(FOLD, without_payouts(spot), turn) if is_a_choice else LeftOut.COULD_CHECK
        )
    if (to := action_for(betting, own).to) is None:
        return HeroDecision(ALL_IN, without_payouts(spot), turn)
    option = betting.move_to(own.seat, to).option
    return HeroDecision(option, without_payouts(replace(spot, hero_to=to)), turn)


def findings_in(hand: Hand) -> Iterator[HeroDecision | LeftOut]:
    """One for each of the hero's turns before the flop."""
    table, moves = table_of(hand), hand.preflop
    for place, own in enumerate(moves[:MAX_ACTIONS]):
        if own.seat == hand.hero:
            try:
                yield decision_at(table, moves[:place], own)
            except InputError:
                yield LeftOut.IMPOSSIBLE


def decisions_in(hand: Hand) -> list[HeroDecision]:
    return [found for found in findings_in(hand) if isinstance(found, HeroDecision)]


def why_left_out(hand: Hand) -> LeftOut | None:
    """Why the hero's last turn was no decision, unless one of their turns was."""
    reason = LeftOut.NO_HERO if hand.hero is None else LeftOut.NO_DECISION
    for found in findings_in(hand):
        if isinstance(found, HeroDecision):
            return None
        reason = found
    return reason
