import json
from collections.abc import Sequence
from typing import NoReturn

from games.endgame.engine import plans, rules
from games.endgame.engine.hands import PlannedHand
from games.fair.draws import Draws
from games.poker.cards.deck import CARDS
from games.poker.tournament.spot import MAX_SEATS
from games.text import InputError, excerpt
from games.verifier.reading import fields
from games.verifier.reading.fields import Claims, Receipt
from games.verifier.rounds.endgame_seating import as_object, read_seating, whole_numbers
from games.verifier.verdicts import UnreadableError

MAX_PLAN_LENGTH = 100_000


def listed(values: object) -> str:
    return ", ".join(map(str, values)) if isinstance(values, list) else str(values)


def expect(key: str, stated: object, expected: object) -> None:
    if stated != expected:
        raise InputError(
            "“%(key)s” is %(stated)s, but the rules give %(expected)s.",
            key=key,
            stated=excerpt(listed(stated) or "–", 80),
            expected=excerpt(listed(expected) or "–", 80),
        )


def read_cards(receipt: Receipt) -> tuple[list[str], list[str]]:
    pairs = fields.items(receipt, "cards", fields.as_text, MAX_SEATS)
    return pairs, fields.items(receipt, "board", fields.as_text, rules.BOARD_CARDS)


def in_order_of_dealing(pairs: list[str], board: list[str]) -> list[str]:
    return [*(card for pair in pairs for card in rules.split_pair(pair)), *board]


def read_answers(receipt: Receipt) -> list[str]:
    return [] if receipt.get("answer") is None else [fields.word(receipt, "answer")]


def refuse_plan(*_details: object) -> NoReturn:
    raise InputError("The plan is not one that the rules allow.")


def check_plan(receipt: Receipt) -> None:
    text = fields.text(receipt, "plan")
    try:
        plan = json.loads(text[:MAX_PLAN_LENGTH], parse_constant=refuse_plan)
        planned, ranges = read_seating(as_object(plan, "plan")), as_object(plan.get("ranges"), "")
    except (ValueError, RecursionError):
        refuse_plan()
    if len(text) > MAX_PLAN_LENGTH or not all(isinstance(each, str) for each in ranges.values()):
        refuse_plan()
    if planned != read_seating(receipt) or not fields.same_json(plan["spot"], receipt["spot"]):
        raise InputError("The hand was not dealt at the table that the plan describes.")


def check_answer(receipt: Receipt, unanswered: PlannedHand) -> None:
    asked, answers = unanswered.waits_for, read_answers(receipt)
    is_void = fields.is_void(receipt)
    allowed = [[rules.FOLD], [rules.all_in_answer(asked)]] if asked and not is_void else [[]]
    if answers not in allowed or (is_void and not asked):
        raise InputError("The answer is not one that you could have given in this hand.")


def check_opponents(receipt: Receipt, hand: PlannedHand, seats: range) -> None:
    stated, planned = whole_numbers(receipt, "all_in"), rules.all_in_seats(hand.progress[0])
    for seat in seats:
        if (seat in stated) != (seat in planned):
            position = hand.spot.positions[seat]
            raise InputError("%(position)s did not act as the plan said.", position=position)


def check_draws(receipt: Receipt, draws: Draws) -> None:
    seating, (pairs, board) = read_seating(receipt), read_cards(receipt)
    cards = rules.deal_cards(draws, len(seating.stacks))
    expect("cards", pairs, cards.pairs)
    expect("board", board, cards.board)
    check_plan(receipt)
    dealt = (seating.spot, seating.hero, fields.text(receipt, "plan"), cards)
    # In order of action, or an opponent who strays would make the player's answer look wrong.
    unanswered = PlannedHand(*dealt)
    check_opponents(receipt, unanswered, range(seating.hero))
    check_answer(receipt, unanswered)
    hand = PlannedHand(*dealt, *read_answers(receipt))
    check_opponents(receipt, hand, range(seating.hero + 1, len(seating.stacks)))
    expect("all_in", whole_numbers(receipt, "all_in"), rules.all_in_seats(hand.progress[0]))


def showdown_of(receipt: Receipt) -> rules.Showdown:
    """From the receipt's own cards and actions, which `check_draws` holds to the deal."""
    seating, (pairs, board) = read_seating(receipt), read_cards(receipt)
    cards = in_order_of_dealing(pairs, board)
    is_whole = len(pairs) == len(seating.stacks) and len(board) == rules.BOARD_CARDS
    if not is_whole or len(set(cards) & set(CARDS)) != len(cards):
        raise UnreadableError("The pots cannot be checked, because these cards are not a deal.")
    all_in = whole_numbers(receipt, "all_in")
    betting, _ = rules.bet_round(seating.spot, lambda decision: decision.seat in all_in)
    return rules.Showdown(betting, pairs, board)


def check_payout(receipt: Receipt) -> None:
    played = read_seating(receipt) if fields.is_void(receipt) else showdown_of(receipt)
    expect("stacks", whole_numbers(receipt, "stacks"), played.stacks)


def place_in_series(receipt: Receipt) -> tuple[str, int]:
    return fields.word(receipt, "table"), fields.integer(receipt, "hand_number")


def left_by(receipt: Receipt) -> Receipt:
    """The seating that a hand leaves for the next."""
    before, stacks = read_seating(receipt), whole_numbers(receipt, "stacks")
    knockouts = {} if fields.is_void(receipt) else showdown_of(receipt).knockouts
    bounties, _ = rules.claim_bounties(before.bounties, knockouts)
    order = rules.next_order(stacks[: len(before.stacks)])
    return {
        "hand_number": before.hand_number + 1,
        "players": [before.players[seat] for seat in order],
        "hero": order.index(before.hero) if before.hero in order else -1,
        "stacks": [stacks[seat] for seat in order],
        "bounties": [bounties[seat] for seat in order],
        "payouts": before.payouts,
    }


def check_sequel(earlier: Receipt, later: Receipt) -> None:
    seating = read_seating(later)._asdict()
    is_same_table = seating["table"] == fields.word(earlier, "table")
    for key, expected in (left_by(earlier) if is_same_table else {"hand_number": 1}).items():
        if seating[key] != expected:
            raise InputError(
                "This hand starts with %(key)s %(stated)s, but the last one left %(expected)s.",
                key=key,
                stated=listed(seating[key]),
                expected=listed(expected),
            )


def essentials(receipt: Receipt) -> Receipt:
    pairs, board = read_cards(receipt)
    return {
        "seating": read_seating(receipt)._asdict(),
        "plan": plans.hash_of(fields.text(receipt, "plan")),
        "cards": pairs,
        "board": board,
        "all_in": whole_numbers(receipt, "all_in"),
        "answer": "".join(read_answers(receipt)),
        "stacks": whole_numbers(receipt, "stacks"),
    }


def claims(receipt: Receipt) -> Claims:
    seating = read_seating(receipt)
    pairs = fields.items(receipt, "cards", fields.as_text, MAX_SEATS)
    bet = {key: listed(value) for key, value in seating._asdict().items()}
    bet["plan"] = plans.hash_of(fields.text(receipt, "plan"))
    posted = seating.spot.betting_after(()).posted_all_in
    before = [
        seat for seat in whole_numbers(receipt, "all_in") if seat < seating.hero or seat in posted
    ]
    shown = {"your cards": "".join(pairs[seating.hero :][:1]), "all in before you": listed(before)}
    return Claims(bet, read_answers(receipt), shown)


def check_bets(sent: Sequence[Receipt], claimed: dict[str, str]) -> None:
    """Even a salt that was refused has been seen, so the plan must not change after it."""
    for bet in sent:
        if bet.get("table") == claimed["table"] and bet.get("plan") != claimed["plan"]:
            raise InputError("The house changed its plan after it had seen a salt for this hand.")


def agreements(receipt: Receipt, draws: Draws) -> list[tuple[int, bool]]:
    stated = in_order_of_dealing(*read_cards(receipt))
    drawn = rules.draw_deck(draws, len(stated))
    both = enumerate(zip(stated, drawn, strict=True))
    return [(len(CARDS) - cursor, one == other) for cursor, (one, other) in both]


def outcome(draws: Draws) -> list[str]:
    """The deck's order is the same for any table, and a full one uses this much of it."""
    return rules.draw_deck(draws, 2 * MAX_SEATS + rules.BOARD_CARDS)
