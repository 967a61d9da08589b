from dataclasses import replace
from enum import StrEnum, auto
from http import HTTPStatus
from itertools import count
from typing import TYPE_CHECKING, ClassVar

from games.endgame.engine.chances import chances
from games.hilo import rules as hilo
from games.practice.house import HILO, KENO, Bet, House
from games.practice.poker_house import ENDGAME, PokerHouse

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

EVERY_GAME = (KENO, HILO, ENDGAME)


class Detection(StrEnum):
    MISMATCH = auto()
    NOTICE = auto()
    # The board's figure differs from the one in the panel's own line.
    EXPOSED = auto()
    # The page is tampered with, so only a verifier outside it can tell.
    OFFLINE = auto()


class RefusalError(Exception):
    """The house will not play a valid action, and answers with `status` as its excuse."""

    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class Cheat(PokerHouse):
    """A house with one dishonest step. `trick` says what it does, and `catch` why that fails."""

    # Templates are given the class, and would otherwise try to make an instance of it.
    do_not_call_in_templates = True

    slug: ClassVar[str]
    title: ClassVar["StrOrPromise"]
    trick: ClassVar["StrOrPromise"]
    catch: ClassVar["StrOrPromise"]
    games: ClassVar[tuple[str, ...]] = (KENO, HILO)
    outcome: ClassVar[Detection] = Detection.MISMATCH
    # For a board that lies: a selector for its false words, or "pressed" for the last call's label.
    quoted: ClassVar[str] = ""

    def confess(self) -> None:
        """Call this on really cheating, and not on merely waiting for the chance."""
        self.table.is_round_rigged = True

    def would_win(self, bet: Bet) -> bool:
        """A house knows its next link. In Hi-Lo it expects the likelier of the first two calls."""
        honest = PokerHouse(self.table)
        if self.table.game == ENDGAME:
            hand = honest.hand_for(bet)
            return chances(hand.cards.pairs, hand.cards.board[:4])[hand.hero] > 0.5
        if self.table.game == KENO:
            return honest.draw_ticket(bet).payout > bet.stake
        run = hilo.Run(bet.stake, bet.rtp, (hilo.card_at(self.table.draws(bet.salt), 0),))
        likelier = max(run.calls, key=lambda call: len(run.calls[call]))
        return self.wins_call(bet, run, likelier)

    def wins_call(self, bet: Bet, run: hilo.Run, move: str) -> bool:
        return House(self.table).play_move(bet, run, move).wins > run.wins

    def losing_call(self, bet: Bet, run: hilo.Run) -> str | None:
        """There is none when a tie is coming, and wins both."""
        return next((call for call in run.calls if not self.wins_call(bet, run, call)), None)

    def with_losing_salt(self, bet: Bet) -> Bet:
        """Every ticket and every call can lose, so the search ends."""
        tries = (replace(bet, salt=f"house-{attempt}") for attempt in count(1))
        return next(each for each in tries if not self.would_win(each))
