"""Writes PokerStars hands, and a whole tournament of them, from a few figures."""

from itertools import cycle


def hand_text(stacks, hero, moves, *, cards="Ah Qd", blind=100, number=1, winner=None):
    """`moves` has a word for each turn: `f` folds, `k` checks, and a number is a total bet."""
    names = ["Hero" if seat == hero else f"rival{seat}" for seat in range(len(stacks))]
    bets, live = [0] * (len(stacks) - 2) + [blind // 2, blind], set(range(len(stacks)))
    lines = [
        f"PokerStars Hand #{number}: Tournament #88, $10+$1 USD Hold'em No Limit - Level I "
        f"({blind // 2}/{blind}) - 2026/03/01 {10 + number // 60}:{number % 60:02}:00 ET",
        f"Table '88 1' 9-max Seat #{max(len(stacks) - 2, 1)} is the button",
        *(f"Seat {at + 1}: {names[at]} ({stack} in chips)" for at, stack in enumerate(stacks)),
        f"{names[-2]}: posts small blind {blind // 2}",
        f"{names[-1]}: posts big blind {blind}",
        "*** HOLE CARDS ***",
        f"Dealt to Hero [{cards}]",
    ]
    turns = (
        seat for seat in cycle(range(len(stacks))) if seat in live and bets[seat] < stacks[seat]
    )
    for move, seat in zip(moves.split(), turns, strict=False):
        if move in "fk":
            live -= {seat} if move == "f" else set()
            lines.append(f"{names[seat]}: {'folds' if move == 'f' else 'checks'}")
            continue
        total, highest = int(move), max(bets)
        raises = f"raises {total - highest} to {total}"
        lines.append(
            f"{names[seat]}: {raises if total > highest else f'calls {total - bets[seat]}'}"
        )
        bets[seat] = total
    *_, second, highest = sorted(bets)
    pot = sum(bets) - (highest - second)
    if highest > second:
        lines.append(f"Uncalled bet ({highest - second}) returned to {names[bets.index(highest)]}")
    lines.append(f"{names[max(live) if winner is None else winner]} collected {pot} from pot")
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {pot} | Rake 0", "", ""])


def many_tables():
    """Of 180 who began with 1,500, the hero calls rightly at once and wrongly on the bubble."""
    late = {"blind": 1000}
    return "".join([
        hand_text([1500] * 4, 3, "f f 1500 1500", cards="Ah Kd", blind=100, number=1),
        hand_text([2500, 3000, 2000, 3300], 1, "f 200 f f", number=2),
        hand_text([6000, 4000, 5000, 7000], 2, "400 f f f", cards="7h 2d", blind=200, number=3),
        hand_text([9000, 9500, 11000, 9000], 1, "f 9500 f f", number=4, **late),
        hand_text([9000, 8000, 12000, 10000], 3, "f f 12000 10000", cards="5h 2d", number=5,
                  winner=2, **late),
    ])  # fmt: skip
