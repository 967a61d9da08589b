"""Hands as the public interface gives them, each with its decisions."""

from dataclasses import fields, replace

from games.poker.histories import reading
from games.poker.histories.decisions import HeroDecision, decisions_in
from games.poker.histories.hand import Hand

FIELDS = [field.name for field in fields(Hand)]


class PlayedHand(Hand):
    __slots__ = ()

    @property
    def decisions(self) -> list[HeroDecision]:
        return decisions_in(self)


def read_hands(data: bytes) -> reading.Reading:
    """The hands in one file or zip, oldest first, its summaries, and a reason for all the rest."""
    read = reading.read_hands(data)
    hands = [PlayedHand(*(getattr(hand, name) for name in FIELDS)) for hand in read.hands]
    return replace(read, hands=[*hands])
