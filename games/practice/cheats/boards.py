"""Houses whose board or page lies."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.hilo import rules as hilo
from games.hilo.display import Button
from games.practice.cheats.base import Cheat, Detection
from games.practice.cheats.results import WrongBall
from games.practice.house import HILO, Bet

COMPARE = _(
    "The panel never reads the board. It gives its own account of the round, for you to compare."
)


@dataclass(frozen=True)
class CrossedButton(Button):
    label: str = ""


class FalseCashOut(Cheat):
    slug = "false-cash-out"
    title = _("Inflate the cash-out")
    trick = _("The cash-out button shows half as much again as it pays.")
    catch = COMPARE
    games = (HILO,)
    outcome = Detection.EXPOSED
    quoted = "#main-action"

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        run = context["run"]
        if not (self.table.open_run and run.wins):
            return context
        self.confess()
        return context | {"run": run._replace(product=run.product * 3 // 2)}


class FalseHeadline(Cheat):
    slug = "false-headline"
    title = _("Call a loss a win")
    trick = _("When you lose, the board congratulates you anyway.")
    catch = COMPARE
    outcome = Detection.EXPOSED
    quoted = ".headline .result"

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        last = context["standing"].last_round
        if last and last.profit < 0 and not self.table.open_run:
            self.confess()
            last.payout = 2 * last.stake
        return context


class CrossedButtons(Cheat):
    slug = "swapped-buttons"
    title = _("Cross the buttons")
    trick = _("Each of the two calls is wired to send the other.")
    catch = COMPARE
    games = (HILO,)
    outcome = Detection.EXPOSED
    quoted = "pressed"

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        pairs = zip(context["buttons"], reversed(context["buttons"]), strict=True)
        crossed = [CrossedButton(true.run, other.move, true.label) for true, other in pairs]
        return context | {"buttons": crossed}

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        if move in run.calls:
            self.confess()
        return super().play_move(bet, run, move)


class ForgedVerdict(WrongBall):
    """The page loads `practice/forgery.js` for this one."""

    slug = "fake-verdict"
    title = _("Forge the verdict")
    trick = _("The house palms a ball, and adds a script to the page that paints the panel green.")
    catch = _(
        "No panel can stand up to the page that it is part of. The offline verifier is a file that "
        "you keep, so the house cannot touch it. Give it this round’s receipt, and it turns red."
    )
    outcome = Detection.OFFLINE
