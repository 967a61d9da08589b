"""A whole hand as the pictures of its table, one for each thing that happens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.poker.histories.hand import Hand, HandAction, Street, Verb
from games.poker.tournament.spot import position_names
from games.table.formatting import trimmed

STREETS = {
    Street.FLOP: gettext_lazy("The flop"),
    Street.TURN: gettext_lazy("The turn"),
    Street.RIVER: gettext_lazy("The river"),
}
BOARD_SIZES = {Street.FLOP: 3, Street.TURN: 4, Street.RIVER: 5}
CAPTIONS = {
    Verb.FOLDS: gettext_lazy("%(position)s folds"),
    Verb.CHECKS: gettext_lazy("%(position)s checks"),
    Verb.CALLS: gettext_lazy("%(position)s calls %(added)s BB"),
    Verb.BETS: gettext_lazy("%(position)s bets %(total)s BB"),
    Verb.RAISES: gettext_lazy("%(position)s raises to %(total)s BB"),
}


@dataclass(frozen=True)
class ReplayedSeat:
    """Amounts are in big blinds."""

    position: str
    place: int  # Clockwise from the hero, who is at the bottom.
    is_hero: bool
    has_button: bool
    bounty: float
    stack: float
    cards: tuple[str, ...] = ()
    bet: float = 0
    won: float = 0
    is_folded: bool = False
    is_all_in: bool = False


@dataclass(frozen=True)
class Frame:
    caption: str
    chairs: tuple[ReplayedSeat, ...]
    board: tuple[str, ...]
    pot: float
    actor: ReplayedSeat | None = None


def split(cards: str | None) -> tuple[str, ...]:
    return (cards[:2], cards[2:]) if cards else ()


class Replayer:
    def __init__(self, hand: Hand) -> None:
        self.hand, self.positions = hand, position_names(len(hand.seats))
        self.chairs = [self.first_chair(seat) for seat in range(len(hand.seats))]
        self.street, self.pot = Street.PREFLOP, 0.0
        self.frames = list(self.play())

    def first_chair(self, seat: int) -> ReplayedSeat:
        hand, count = self.hand, len(self.hand.seats)
        return ReplayedSeat(
            position=self.positions[seat],
            place=(seat - (hand.hero or 0)) % count,
            is_hero=seat == hand.hero,
            has_button=seat == max(count - 3, 0),
            bounty=float(hand.seats[seat].bounty or 0),
            stack=hand.seats[seat].stack / hand.big_blind,
            cards=split(hand.cards[seat]) if seat == hand.hero else (),
        )

    def frame(self, caption: str, actor: ReplayedSeat | None = None) -> Frame:
        board = self.hand.board[: BOARD_SIZES.get(self.street, 0)]
        return Frame(caption, tuple(self.chairs), board, self.pot, actor)

    def take(self, action: HandAction) -> None:
        chair, added = self.chairs[action.seat], action.added / self.hand.big_blind
        self.pot += added
        self.chairs[action.seat] = replace(
            chair,
            stack=0 if action.is_all_in else chair.stack - added,
            bet=action.total / self.hand.big_blind,
            is_folded=action.verb == Verb.FOLDS,
            is_all_in=chair.is_all_in or action.is_all_in,
        )

    def caption(self, action: HandAction) -> str:
        caption = CAPTIONS[action.verb] % {
            "position": self.positions[action.seat],
            "added": trimmed(action.added / self.hand.big_blind, 1),
            "total": trimmed(action.total / self.hand.big_blind, 1),
        }
        return _("%(action)s, all in") % {"action": caption} if action.is_all_in else caption

    def deal_to(self, last: Street) -> Iterator[Frame]:
        for street, size in BOARD_SIZES.items():
            if self.street < street <= last and size <= len(self.hand.board):
                self.street = street
                self.chairs = [replace(chair, bet=0) for chair in self.chairs]
                yield self.frame(str(STREETS[street]))

    def show_cards(self) -> Iterator[Frame]:
        pairs = zip(self.chairs, self.hand.cards, strict=True)
        shown = [replace(chair, cards=split(cards)) for chair, cards in pairs]
        if shown != self.chairs:
            self.chairs = shown
            yield self.frame(_("The cards are shown"))

    def result(self) -> Frame:
        hand, stacks = self.hand, self.hand.final_stacks
        if not stacks or not hand.collected:
            return self.frame(_("The history does not say who won"))
        self.chairs = [
            replace(
                chair,
                stack=stack / hand.big_blind,
                won=won / hand.big_blind,
                bet=0,
                is_all_in=False,
            )
            for chair, stack, won in zip(self.chairs, stacks, hand.collected, strict=True)
        ]
        self.pot = sum(chair.won for chair in self.chairs)
        wins = (
            _("%(position)s wins %(pot)s BB")
            % {"position": each.position, "pot": trimmed(each.won, 1)}
            for each in self.chairs
            if each.won
        )
        return self.frame(" · ".join(wins))

    def play(self) -> Iterator[Frame]:
        moves = [action for action in self.hand.actions if action.verb in CAPTIONS]
        for post in (action for action in self.hand.actions if action.verb not in CAPTIONS):
            self.take(post)
        yield self.frame(_("The blinds are posted"))
        for action in moves:
            yield from self.deal_to(action.street)
            self.take(action)
            yield self.frame(self.caption(action), self.chairs[action.seat])
        yield from self.show_cards()
        yield from self.deal_to(Street.RIVER)
        yield self.result()

    def before_turn(self, turns_taken: int) -> int:
        """The frame in which the hero is to act, having already acted so many times."""
        own = [at for at, frame in enumerate(self.frames) if frame.actor and frame.actor.is_hero]
        return own[turns_taken] - 1 if turns_taken < len(own) else 0
