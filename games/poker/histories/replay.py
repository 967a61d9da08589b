"""Follows a hand's chips from move to move, and checks them against how its history ends."""

import re

from games.poker.cards.deck import HOLDING_INDEX
from games.poker.histories.hand import Chips, Hand, HandAction, Street, Verb
from games.poker.histories.notation import NOT_A_DIGIT
from games.poker.histories.seating import HandSeating
from games.poker.histories.transcript import Move, Transcript
from games.poker.tournament.fields import LARGEST_AMOUNT
from games.text import InputError, Phrase, excerpt

FIGURE = re.compile(r"[ \[(]\d+\b")
QUOTE_LENGTH = 80


class ChipFollower:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.seating = HandSeating(transcript)
        self.order, self.stakes = self.seating.order, self.seating.stakes()
        self.slack = transcript.slack
        self.behind = [transcript.seats[name].stack for name in self.order]
        self.bets: list[Chips] = [0] * len(self.order)
        self.uncalled = self.bets.copy()
        self.street = Street.PREFLOP
        self.actions: list[HandAction] = []
        for move in transcript.moves:
            self.play(move)
        self.close_street()

    def close_street(self) -> None:
        *_, second, highest = sorted(self.bets)
        self.uncalled[self.bets.index(highest)] += highest - second
        self.bets = [0] * len(self.order)

    def verb_of(self, move: Move, total: Chips) -> Verb:
        if move.street == Street.POSTING:
            return self.seating.verb_of(move)
        if move.verb not in (None, Verb.BETS):
            return move.verb
        highest = max(*self.bets, self.stakes.big_blind * (move.street == Street.PREFLOP))
        if total <= highest:
            return Verb.CALLS
        return Verb.RAISES if highest else Verb.BETS

    def play(self, move: Move) -> None:
        if move.street > self.street:
            self.close_street()
            self.street = move.street
        seat = self.order.index(move.name)
        added = round(move.to - self.bets[seat], 2) if move.to else move.added
        if added < 0:
            raise InputError("a player raises to less than they had already bet.")
        if added > self.behind[seat] + self.slack:
            raise InputError("a player puts in more chips than they have.")
        is_all_in = added > 0 and added >= self.behind[seat] - self.slack
        if is_all_in:
            added = self.behind[seat]
        verb = self.verb_of(move, self.bets[seat] + added)
        self.behind[seat] = round(self.behind[seat] - added, 2)
        if verb != Verb.ANTE:
            self.bets[seat] = round(self.bets[seat] + added, 2)
        self.actions.append(HandAction(move.street, seat, verb, added, self.bets[seat], is_all_in))

    @property
    def paid(self) -> Chips:
        return round(sum(action.added for action in self.actions), 2)

    def by_seat(self, amounts: dict[str, Chips]) -> list[Chips]:
        return [amounts.get(name, 0) for name in self.order]

    def pots(self) -> list[Chips]:
        """With no line that returns an uncalled bet, rooms differ on whether it is in the pot."""
        if self.transcript.returned:
            return [round(self.paid - sum(self.transcript.returned.values()), 2)]
        return [self.paid, round(self.paid - sum(self.uncalled), 2)]

    def agrees(self, stated: Chips, *totals: Chips) -> bool:
        return any(abs(stated - total) <= self.slack for total in totals)

    def check(self) -> None:
        pots, stated = self.pots(), self.transcript.pot
        figure = round(sum(self.transcript.collected.values()), 2) if stated is None else stated
        if self.agrees(figure, *pots):
            return
        total = min(pots, key=lambda pot: abs(pot - figure))
        if total < 0:
            raise InputError("more chips are returned than were bet.")
        if stated is None:
            raise InputError(
                "its bets add up to %(total)s, but the players collect %(stated)s.",
                total=total,
                stated=figure,
            )
        digits = NOT_A_DIGIT.sub("", str(stated))
        if self.transcript.stops_at_pot and any(str(pot).startswith(digits) for pot in pots):
            raise InputError("it is cut off in its pot line.")
        raise InputError(
            "its bets add up to %(total)s, but its pot line says %(stated)s.",
            total=total,
            stated=stated,
        )

    def result(self) -> tuple[list[Chips], list[Chips] | None]:
        """What each seat got back, and what it won."""
        stated = self.transcript.returned
        returned = self.by_seat(stated) if stated else self.uncalled
        collected = self.by_seat(self.transcript.collected)
        if self.agrees(sum(collected) + sum(returned), self.paid):
            return returned, collected
        if not self.agrees(sum(collected), self.paid):
            return returned, None
        # This room counts an uncalled bet as won.
        returned = list(map(min, returned, collected))
        return returned, [won - back for won, back in zip(collected, returned, strict=True)]

    def hand(self) -> Hand:
        self.check()
        if not all(0 < self.transcript.seats[name].stack <= LARGEST_AMOUNT for name in self.order):
            raise InputError("a stack is 0, or over a trillion.")
        transcript, hero = self.transcript, self.transcript.hero
        known = {name: cards for name, cards in transcript.cards.items() if cards in HOLDING_INDEX}
        if hero and (hero not in self.order or hero not in known):
            raise InputError("its hole cards make no sense.")
        returned, collected = self.result()
        return Hand(
            *transcript.heading,
            *self.stakes,
            seats=tuple(transcript.seats[name] for name in self.order),
            hero=self.order.index(hero) if hero else None,
            actions=tuple(self.actions),
            board=tuple(transcript.board),
            cards=tuple(map(known.get, self.order)),
            returned=tuple(round(chips, 2) for chips in returned),
            collected=tuple(round(chips, 2) for chips in collected) if collected else None,
        )


def with_unread_line(cause: Phrase, unread: list[str]) -> Phrase:
    """A line with a figure in it is the likeliest to have moved chips."""
    if not unread:
        return cause
    line = excerpt(next(filter(FIGURE.search, unread), unread[0]), QUOTE_LENGTH)
    return Phrase("%(cause)s This line was not understood: “%(line)s”", cause=cause, line=line)


def replay(transcript: Transcript) -> Hand:
    try:
        return ChipFollower(transcript).hand()
    except InputError as error:
        raise InputError(
            "Hand %(number)s could not be read: %(detail)s",
            number=transcript.heading.number,
            detail=with_unread_line(error.phrase, transcript.unread),
        ) from error
