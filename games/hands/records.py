"""A whole hand as JSON. These records are stored, so every later release must read them."""

from decimal import Decimal
from typing import Any

from games.poker.histories.hand import Hand, HandAction, SeatedPlayer, Street, Verb

AS_THEY_ARE = (
    "room", "number", "tournament", "tournament_name", "played_at", "currency", "small_blind",
    "big_blind", "ante", "big_blind_ante", "hero",
)  # fmt: skip
LISTS = ("board", "cards", "returned", "collected")


def record_of(hand: Hand) -> dict[str, Any]:
    return {
        **{name: getattr(hand, name) for name in AS_THEY_ARE + LISTS},
        "seats": [
            [name, stack, None if bounty is None else str(bounty)]
            for name, stack, bounty in hand.seats
        ],
        "actions": hand.actions,
    }


def hand_from(record: dict[str, Any]) -> Hand:
    lists: dict[str, Any] = {
        name: None if record[name] is None else tuple(record[name]) for name in LISTS
    }
    return Hand(
        **{name: record[name] for name in AS_THEY_ARE},
        **lists,
        seats=tuple(
            SeatedPlayer(name, stack, None if bounty is None else Decimal(bounty))
            for name, stack, bounty in record["seats"]
        ),
        actions=tuple(
            HandAction(Street(street), seat, Verb(verb), *chips)
            for street, seat, verb, *chips in record["actions"]
        ),
    )
