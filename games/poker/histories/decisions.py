"""Finds the hero's folds and all-ins in a hand, each as a spot that the model can price."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from games.poker.histories.hand import Hand, HandAction, Verb
from games.poker.tournament.assumptions import Entry, assumed_range
from games.poker.tournament.betting import Action, Betting
from games.poker.tournament.spot import MAX_ACTIONS, Seat, Spot, check_decision
from games.text import InputError

FOLD, ALL_IN = "fold", "all in"
MAX_DEPTH = 25
# A bet that keeps back no more than this share of the stack, or a big blind, is as good as all in.
NEXT_TO_NOTHING = 0.2
# A call of an all-in for less than this share of the stack commits nobody to the rest of it.
CHEAP_CALL = 1 / 3


class LeftOut(StrEnum):
    NO_HERO = "no-hero"
    NO_DECISION = "no-decision"
    TOO_DEEP = "too-deep"
    SMALL_BET = "small-bet"
    COULD_CHECK = "could-check"
    MULTIWAY = "multiway"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class HeroDecision:
    answer: str
    spot: dict[str, Any]  # All that `Spot.from_dict` needs, except for `payouts`.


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
    return [other for other in range(len(betting.bets)) if other not in (seat, *betting.folded)]


def whole_stack(betting: Betting, seat: int) -> float:
    return betting.bets[seat] + betting.behind[seat]


def at_stake(betting: Betting, seat: int, others: Iterable[int]) -> float:
    """The seat's effective stack against the deepest of the others."""
    deepest = max((whole_stack(betting, other) for other in others), default=0)
    return min(whole_stack(betting, seat), deepest)


def total_of(betting: Betting, move: HandAction) -> float:
    """More than at the table, if it calls a bet that the model has rounded up to all in."""
    return max(move.total, betting.bets[move.seat] + betting.owes(move.seat))


def is_committed(table: Spot, betting: Betting, move: HandAction) -> bool:
    """Whether it is all in, covers everyone left, or is a raise that keeps next to nothing back."""
    stack = at_stake(betting, move.seat, rivals(betting, move.seat))
    keeps_little = stack - move.total <= max(table.big_blind, NEXT_TO_NOTHING * stack)
    is_nearly_all = move.verb == Verb.RAISES and keeps_little
    return move.is_all_in or move.total >= stack or is_nearly_all


def largest_all_in(betting: Betting) -> float:
    return max((betting.bets[seat] for seat in betting.all_in), default=0)


def meets_an_all_in(betting: Betting, move: HandAction) -> bool:
    """Whether it calls one. A raise does too if the model has put in more than the table did."""
    return largest_all_in(betting) >= max(move.total, *betting.bets)


def in_with_chips(betting: Betting, seat: int) -> list[int]:
    """The seat's rivals who chose to come in, and can still bet."""
    entered = (other for other in rivals(betting, seat) if other in betting.acted)
    return [other for other in entered if betting.behind[other]]


def is_all_in(table: Spot, betting: Betting, move: HandAction) -> bool:
    """A call of an all-in is one too, unless it is cheap beside what the hero has at stake."""
    hero = table.decision.seat
    others = in_with_chips(betting, hero) if move.seat == hero else [hero]
    is_cheap = total_of(betting, move) < CHEAP_CALL * at_stake(betting, move.seat, others)
    return is_committed(table, betting, move) or (meets_an_all_in(betting, move) and not is_cheap)


def is_crowded(spot: Spot, betting: Betting) -> bool:
    """Those who flat-called an all-in count, as the model would have to make them fold."""
    others = in_with_chips(betting, spot.decision.seat)
    callers = [seat for seat in others if betting.bets[seat] == largest_all_in(betting)]
    return len([*betting.posted_all_in, *betting.all_in, *callers]) >= spot.most_all_in


def entry_of(move: HandAction, earlier: Sequence[HandAction]) -> Entry:
    raises = sum(each.verb == Verb.RAISES for each in earlier)
    if move.verb != Verb.RAISES:
        return (Entry.LIMP, Entry.CALL, Entry.CALL_OF_RERAISE)[min(raises, 2)]
    if raises:
        return Entry.RERAISE
    is_limped = any(each.verb == Verb.CALLS for each in earlier)
    return Entry.RAISE_OVER_LIMPS if is_limped else Entry.RAISE


def actions_in(table: Spot, moves: Sequence[HandAction]) -> Iterator[Action]:
    """The moves before a decision, as the model has them. Folds go without saying."""
    betting = table.betting_after(())
    for turn, move in enumerate(moves):
        if move.verb in (Verb.FOLDS, Verb.CHECKS):
            continue
        betting.fold_round_to(move.seat)
        # A seat that goes on to act again had kept its choice open.
        acts_again = move.seat in (table.hero, *(later.seat for later in moves[turn + 1 :]))
        assumed = assumed_range(table, move.seat, entry_of(move, moves[:turn]))
        if acts_again or not is_all_in(table, betting, move):
            action = Action(move.seat, to=total_of(betting, move), range=assumed)
        else:
            # The solver has a seat that owes nothing check, so it has no range for its shove.
            action = Action(
                move.seat, all_in=True, range=None if betting.owes(move.seat) else assumed
            )
        betting.play(action)
        yield action


def is_too_deep(spot: Spot, betting: Betting) -> bool:
    """Facing one shove and nothing else, all in or fold is the choice at any depth."""
    hero = spot.decision.seat
    deepest = max((spot.seats[seat].stack for seat in rivals(betting, hero)), default=0)
    faces_one_shove = [action.all_in for action in spot.actions] == [True]
    return not faces_one_shove and min(spot.seats[hero].stack, deepest) > MAX_DEPTH * spot.big_blind


def decision_at(
    table: Spot, earlier: Sequence[HandAction], own: HandAction
) -> HeroDecision | LeftOut:
    spot = replace(table, actions=tuple(actions_in(table, earlier)))
    betting = spot.betting
    if is_too_deep(spot, betting):
        return LeftOut.TOO_DEEP
    if not betting.owes(own.seat):
        return LeftOut.COULD_CHECK
    if own.verb != Verb.FOLDS and not is_all_in(table, betting, own):
        return LeftOut.SMALL_BET
    if is_crowded(spot, betting):
        return LeftOut.MULTIWAY
    check_decision(spot)
    return HeroDecision(FOLD if own.verb == Verb.FOLDS else ALL_IN, without_payouts(spot))


def findings_in(hand: Hand) -> Iterator[HeroDecision | LeftOut]:
    """One for each of the hero's turns before the flop, until they are as good as all in."""
    table, moves = table_of(hand), hand.preflop
    for turn, own in enumerate(moves[:MAX_ACTIONS]):
        if own.seat != hand.hero:
            continue
        try:
            found = decision_at(table, moves[:turn], own)
        except InputError:
            found = LeftOut.IMPOSSIBLE
        yield found
        if isinstance(found, HeroDecision) and own.verb == Verb.RAISES:
            return


def decisions_in(hand: Hand) -> list[HeroDecision]:
    return [found for found in findings_in(hand) if isinstance(found, HeroDecision)]


def find_decision(hand: Hand) -> HeroDecision | LeftOut:
    """The hero's last decision, or else why their last turn was not one."""
    nothing = LeftOut.NO_HERO if hand.hero is None else LeftOut.NO_DECISION
    latest_first = [*findings_in(hand)][::-1] or [nothing]
    return next(
        (found for found in latest_first if isinstance(found, HeroDecision)), latest_first[0]
    )
