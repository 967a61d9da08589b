"""What a seat may do at its turn. These few rules give the tree its whole shape."""

from games.poker.tournament.betting import ALL_IN, CALL, FOLD, RAISE, Betting, Move
from games.poker.tournament.spot import Spot

# A call that costs this share of the effective stack leaves too little to fold later.
DEAREST_CALL = 1 / 3
# The raise first in, in big blinds. It may take up to that share of the effective stack.
RAISE_SIZE, SMALL_BLIND_RAISE_SIZE = 2, 3
DEAREST_RAISE = 1 / 5


def may_join(table: Spot, betting: Betting, seat: int, rivals: list[int]) -> bool:
    """Whether people really call from this seat, where they can afford to."""
    small_blind, big_blind = len(table.seats) - 2, len(table.seats) - 1
    if not betting.all_in and betting.full_call == table.big_blind:
        return seat == small_blind or not {small_blind, big_blind}.isdisjoint(betting.posted_all_in)
    is_crowded = len(betting.acted.intersection(rivals)) >= 2
    return not is_crowded or seat == big_blind or seat in betting.acted


def small_bets(table: Spot, betting: Betting, seat: int, rivals: list[int]) -> list[Move]:
    """`rivals` are the other seats that have cards and chips."""
    effective = min(table.seats[seat].stack, max(table.seats[each].stack for each in rivals))
    is_small_blind = len(table.seats) > 2 and seat == len(table.seats) - 2
    raised = table.big_blind * (SMALL_BLIND_RAISE_SIZE if is_small_blind else RAISE_SIZE)
    moves = []
    is_cheap = betting.full_call - betting.bets[seat] < DEAREST_CALL * effective
    if betting.owes(seat) and is_cheap and may_join(table, betting, seat, rivals):
        moves.append(Move(seat, CALL, betting.full_call))
    if not betting.acted and raised <= DEAREST_RAISE * effective:
        moves.append(Move(seat, RAISE, raised))
    return [move for move in moves if move.to < betting.whole_stack(seat)]


def options_at(table: Spot, betting: Betting, seat: int) -> list[Move]:
    """The first is the fold, or the check where nothing is owed.

    >>> table = Spot.from_dict({"seats": [{"stack": 30}] * 3, "blinds": [1, 2], "payouts": [1]})
    >>> [(move.option, move.to) for move in options_at(table, table.betting, 0)]
    [('fold', 0.0), ('raise', 4), ('all in', 30.0)]
    """
    rivals = [other for other in betting.still_to_act if other != seat]
    if not rivals and not betting.owes(seat):
        return [Move(seat, CALL, betting.bets[seat])]
    passive = Move(seat, FOLD if betting.may_fold(seat) else CALL, betting.bets[seat])
    has_small_bets = rivals and not table.is_all_in_or_fold
    between = small_bets(table, betting, seat, rivals) if has_small_bets else []
    return [passive, *between, Move(seat, ALL_IN, betting.whole_stack(seat))]
