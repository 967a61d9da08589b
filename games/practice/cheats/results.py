"""Houses that take the right bet, and then deal or pay it wrongly."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.fair.money import two_decimals
from games.hilo import rules as hilo
from games.keno import rules as keno
from games.practice.cheats.base import Cheat, Detection
from games.practice.house import HILO, KENO, Bet


class WrongBall(Cheat):
    slug = "wrong-ball"
    title = _("Palm a ball")
    trick = _("One ball that hit your ticket is traded for one that misses.")
    catch = _(
        "The revealed hash and your salt fix all ten balls, and your browser draws them again."
    )
    games = (KENO,)

    def draw_ticket(self, bet: Bet) -> keno.Ticket:
        ticket = super().draw_ticket(bet)
        hit = next((ball for ball in ticket.balls if ball in bet.picks), None)
        if hit is None:
            return ticket
        self.confess()
        miss = max(set(keno.NUMBERS).difference(ticket.balls, bet.picks))
        return replace(ticket, balls=[miss if ball == hit else ball for ball in ticket.balls])


class WrongCard(Cheat):
    slug = "wrong-card"
    title = _("Deal from the bottom")
    trick = _("When your call would win, the house turns a card that beats it.")
    catch = _("The revealed hash and your salt fix every card, and your browser deals them again.")
    games = (HILO,)

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        if not self.wins_call(bet, run, move):
            return super().play_move(bet, run, move)
        self.confess()
        rank = next(rank for rank in hilo.RANKS if rank not in run.calls[move])
        return run.play(move, f"{rank}s")


class ShortPay(Cheat):
    slug = "short-pay"
    title = _("Keep a cent")
    trick = _("Every payout is one cent short.")
    catch = _("Your browser works out the payout for itself, to the cent.")

    def settle(self, bet: Bet, details: dict[str, Any], payout: int) -> None:
        if payout:
            self.confess()
            payout -= 1
        super().settle(bet, details | {"payout": two_decimals(payout)}, payout)


class NoCredit(Cheat):
    slug = "no-credit"
    title = _("Forget to pay")
    trick = _("The receipt is perfect, but your winnings never reach your balance.")
    catch = _(
        "Your browser adds up every stake and payout, and the balance disagrees with the sum."
    )
    outcome = Detection.NOTICE

    def credit(self, payout: int) -> None:
        if payout:
            self.confess()
            self.table.balance -= payout
        super().credit(payout)


class DoubleCharge(Cheat):
    slug = "double-charge"
    title = _("Charge twice")
    trick = _("The receipt shows one stake, and your balance loses two.")
    catch = _(
        "Your browser adds up every stake and payout, and the balance disagrees with the sum."
    )
    outcome = Detection.NOTICE

    def debit(self, stake: int) -> None:
        if self.table.balance >= 2 * stake:
            self.confess()
            self.table.balance -= stake
        super().debit(stake)


class VoidWinner(Cheat):
    slug = "void-winner"
    title = _("Call it off")
    trick = _("Just before your call would win, the house declares the run void.")
    catch = _("The house accepted your call, and the receipt of the void run leaves it out.")
    games = (HILO,)

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        if not self.wins_call(bet, run, move):
            return super().play_move(bet, run, move)
        self.confess()
        return run.voided()
