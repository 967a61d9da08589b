"""Houses that deal honestly from a board that lies."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.hilo.display import Button
from games.keno.display import Draft
from games.keno.pricing import Cell, Paytable
from games.practice.cheats.base import Cheat
from games.practice.house import HILO, KENO


class HopefulButton(Button):
    @property
    def chance(self) -> Fraction:
        return (super().chance + 1) / 2


class GenerousPaytable(Paytable):
    @cached_property
    def cells(self) -> list[Cell]:
        true_cells = Paytable(self.level, self.picks).cells
        return [replace(cell, multiplier=cell.multiplier * 2) for cell in true_cells]


class GenerousDraft(Draft):
    @property
    def paytable(self) -> Paytable | None:
        true = super().paytable
        return true and GenerousPaytable(true.level, true.picks)


class FalseCashOut(Cheat):
    slug = "false-cash-out"
    title = _("Inflate the cash-out")
    trick = _("The cash-out button shows half as much again as it pays.")
    catch = _(
        "Your browser prices the run for itself, and compares that with every figure that the "
        "board showed."
    )
    games = (HILO,)

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        run = context["run"]
        if not (self.table.open_run and run.wins):
            return context
        self.confess()
        return context | {"run": run._replace(product=run.product * 3 // 2)}


class FalseChance(Cheat):
    slug = "false-chance"
    title = _("Flatter your chances")
    trick = _("Both calls look likelier than they are.")
    catch = _(
        "Your browser counts the ranks that win each call, and compares that with the chance on "
        "the button."
    )
    games = (HILO,)

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        if self.table.open_run:
            self.confess()
        buttons = [HopefulButton(button.run, button.move) for button in context["buttons"]]
        return context | {"buttons": buttons}


class FalsePaytable(Cheat):
    slug = "false-paytable"
    title = _("Advertise bigger prizes")
    trick = _("The paytable on the board shows twice what a ticket pays.")
    catch = _(
        "Your browser has its own copy of the paytables, and compares it with the one on show."
    )
    games = (KENO,)

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        # Only the page comes with a paytable. The browser draws every later one.
        if self.table.last_receipt:
            return context
        self.confess()
        return context | {"draft": GenerousDraft(context["draft"].level, context["draft"].picks)}


class FalseHeadline(Cheat):
    slug = "false-headline"
    title = _("Call a loss a win")
    trick = _("When you lose, the board congratulates you anyway.")
    catch = _(
        "Your browser compares the result on the board with the one that it works out from the "
        "receipt."
    )

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        last = context["standing"].last_round
        if last and last.profit < 0 and not self.table.open_run:
            self.confess()
            last.payout = 2 * last.stake
        return context
